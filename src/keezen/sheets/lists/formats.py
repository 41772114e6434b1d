"""What a file is, judged by its content, and the text in it."""

import codecs
import re

from keezen.sheets.lists.outcome import ListError

_OFFICE_97 = b"\xd0\xcf\x11\xe0"
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|\0.{3}ftyp(hei|mif|avi)",
    re.DOTALL,
)
_DOCUMENT = re.compile(
    r"\s*(?:(?P<pdf>%PDF-)|(?P<rtf>\{\\rtf)|(?P<xml><\?xml)|(?P<html><(?:!doctype|html|table)\b))",
    re.IGNORECASE,
)
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b-\x1f]")
# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def text_in(data: bytes) -> str:
    if data.startswith(_OFFICE_97):
        # Excel wraps an encrypted .xlsx in the container of the old format.
        encrypted = "EncryptedPackage".encode("utf-16-le") in data
        raise ListError("list-password" if encrypted else "list-old-excel")
    if _IMAGE.match(data):
        raise ListError("list-image")
    text = _decoded(data)
    if document := _DOCUMENT.match(text):
        raise ListError("list-document", kind=f".{document.lastgroup}")
    sample = text.rstrip("\0")[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise ListError("list-not-a-list")
    return text


def _decoded(data: bytes) -> str:
    wide = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if wide := wide or _unmarked_utf16(data[:_SAMPLE]):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise ListError("list-damaged") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _unmarked_utf16(sample: bytes) -> str | None:
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) < max(len(sample) // 8, 2) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
