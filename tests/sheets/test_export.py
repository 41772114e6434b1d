import csv
import io
from itertools import product

import pytest
from openpyxl import load_workbook

from keezen.events import after
from keezen.i18n.texts import texts_in
from keezen.sheets import export
from keezen.sheets.lists import read_list
from keezen.tournament import players, results
from tests.tournament.evenings import changed, evening, seated

NAMES = ["=1+1", 'Zoë "Z"; jr.', "@Jan", "-Piet\uffff", "Kees"]
PLAYED = after(
    seated(after(evening(0), players.PlayersAdded(tuple(NAMES)))),
    results.ResultEntered(1, 1, (4, 3, 4, 1), 0),
)
FIELD = changed(PLAYED, per_pawn=2.5)
NL = texts_in("nl")


def test_csv_is_what_dutch_excel_reads_and_starts_no_formula():
    assert export.as_csv(export.standings_rows(FIELD, NL)).decode().split("\r\n") == [
        "\ufeffPlaats;Nr;Naam;Ronde 1;Totaal;Gewonnen;Pionnen;Jokers",
        "1;1;'=1+1;30;30;1;4;0",
        "2;5;Kees;25;25;0;0;1",
        "3;3;'@Jan;20;20;1;4;0",
        '4;2;"Zoë ""Z""; jr.";7,5;7,5;0;3;0',
        "5;4;'-Piet;2,5;2,5;0;1;0",
        "",
    ]


def test_csv_quotes_text_with_a_separator_and_leaves_numbers_bare():
    content = export.as_csv(iter([["a,=5+5", "Vries, Anne-Marie", -2.5, None, 3]]))
    assert content.decode("utf-8-sig") == '"a,\'=5+5";"Vries, Anne-Marie";-2,5;;3\r\n'


@pytest.mark.parametrize("separator", ",;\t")
def test_no_name_gives_a_formula_whichever_sign_a_spreadsheet_splits_on(separator):
    for signs in product('a,;\t\n" =+-@', repeat=4):
        name = "".join(signs)
        text = export.as_csv(iter([[1, name, name, 2.5]])).decode("utf-8-sig")
        (*rows,) = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        assert not any(cell.strip().startswith(tuple("=+-@")) for row in rows for cell in row), name


def test_a_workbook_has_names_as_text_and_points_as_numbers():
    sheets = {"A": export.standings_rows(FIELD, NL), "B": export.seating_rows(FIELD, NL)}
    standings, seating = load_workbook(io.BytesIO(export.as_workbook(sheets)))
    assert (standings["C2"].value, standings["C2"].data_type) == ("=1+1", "s")
    assert standings["E5"].value == 7.5
    assert list(seating.values)[1] == (1, 1, "Harten", 1, "=1+1", 4, 1, 1, 30)
    assert list(seating.values)[-1] == (1, None, "Joker", 5, "Kees", None, None, None, 25)


def test_provisional_standings_say_so_and_leave_open_rounds_empty():
    header, _joker, first, *_ = export.standings_rows(seated(PLAYED), NL)
    assert (header[5], first[4]) == ("Totaal (voorlopig)", None)


def test_exported_standings_serve_as_next_times_list():
    names = read_list(export.as_csv(export.standings_rows(FIELD, NL))).readings[0].names
    assert sorted(names) == sorted(player.name for player in FIELD.players.values())
