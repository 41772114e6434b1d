"""The zip file around a workbook, cut down to what openpyxl can read in little time."""

import io
import re
import zipfile

from keezen.sheets.lists.outcome import ListError, overfull
from keezen.tournament.limits import LARGEST_UNPACKED

_MOST_PARTS = 2000
_MOST_TAGS = 1_500_000
# openpyxl reads worksheets as far as it is asked to, but all other parts whole.
_MOST_TAGS_READ_WHOLE = 400_000
_MOST_TAGS_IN_A_ROW = 100_000
_WORKSHEETS = "xl/worksheets/"
# Styles are what openpyxl most often stumbles over in other programs' files.
_UNNEEDED = ("xl/styles.xml", "xl/calcChain.xml", "xl/media/", "xl/theme/", "docProps/")
# Colouring whole columns can leave a million of these behind.
_ONLY_FORMATTING = (
    re.compile(rb'<c r="\w{1,12}"(?: s="\d{1,6}")?(?: t="n")? ?(?:/>|></c>)'),
    re.compile(rb'<row r="[^<>/]{1,300}(?:/>|></row>)'),
)
_FORMULA = re.compile(rb"[<:]f[ >]")


def slimmed(data: bytes) -> tuple[io.BytesIO, bool]:
    """A lighter copy of the workbook, and whether it has formulas."""
    copy = io.BytesIO()
    tags = tags_read_whole = 0
    has_formulas = False
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        _check(source)
        for name in dict.fromkeys(source.namelist()):
            if name.startswith(_UNNEEDED):
                continue
            with source.open(name) as stream:
                # Without a size, zipfile would unpack all of a part that lies about its own.
                content = stream.read(source.getinfo(name).file_size)
            if name.startswith(_WORKSHEETS):
                for pattern in _ONLY_FORMATTING:
                    content = pattern.sub(b"", content)
                if _has_endless_row(content):
                    raise overfull()
                has_formulas = has_formulas or bool(_FORMULA.search(content))
            else:
                tags_read_whole += content.count(b"<")
            tags += content.count(b"<")
            if tags > _MOST_TAGS or tags_read_whole > _MOST_TAGS_READ_WHOLE:
                raise overfull()
            target.writestr(name, content)
    return copy, has_formulas


def _has_endless_row(sheet: bytes) -> bool:
    """openpyxl takes in a whole row before it hands over any of it."""
    return any(row.count(b"<") > _MOST_TAGS_IN_A_ROW for row in sheet.split(b"row>", _MOST_TAGS))


def _check(archive: zipfile.ZipFile) -> None:
    parts, names = archive.infolist(), set(archive.namelist())
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise ListError("list-large-unpacked", limit=LARGEST_UNPACKED // 2**20)
    if any(part.flag_bits & 1 for part in parts):
        raise ListError("list-password")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise ListError("list-not-a-list")
    if "word/document.xml" in names:
        raise ListError("list-document", kind=".docx")
    if "mimetype" in names:
        with archive.open("mimetype") as stream:
            media_type = stream.read(100)
        if b"opendocument.spreadsheet" in media_type:
            raise ListError("list-other-sheet", kind=".ods")
        if b"opendocument.text" in media_type:
            raise ListError("list-document", kind=".odt")
    if "xl/workbook.bin" in names:
        raise ListError("list-other-sheet", kind=".xlsb")
    if "Index/Document.iwa" in names:
        raise ListError("list-other-sheet", kind=".numbers")
    if not any(name.startswith("xl/") for name in names):
        raise ListError("list-not-a-list")
    if len(parts) > _MOST_PARTS:
        raise overfull()
