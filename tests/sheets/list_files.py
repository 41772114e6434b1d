"""Player lists as files, made in memory."""

import io
import zipfile

import pytest
from docx import Document
from openpyxl import Workbook

from keezen.i18n.texts import LANGUAGES, texts_in
from keezen.sheets.lists import ListError, read_list, read_pairs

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


def refusal(content, read=read):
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


def pair_readings(content):
    found = read_pairs(content.encode() if isinstance(content, str) else content)
    rows = [
        [(name, *members) for name, members in zip(one.names, one.members, strict=True)]
        for one in found.readings
    ]
    return found.ambiguous, rows


def pairs(content):
    ambiguous, readings = pair_readings(content)
    assert not ambiguous, readings
    return readings[0]


def pair_choices(content):
    ambiguous, readings = pair_readings(content)
    assert ambiguous, readings
    return readings


TEAMS = [
    ("De Doorzetters", "Jan de Vries", "Zoë Bakker"),
    ("Total Loss", "Maarten 't Hart", "Renée van der Meer"),
    ("Keezen Kanjers", "Sjoukje Wiersma", "Piet Kok"),
]


def unnamed(*twos):
    return [(" & ".join(filter(None, two)), *two) for two in twos]


UNNAMED = unnamed(*(team[1:] for team in TEAMS))


def pair_lines(pattern, top="", bottom=""):
    """The three teams, each written as `pattern`. `a0` to `a2` are the parts of player `a`."""
    rows = []
    for n, (team, a, b) in enumerate(TEAMS, 1):
        fields = {"n": n, "team": team, "a": a, "b": b}
        for key, name in (("a", a), ("b", b)):
            first, *particle, last = name.split()
            fields |= {f"{key}0": first, f"{key}1": " ".join(particle), f"{key}2": last}
        rows.append(pattern.format(**fields))
    return top + "\n".join(rows) + "\n" + bottom


def document(*blocks):
    """A text is a paragraph, which is struck through between tildes. A list of rows is a table."""
    made = Document()

    def write(paragraph, text):
        paragraph.add_run(text.strip("~")).font.strike = text.startswith("~")

    for block in blocks:
        if isinstance(block, str):
            write(made.add_paragraph(), block)
            continue
        for row, texts in zip(made.add_table(len(block), len(block[0])).rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                write(cell.paragraphs[0], text)
    made.save(content := io.BytesIO())
    return content.getvalue()


def open_document(rows):
    """An .ods with one sheet, from the XML of its rows."""
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Blad">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    media_type = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": media_type, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def repeated(text, rows=1, columns=1):
    """A row for `open_document`."""
    kind = ' office:value-type="string"' if text else ""
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"{kind}>'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )
