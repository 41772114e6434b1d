"""What kind of file a list is, judged by its content, and the grids in it."""

import re
from itertools import islice
from typing import Any

from keezen.decoding import text_of
from keezen.sheets.grid import MOST_ROWS, Grid, ListError, grid_of, overfull
from keezen.sheets.lists.delimited import grid_in
from keezen.sheets.office.process import read_office_file
from keezen.tournament.limits import LARGEST_FILE

_ZIP, _OFFICE_97 = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0"
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|\0.{3}ftyp(hei|mif|avi)",
    re.DOTALL,
)
_MARKUP = re.compile(
    r"\s*+(?:(?P<rtf>\{\\rtf)|(?P<xml><\?xml)|(?P<html><(?:!doctype|html|table)\b))", re.I
)
_CARD_START = re.compile(r"\s*+BEGIN:VCARD", re.I)
# A name, with the lines that continue it. Photos are most of a card, and slow to parse.
_CARD_LINE = re.compile(
    r"^(?:\w+\.)?(?:BEGIN|END|FN|N)[;:](?:=\n(?!END:)|\n[ \t]|.){0,2000}", re.I | re.M
)


def grids_in(content: bytes) -> list[Grid]:
    if len(content) > LARGEST_FILE:
        raise ListError("list-large-file", limit=LARGEST_FILE // 2**20)
    if _IMAGE.match(content):
        raise ListError("list-image")
    if content.startswith(b"%PDF-"):
        raise ListError("list-document", kind=".pdf")
    if content.startswith(_OFFICE_97):
        # Word's old format and an .xlsx with a password come in the same container as an .xls.
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise ListError("list-password")
        if "WordDocument".encode("utf-16-le") in content:
            raise ListError("list-document", kind=".doc")
    if content.startswith((*_ZIP, _OFFICE_97)):
        grids, text = read_office_file(content)
        return [*grids, grid_in(text)] if text.strip() else grids
    text = _text_in(content)
    return [_contacts_in(text) if _CARD_START.match(text) else grid_in(text)]


def _text_in(content: bytes) -> str:
    try:
        text = text_of(content)
    except UnicodeDecodeError:
        raise ListError("list-damaged") from None
    if text is None:
        raise ListError("list-not-a-list")
    if markup := _MARKUP.match(text):
        raise ListError("list-document", kind=f".{markup.lastgroup}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _contacts_in(text: str) -> Grid:
    import vobject

    lines = [line[0].rstrip() for line in islice(_CARD_LINE.finditer(text), MOST_ROWS + 1)]
    if len(lines) > MOST_ROWS:
        raise overfull("list-many-players")
    try:
        cards = vobject.readComponents("\n".join(lines), allowQP=True)
        names = list(map(_name_on, cards))
    except Exception:  # vobject raises nearly anything on a broken card.
        raise ListError("list-damaged") from None
    return grid_of(enumerate(([name] for name in names), 1))


def _name_on(card: Any) -> str:
    parts = card.getChildValue("n")
    return card.getChildValue("fn") or (
        f"{parts.given} {parts.additional} {parts.family}" if parts else ""
    )
