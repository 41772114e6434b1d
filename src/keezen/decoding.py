"""Bytes to text, for every file that a person hands in."""

# What Windows, a Mac and Excel's "CSV (MS-DOS)" write here. Left free to choose among all
# encodings, chardet takes short Dutch lists for Baltic or Turkish.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp850"),
)


def text_of(content: bytes) -> str | None:
    """None for what is no text. Raises `UnicodeDecodeError` for a text that is damaged."""
    import chardet

    # The only accent of a list may be on its last line.
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    return content.decode(found["encoding"]) if found["encoding"] else None
