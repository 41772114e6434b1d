from itertools import permutations

import pytest

from keezen.sheets.export import as_csv, as_workbook
from tests.sheets.list_files import NAMES, choices, lines, names, read

PARTS = {"Voornaam": "{first}", "Tussenvoegsel": "{particle}", "Achternaam": "{last}"}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("delimiter", [";", ",", "\t", "|"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_every_way_to_save_gives_the_same_names(encoding, delimiter, ending):
    if (encoding, ending) == ("cp1252", "\r"):
        encoding = "mac-roman"  # Only a Mac ends its lines that way, and chardet knows it.
    text = lines("{n};{name};Urk\n;;", "Keezen 2026;;\n;;\nNr;Naam;Woonplaats\n", "Totaal;5;")
    assert names(text.replace(";", delimiter).replace("\n", ending).encode(encoding)) == NAMES


@pytest.mark.parametrize("order", list(permutations(PARTS)))
@pytest.mark.parametrize("has_header", [True, False])
@pytest.mark.parametrize("delimiter", [";", ","])
def test_the_parts_of_a_name_come_in_any_order(order, has_header, delimiter):
    top = delimiter.join(order) + "\n" if has_header else ""
    assert names(lines(delimiter.join(PARTS[part] for part in order), top)) == NAMES


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("sep=;\nNaam;Club", "{name};De Pion, Urk"),
        ("Teamnaam;Deelnemer", "Team {n};{name}"),
        ("Lid;Naam speler *", "ja;{name}"),
        ("Naam;Lid", "{name};lid"),
        ("Last name,First name", "{particle} {last},{first}"),
        ("Voorletters;Roepnaam;t.v.;Achternaam", "X.;{first};{particle};{last}"),
        ("Voornaam;Roepnaam;Voorvoegsel;Achternaam", "{first};;{particle};{last}"),
        ("Naam;Voornaam", "{particle} {last};{first}"),
        ("Naam;Voornaam", "{name};{first}"),
        ("Naam;Tussenvoegsel;Achternaam", "{first};{particle};{last}"),
        ("Voornaam;tv;Achternaam", "{first};{particle};{particle} {last}"),
        ("Voornaam;Achternaam;Volledige naam", "{first};{particle} {last};{name}"),
        ("Voor- en achternaam;Naam van je maat", "{name};Kees Smit"),
        ("Naam, Woonplaats", "{name}, Urk"),
        ("Naam;Opmerking", '{name};"Komt later;\n\nmet Piet"'),
        ("Naam;Opmerking", '{name};"komt later'),
        ("Tijdstempel,E-mailadres,Wat is je naam?", "1-3-2026 10:00:0{n},a@example.org,{name}"),
        ("Tijdstempel,Wie meld je aan?,Eet je mee?", "1-3-2026 10:00:0{n},{name},Ja"),
        ("Id;Begintijd;Tijd van voltooien;E-mail;Naam;Je naam", "{n};1;2;anonymous;;{name}"),
        ("Id;Start time;Completion time;Email;Name;Name2", "{n};1;2;anonymous;anonymous;{name}"),
        ("Id;Begintijd;Tijd van voltooien;E-mail;Naam;Je naam", "{n};1;2;a@b.nl;Kees Mol;{name}"),
        (
            "Id;Begintijd;Eind;E-mail;Naam;Voornaam;Achternaam",
            "{n};1;2;;Kees;{first};{particle} {last}",
        ),
        ("Lid;Kaartvriend", "ja;{name}"),
        ("Voornaam;Midden;Achternaam", "{first};{particle};{last}"),
        ("Name (First);Name (Middle);Name (Last)", "{first};{particle};{last}"),
        ("First name;Prefix;Last name", "{first};Dr.;{particle} {last}"),
        ("Introducé;Meegenomen door", "{name};Kees Smit"),
        ("", "{name};gast"),
        ("Tijdstempel;Onder welke naam speel je het toernooi?", "10:0{n};{name}"),
        ("Kaartvriend;Inleg", "{name};5,00"),
        ("Organisator:;Kees Smit\n\nNr;Naam", "{n};{name}"),
        ("Deelnemers", "{first};{particle};{last}"),
        ("", "{n};{name};Urk;a{n}@example.org;06-1234567{n}"),
        ("", "Kleindorp{n};{name}"),
        ("", "{name};speler"),
        ("", "{name}, Zwolle"),
        ("", "{particle} {last};{first};ja"),
        ("", "{n};{first};{particle};{last};Lutjebroek{n}"),
    ],
)
def test_the_names_are_found_among_other_columns(header, row):
    assert names(lines(row, header + "\n")) == NAMES


def test_a_repeated_header_is_left_out_and_followed():
    text = "Nr;Naam\n1;Jan\nNr;Naam\n2;Piet\n\nNaam;Woonplaats\nAns;Urk"
    assert names(text) == ("Jan", "Piet", "Ans")


def test_a_header_that_was_sorted_in_costs_no_players():
    assert names("Ans;Urk\nJan;Ede\nNaam;Woonplaats\nPiet;Oss") == ("Ans", "Jan", "Piet")
    assert names("Ans\nJan\nNaam\nPiet") == ("Ans", "Jan", "Piet")


def test_a_row_without_a_name_is_shown():
    (best, *_) = read("Naam;E-mail\nJan;\n;piet@example.org").readings
    assert (best.label, best.names) == ("Naam", ("Jan",))
    assert best.skipped == ("Naam E-mail", "piet@example.org")


def test_a_stray_quote_swallows_no_rows():
    assert names('Naam;Nr\n"Jan;1\nPiet;2\nAns";3') == ("Jan", "Piet", "Ans")


@pytest.mark.parametrize("top", ["Speler 1;Speler 2\n", "Naam;Naam\n", ""])
def test_two_columns_of_people_are_a_question(top):
    assert choices(top + "Jan Smit;Ans Mol\nPiet Bos;Els Kok")[:3] == [
        ("Jan Smit", "Ans Mol", "Piet Bos", "Els Kok"),
        ("Jan Smit", "Piet Bos"),
        ("Ans Mol", "Els Kok"),
    ]


def test_a_column_that_may_be_surnames_or_villages_is_a_question():
    found = choices("Jan;Twisk\nAns;Opperdoes")
    assert ("Jan Twisk", "Ans Opperdoes") in found
    assert ("Jan", "Ans") in found
    assert ("Jan de Boef", "Ans Zwiep") in choices("Jan;de;Boef;De Bilt\nAns;;Zwiep;De Lier")


@pytest.mark.parametrize("save", [as_csv, lambda rows: as_workbook({"Stand": rows})])
def test_exported_standings_read_back(save):
    listed = ("=1+1", "-Piet", "+Ans", "@Els", "'t Hart", "Smit; Jan", "Speler 1", "007", *NAMES)
    rows = [[n, n, name, 2.5, 2.5] for n, name in enumerate(listed, 1)]
    assert names(save(iter([["Plaats", "Nr", "Naam", "Ronde 1", "Totaal"], *rows]))) == listed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Voornaam;tv;Achternaam\nJan;de;Vrij\nAns;n.v.t.;Mol", ("Jan de Vrij", "Ans Mol")),
        ("Vries,Jan de\nBakker,Piet", ("Jan de Vries", "Piet Bakker")),
        ("Jan, de, Vries\nPiet, , Bakker", ("Jan de Vries", "Piet Bakker")),
        ("Name;Nickname\nXiu Wong;X\nOkke Fokk;Ok", ("Xiu Wong", "Okke Fokk")),
        ("Naam;Nr\nP001;1\nP002;2\nTotaal aantal inschrijvingen;2", ("P001", "P002")),
        ('Naam\n"Jan\nde Vries"\nPiet', ("Jan de Vries", "Piet")),
        ("Teamnaam;Punten\nDe Azen;3\nDe Heren;4", ("De Azen", "De Heren")),
        ("Houten;Piet;van\nBreda;Ans;\nHoorn;Els;", ("Piet van Houten", "Ans Breda", "Els Hoorn")),
        ("Speler 1, Speler 2", ("Speler 1", "Speler 2")),
    ],
)
def test_cells_that_resemble_something_else(text, expected):
    assert names(text) == expected


def test_teams_beside_unfamiliar_names_are_a_question():
    assert ("Xiu Wong", "Okke Fokk") in choices("De Azen;Xiu Wong\nRode Pionnen;Okke Fokk")
