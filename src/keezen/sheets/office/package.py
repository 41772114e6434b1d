"""The zip file around an .xlsx, .ods or .docx, unpacked within bounds."""

import io
import re
import zipfile

from keezen.sheets.grid import ListError, overfull
from keezen.tournament.limits import LARGEST_UNPACKED

_MOST_PARTS = 2000
_MOST_TAGS = 1_500_000
# Colouring whole columns can leave a million of these behind.
_ONLY_FORMATTING = (
    re.compile(rb'<c r="\w{1,12}"(?: s="\d{1,6}")?(?: t="n")? ?(?:/>|></c>)'),
    re.compile(rb'<row r="[^<>/]{1,300}(?:/>|></row>)'),
)


def parts_of(content: bytes) -> dict[str, bytes]:
    parts, tags = {}, 0
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        _check(archive.infolist())
        for entry in archive.infolist():
            with archive.open(entry) as stream:
                # Without a size, zipfile would unpack all of a part that lies about its own.
                part = stream.read(entry.file_size)
            if entry.filename.endswith(".xml"):
                for pattern in _ONLY_FORMATTING:
                    part = pattern.sub(b"", part)
                tags += part.count(b"<")
            if tags > _MOST_TAGS:
                raise overfull()
            parts[entry.filename] = part
    if b"opendocument.text" in parts.get("mimetype", b""):
        raise ListError("list-document", kind=".odt")
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise ListError("list-password")
    if "Index/Document.iwa" in parts:
        raise ListError("list-other-sheet", kind=".numbers")
    if not any(name.startswith(("xl/", "word/", "mimetype")) for name in parts):
        raise ListError("list-not-a-list")
    return parts


def packed(parts: dict[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    file.seek(0)
    return file


def _check(entries: list[zipfile.ZipInfo]) -> None:
    if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
        raise ListError("list-large-unpacked", limit=LARGEST_UNPACKED // 2**20)
    if any(entry.flag_bits & 1 for entry in entries):
        raise ListError("list-password")
    if len(entries) > _MOST_PARTS:
        raise overfull()
