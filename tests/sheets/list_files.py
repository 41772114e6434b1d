"""Player lists as files, made in memory."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from keezen.sheets.lists import ListError, read_list
from keezen.web.texts import LANGUAGES, texts_in

PEOPLE = [
    ("Jan", "de", "Vries"),
    ("Zoë", "", "Bakker"),
    ("Maarten", "'t", "Hart"),
    ("Renée", "van der", "Meer"),
    ("Jan", "de", "Vries"),
]
NAMES = tuple(" ".join(filter(None, person)) for person in PEOPLE)


def read(content):
    return read_list(content.encode() if isinstance(content, str) else content)


def names(content):
    found = read(content)
    assert not found.ambiguous, found.readings
    return found.readings[0].names


def choices(content):
    found = read(content)
    assert found.ambiguous, found.readings
    return [reading.names for reading in found.readings]


def refusal(content):
    with pytest.raises(ListError) as caught:
        read(content)
    for language in LANGUAGES:
        assert texts_in(language)(f"refused.{caught.value.reason}", **caught.value.details)
    return caught.value


def lines(pattern, top="", bottom=""):
    """The five people, each written as `pattern`."""
    rows = (
        pattern.format(n=n, name=name, first=first, particle=particle, last=last)
        for n, (name, (first, particle, last)) in enumerate(zip(NAMES, PEOPLE, strict=True), 1)
    )
    return top + "\n".join(rows) + "\n" + bottom


def workbook(*, hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append([row] if isinstance(row, str) else row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def rewritten(data, old, new, part="xl/worksheets/sheet1.xml"):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
