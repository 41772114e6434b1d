"""Word files, contacts, and office files that ask for more than they are worth."""

import pytest

from keezen.sheets.office import process
from keezen.tournament.limits import LARGEST_UNPACKED
from tests.sheets.list_files import (
    NAMES,
    choices,
    document,
    names,
    open_document,
    refusal,
    repeated,
    rewritten,
    workbook,
    zipped,
)

HEADER = ["Nr", "Naam"]


def test_the_paragraphs_of_a_word_file_are_a_typed_list():
    assert names(document("Deelnemers:", *NAMES, "~Kees Smit~", "Groetjes, Ans")) == NAMES


def test_the_tables_of_a_word_file_are_one_list_under_its_headings():
    file = document(
        "Wij zien jullie graag om half acht",
        [HEADER, ["1", "Jan"], ["2", "~Piet~"]],
        "Vervolg",
        [HEADER, ["3", "Ans"]],
        "Reserve",
        [["1", "Els"]],
    )
    assert choices(file)[:2] == [("Jan", "Ans"), ("Jan", "Ans", "Els")]


def test_contacts_of_every_version_give_their_names():
    cards = [
        "VERSION:2.1\r\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Dani=C3=ABl =\r\nSmeets",
        "VERSION:3.0\r\nN:Wit;Anja;de;Mevr.;\r\nPHOTO;ENCODING=b:AAAA\r\n AAAA",
        "VERSION:4.0\r\nFN:Jan de\r\n  Vries\r\nNOTE:Kees",
    ]
    file = "".join(f"BEGIN:VCARD\r\n{card}\r\nEND:VCARD\r\n" for card in cards)
    assert names(file) == ("Daniël Smeets", "Anja de Wit", "Jan de Vries")


def test_a_stray_cell_in_the_far_corner_costs_nothing_and_keeps_its_line():
    book = workbook(Blad=["Naam", *NAMES, [7]])
    far = b'<c r="XFD1048576" t="str"><v> </v></c>'
    assert names(rewritten(book, b'<c r="A7" t="n"><v>7</v></c>', far)) == NAMES
    failed = b'<c r="A900000" t="e"><v>#REF!</v></c>'
    assert refusal(rewritten(book, b'<c r="A7" t="n"><v>7</v></c>', failed)).details == {
        "line": 900_000
    }


def test_empty_cells_may_be_repeated_to_the_end_of_a_sheet():
    rows = "".join(map(repeated, NAMES)) + repeated("", 1_000_000, 1024)
    assert names(open_document(rows)) == NAMES


@pytest.mark.parametrize(("rows", "columns"), [(1_000_000, 1024), (5000, 10_000)])
def test_a_name_that_is_repeated_without_end_is_refused(monkeypatch, rows, columns):
    monkeypatch.setattr(process, "MOST_MEMORY", 60 * 2**20)
    assert refusal(open_document(repeated("Jan", rows, columns))).reason == "list-many-cells"


def test_a_reader_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(process, "MOST_SECONDS", 0)
    assert refusal(workbook(Blad=NAMES)).reason == "list-many-cells"


@pytest.mark.parametrize("part", ["word/document.xml", "content.xml"])
def test_a_zip_bomb_is_not_unpacked(part):
    assert refusal(zipped({part: bytes(LARGEST_UNPACKED + 1)})).reason == "list-large-unpacked"


def test_sheets_that_name_one_part_are_not_read_again_and_again():
    more = b"".join(b'<sheet name="%d" sheetId="%d" r:id="rId1"/>' % (n, n) for n in range(2, 100))
    book = rewritten(workbook(Blad=NAMES), b"</sheets>", more + b"</sheets>", "xl/workbook.xml")
    assert refusal(book).reason == "list-damaged"
