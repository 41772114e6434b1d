import io

import pytest
from openpyxl import Workbook

from tests.sheets.list_files import NAMES, PEOPLE, names, read, refusal, rewritten, workbook

pytestmark = pytest.mark.usefixtures("office_in_process")

LISTED = ["Naam", *NAMES]


def test_a_merged_title_and_empty_rows_and_columns_are_passed_over():
    book = Workbook()
    sheet = book.active
    sheet["B2"] = "De Gouden Pion"
    sheet.merge_cells("B2:E2")
    for row in ([], [None, "Nr", "Voornaam", "tv", "Achternaam"], []):
        sheet.append(row)
    for number, person in enumerate(PEOPLE, 1):
        sheet.append([None, number, *person])
    sheet["B1048576"] = " "
    book.save(content := io.BytesIO())
    assert names(content.getvalue()) == NAMES


def test_empty_hidden_and_explaining_sheets_are_passed_over():
    sheets = {"Leeg": [], "Oud": ["Naam", "Kees"], "Uitleg": ["Vul het volgende blad in"]}
    assert names(workbook(**sheets, Spelers=LISTED, hidden=["Oud"])) == NAMES


def test_two_sheets_of_people_are_a_question():
    found = read(workbook(Vrijdag=LISTED, Zaterdag=["Kees Smit", "Ans Mol"]))
    assert found.ambiguous
    assert [reading.label for reading in found.readings[:2]] == ["Vrijdag: Naam", "Zaterdag: A"]


def test_a_second_sheet_with_the_same_people_is_no_question():
    assert names(workbook(Stand=LISTED, Indeling=["Naam", *NAMES * 3])) == NAMES


@pytest.mark.parametrize("declared", [b"A1:A1", b"A1:XFD1048576"])
def test_the_declared_size_is_not_believed(declared):
    assert names(rewritten(workbook(Blad=LISTED), b"A1:A6", declared)) == NAMES


def with_formula(cell):
    return rewritten(workbook(Blad=["Naam", "Jan", [7]]), b'<c r="A3" t="n"><v>7</v></c>', cell)


def test_a_formula_gives_its_saved_result():
    assert names(with_formula(b'<c r="A3" t="str"><f>B3</f><v>Ans</v></c>')) == ("Jan", "Ans")
    assert names(with_formula(b'<c r="A3" t="str"><f>B3</f><v></v></c>')) == ("Jan",)
    assert names(workbook(Blad=["Naam", "Jan", "=1+1"])) == ("Jan", "=1+1")


@pytest.mark.parametrize(
    "cell", [b'<c r="A3"><f>B3</f></c>', b'<c r="A3" t="e"><f>B3</f><v>#REF!</v></c>']
)
def test_a_formula_without_a_result_is_refused_by_its_line(cell):
    refused = refusal(with_formula(cell))
    assert (refused.reason, refused.details) == ("list-formula", {"line": 3})


def test_styles_that_cannot_be_read_do_not_matter():
    assert names(rewritten(workbook(Blad=LISTED), b"gray125", b"?", "xl/styles.xml")) == NAMES
