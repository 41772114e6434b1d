import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keezen.names import tidy
from keezen.sheets.lists import ListError, read_list, read_pairs
from tests.sheets.list_files import pairs, refusal

WORDS = [
    *("Jan", "Ans de Vries", "de", "Bakker", "Wiebe", "De Doorzetters", "Urk", "Totaal", "Reserve"),
    *("Koppel", "Naam", "Speler 1", "Speler 2", "Partner", "Voornaam", "Achternaam", "Nr"),
    *(" en ", " & ", " - ", ": ", ", ", "(", ")", '"', "?", " ", "1", "2. ", "✅", "\u200d"),
    *(";", ";", ";", "\t", "\n", "\n", "\n", "\n\n", "x" * 50),
]


def test_two_thousand_pairs_are_the_most():
    assert len(pairs("Jan en Piet\n" * 2000)) == 2000
    assert len(pairs("Nr;Naam\n" + "".join(f"{n};Jan\n{n};Ans\n" for n in range(2000)))) == 2000
    assert refusal(b"Jan en Piet\n" * 2001, read_pairs).reason == "list-many-pairs"
    assert refusal(b"Jan en Piet\n" * 9000, read_pairs).reason == "list-many-pairs"


def test_a_made_up_name_is_shortened_between_words():
    long = "Maria Johanna Elisabeth van Heemstra tot Oldenbarneveld en Wassenaar"
    assert pairs(f"Speler 1;Speler 2\n{long};Jan de Vries") == [
        (
            "Maria Johanna Elisabeth van Heemstra tot Oldenbarneveld en… & Jan de Vries",
            long,
            "Jan de Vries",
        )
    ]
    assert len(pairs(f"Speler 1;Speler 2\n{'A' * 80};{'B' * 80}")[0][0]) <= 80


@pytest.mark.parametrize("row", ["{};Jan;Ans", "Rood;{};Ans", "Rood;Jan;{}"])
@pytest.mark.parametrize(
    ("cell", "reason"), [("Ab" * 41, "list-long-name"), ("#REF!", "list-formula")]
)
def test_a_bad_name_is_refused_with_its_line(row, cell, reason):
    error = refusal(f"Koppel;Speler 1;Speler 2\n{row.format(cell)}".encode(), read_pairs)
    assert (error.reason, error.details["line"]) == (reason, 2)


def test_a_header_alone_is_empty():
    assert refusal(b"Koppel;Speler 1;Speler 2\n", read_pairs).reason == "list-empty"


def test_single_players_have_no_members():
    assert read_list(b"Jan\nPiet").readings[0].members == ()


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.lists(st.sampled_from(WORDS), min_size=8).map("".join).map(str.encode))
def test_any_bytes_give_pairs_or_a_refusal(data):
    try:
        readings = read_pairs(data).readings
    except ListError:
        return
    for reading in readings:
        assert reading.names
        for name, (first, second) in zip(reading.names, reading.members, strict=True):
            assert name
            assert all(one == tidy(one) and len(one) <= 80 for one in (name, first, second))
