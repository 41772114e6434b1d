import pytest

from tests.sheets.list_files import (
    TEAMS,
    UNNAMED,
    pair_choices,
    pair_lines,
    pair_readings,
    pairs,
    unnamed,
    workbook,
)

pytestmark = pytest.mark.usefixtures("office_in_process")

FORMS = "Id;Begintijd;Tijd van voltooien;E-mail;Naam;"
NAMED = [
    ("Koppel;Speler 1;Speler 2", "{team};{a};{b}"),
    ("Nr;Speler 2;Telefoon;Teamnaam;Betaald;Speler 1;Dorp", "{n};{b};0612345678;{team};ja;{a};Ee"),
    ("Koppel;Koppelnaam;Speler A;Speler B", "{n};{team};{a};{b}"),
    ("Naam;Speler 1;Speler 2", "{team};{a};{b}"),
    ("Naam van het team;Eerste speler;Tweede speler", "{team};{a};{b}"),
    ("Team;Teamlid 1;Teamlid 2", "{team};{a};{b}"),
    ("Team;Spelers", "{team};{a} en {b}"),
    ("Koppel;Betaald", "{team}: {a} en {b};ja"),
    ("Teamnaam;Koppel", "{team};{a} & {b}"),
    ("Koppel;Naam", "{a} & {b};{team}"),
    ("Team;;", "{team};{a};{b}"),
    (
        "Team;Speler 1;;;Speler 2;;\n;Voornaam;tv;Achternaam;Voornaam;tv;Achternaam",
        "{team};{a0};{a1};{a2};{b0};{b1};{b2}",
    ),
    (
        "Tijdstempel;Wat is jullie teamnaam?;Wat is je naam?;Met wie speel je?;E-mailadres",
        "1-2-2027 10:00:0{n};{team};{a};{b};a@example.org",
    ),
    (
        FORMS + "Teamnaam;Naam speler 1;Naam speler 2",
        "{n};1-2-27 10:00;1-2-27 10:01;a@example.org;Ria Bos;{team};{a};{b}",
    ),
    ("Plaats;Nr;Koppel;Speler 1;Speler 2;Ronde 1;Totaal;Gewonnen", "{n};{n};{team};{a};{b};4;4;1"),
    ("Place;No;Pair;Player 1;Player 2;Round 1;Round 2;Total", "{n};{n};{team};{a};{b};4;4;8"),
    ("Team;Naam", "{team};{a}\n{team};{b}"),
    ("Koppel;Voornaam;tv;Achternaam", "{team};{a0};{a1};{a2}\n;{b0};{b1};{b2}"),
    ("Nr;Teamnaam;Speler", "{n};{team};{a}\n{n};;{b}"),
    ("", "{team};{a};{b}"),
    ("", "{n};{team};{a};{b};06-12345678"),
    ("", "{a};{b};{team}"),
    ("", "{team};{a} & {b}"),
    ("", "{team};{a}\n{team};{b}"),
    ("", "{team};{a}\n;{b}"),
    ("", "{team};{a0};{a1};{a2};{b0};{b1};{b2}"),
]
NAMELESS = [
    ("Speler 1;Speler 2", "{a};{b}"),
    ("Naam;Partner;Woonplaats", "{a};{b};Urk"),
    ("Maat;Naam", "{b};{a}"),
    ("Speler 1;Partner", "{a};{b}"),
    ("Koppel;Naam 1;Naam 2", "{n};{a};{b}"),
    ("Teamnaam;Speler 1;Speler 2", ";{a};{b}"),
    ("Nr;Koppel;Betaald", "{n};{a} & {b};ja"),
    ("Voornaam;tv;Achternaam;Voornaam;tv;Achternaam", "{a0};{a1};{a2};{b0};{b1};{b2}"),
    (
        "Achternaam 1;Voornaam 1;Tussenvoegsel 1;Voornaam 2;Tussenvoegsel 2;Achternaam 2",
        "{a2};{a0};{a1};{b0};{b1};{b2}",
    ),
    ("Voornaam;tv;Achternaam;Naam partner", "{a0};{a1};{a2};{b}"),
    (FORMS + "Naam van je maat", "{n};1-2-27 10:00;1-2-27 10:01;a@example.org;{a};{b}"),
    ("Koppelnr;Naam", "{n};{a}\n{n};{b}"),
    ("Nr;Naam;Betaald", "{n};{a};ja\n;{b};nee"),
    ("", "{a};{b}"),
    ("", "{a};en;{b}"),
    ("", "{n};{a};{b};Urk"),
    ("", "{n};{a}\n{n};{b}"),
    ("", "{a0};{a1};{a2};{b0};{b1};{b2}"),
]
SAVED = {
    "semicolons": lambda text: text.encode("cp1252"),
    "commas": lambda text: text.replace(";", ",").encode("utf-8-sig"),
    "tabs": lambda text: text.replace(";", "\t").encode("utf-16"),
    "workbook": lambda text: workbook(Blad1=[line.split(";") for line in text.splitlines()]),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    ("header", "pattern", "expected"),
    [(*case, TEAMS) for case in NAMED] + [(*case, UNNAMED) for case in NAMELESS],
)
def test_columns(header, pattern, expected, saved):
    assert pairs(SAVED[saved](pair_lines(pattern, header + "\n"))) == expected


def test_titles_repeated_headers_and_totals_are_left_out():
    header = "Koppel;Speler 1;Speler 2\n"
    text = pair_lines("{team};{a};{b}", "Koppeltoernooi 2027\n\n" + header, header + "Totaal;3;3")
    assert pairs(text) == TEAMS


def test_whatever_is_not_known_yet_is_empty():
    text = "Koppel;Speler 1;Speler 2\nRood;Jan;?\n;Ans;n.n.b.\nGeel;;\n;;Els\n;Ria en Bep;\n"
    assert pairs(text) == [
        ("Rood", "Jan", ""),
        ("Ans", "Ans", ""),
        ("Geel", "", ""),
        ("Els", "", "Els"),
        ("Ria & Bep", "Ria", "Bep"),
    ]
    assert pairs("Naam;Partner\nJan;\nAns;\n") == unnamed(("Jan", ""), ("Ans", ""))


def test_exported_names_are_read_back_as_they_were():
    text = "Plaats;Nr;Koppel;Speler 1;Speler 2\n1;2;'=1+1;Jan;Ans\n2;1;007;Els;\n3;3;Jut en Jul;;\n"
    assert pairs(text) == [("=1+1", "Jan", "Ans"), ("007", "Els", ""), ("Jut en Jul", "", "")]


def test_two_first_names_share_one_surname():
    text = "Voornaam 1;Voornaam 2;Achternaam\nJan;Ans;Bos\n"
    assert pairs(text) == unnamed(("Jan Bos", "Ans Bos"))


def test_partners_need_not_be_on_adjoining_rows():
    text = "Naam;Team\nAns;Rood\nEls;Geel\nJan;rood\n"
    assert pairs(text) == [("Rood", "Ans", "Jan"), ("Geel", "Els", "")]


def test_partners_who_both_signed_up_are_asked_about():
    once, twice = pair_choices("Naam;Maat\nJan;Piet\nAns;Els\nPiet;Jan\n")[:2]
    assert (once, len(twice)) == (unnamed(("Jan", "Piet"), ("Ans", "Els")), 3)


@pytest.mark.parametrize(
    "text",
    [
        "Team;Naam\nRood;Jan\nRood;Ans\nRood;Els\n",
        "Team;Speler 1;Speler 2;Speler 3\nRood;Jan;Ans;Els\n",
    ],
)
def test_a_team_of_three_is_asked_about(text):
    assert pair_choices(text)[0] == [("Rood", "Jan", "Ans"), ("Els", "Els", "")]


@pytest.mark.parametrize(
    ("header", "pattern"),
    [("Naam;Betaald\n", "{a};ja\n{b};nee"), ("", "{a0};{a1};{a2}\n{b0};{b1};{b2}")],
)
def test_a_table_of_single_people_is_offered_two_by_two(header, pattern):
    assert pair_choices(pair_lines(pattern, header))[0] == UNNAMED


def test_an_unfamiliar_word_behind_the_players_is_a_name_or_a_village():
    readings = pair_choices("Jan;Piet;Wijnjewoude\nAns;Els;Ureterp\n")
    assert [reading[0][0] for reading in readings[:2]] == ["Wijnjewoude", "Jan & Piet"]


def test_two_sheets_of_pairs_are_asked_about():
    book = workbook(Vrijdag=["Jan en Piet", "Ans en Els"], Zaterdag=["Ria en Bep"])
    assert [len(reading) for reading in pair_choices(book)[:2]] == [2, 1]


@pytest.mark.parametrize(
    "pattern", ["{0};{1};{2}", "{0};{1}\n{0};{2}", "{0};{1}\n;{2}", "{1} & {2};{0}"]
)
def test_team_names_need_no_article(pattern):
    teams = [("Kanjers", "Jan", "Piet"), ("Toppers", "Ans", "Els")]
    assert pair_readings("\n".join(pattern.format(*team) for team in teams))[1][0] == teams


def test_a_team_name_may_look_like_two_players():
    assert pairs("Tom & Jerry;Jan;Piet\nJut en Jul;Ans;Els")[0] == ("Tom & Jerry", "Jan", "Piet")


def test_a_last_team_without_players_is_no_footer():
    text = "Koppel;Speler 1;Speler 2\nRood;Jan;Piet\nKeezen Toppers;;"
    assert pairs(text)[1] == ("Keezen Toppers", "", "")
