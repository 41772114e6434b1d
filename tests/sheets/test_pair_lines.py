import pytest

from keezen.sheets.lists import read_pairs
from tests.sheets.list_files import (
    TEAMS,
    UNNAMED,
    pair_choices,
    pair_lines,
    pair_readings,
    pairs,
    unnamed,
)

JOINTS = [" & ", "&", " en ", " and ", " / ", "/", " + ", " - ", " – ", ", ", " met "]
NAMED = [
    "{team}: {a} en {b}",
    "{team}: {a}, {b}",
    "{team} ({a} & {b})",
    "{team} ({a}, {b})",
    "{team} - {a} en {b}",
    "{team} - {a} - {b}",
    "{team} = {a} + {b}",
    "{a} en {b} ({team})",
    "{a} & {b} - {team}",
    "{n}. {team}: {a} en {b} ✅",
    "{team}\n{a}\n{b}\n",
    "{team}\n{a}\n{b}",
    "{team}:\n- {a}\n- {b}",
    "{team}\n{a} en {b}",
]


@pytest.mark.parametrize("joint", JOINTS)
def test_two_players_on_a_line(joint):
    assert pairs(pair_lines("{a}" + joint + "{b}")) == UNNAMED
    assert pairs(f"Jan{joint}Piet") == unnamed(("Jan", "Piet"))
    assert pairs(f"Jan{joint}Piet\nWiebe{joint}Tjitske") == unnamed(
        ("Jan", "Piet"), ("Wiebe", "Tjitske")
    )


@pytest.mark.parametrize("pattern", NAMED)
@pytest.mark.parametrize("top", ["", "Koppeltoernooi 2027\n\n"])
def test_a_name_and_two_players(pattern, top):
    assert pairs(pair_lines(pattern, top)) == TEAMS


@pytest.mark.parametrize(
    "pattern",
    [
        "{n}. {a} en {b} ✅",
        "{n}) {a} ✅ & {b}",
        "Koppel {n}: {a} en {b}",
        "- {a} / {b} (betaald)",
        "{a} en {b} - Urk",
        "{a} (06-12345678) en {b} (06-87654321)",
        "{a}\n{b}\n",
    ],
)
def test_a_chat_list_loses_its_title_numbers_and_ticks(pattern):
    top = "Keezen en borrel 12 maart 🎲\nWie doet er mee?\n\n"
    assert pairs(pair_lines(pattern, top, "4.\n5.\nGroetjes Jan en Ans")) == UNNAMED


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("Jan en Ans de Vries", ("Jan de Vries", "Ans de Vries")),
        ("Jan & Ans Smit-Kroes", ("Jan Smit", "Ans Smit-Kroes")),
        ("Jan en Piet B.", ("Jan", "Piet B.")),
        ("Jan / Ans de Vries", ("Jan", "Ans de Vries")),
        ("Jan-Willem v/d Berg / Els", ("Jan-Willem v/d Berg", "Els")),
        ("Vries, Jan de & Bakker, Piet", ("Vries, Jan de", "Bakker, Piet")),
        ("Jan en Piet - komen later", ("Jan", "Piet")),
        ("[12-03-2026 19:02] Els Bos: ik doe mee met Ans", ("Els Bos", "Ans")),
        ("Jan", ("Jan", "")),
        ("Jan & ?", ("Jan", "")),
        ("Jan en", ("Jan", "")),
        ("Jan + partner", ("Jan", "")),
        ("Jan en nog onbekend", ("Jan", "")),
        ("Wiebe (zoekt nog een maat)", ("Wiebe", "")),
    ],
)
def test_a_line_among_other_pairs(line, players):
    assert pairs(f"Kees en Wim\n{line}\nRia en Bep")[1:2] == unnamed(players)


def test_a_shared_surname_can_be_declined():
    assert unnamed(("Jan", "Piet Bakker")) in pair_readings("Jan en Piet Bakker")[1]


@pytest.mark.parametrize("top", ["", "Teamnaam\n", "Koppels:\n"])
def test_only_team_names(top):
    teams = ["De Doorzetters", "Peper en Zout", "Pionnenjagers", "Team Rood"]
    assert pairs(top + "\n".join(teams)) == [(team, "", "") for team in teams]


def test_a_team_name_that_looks_like_a_title_is_asked_about():
    assert len(pair_choices("Keezen Kanjers\nDe Doorzetters\nTeam Rood")[1]) == 3


def test_single_people_are_offered_two_by_two_and_alone():
    twos, alone = pair_choices("Jan\nPiet\nWiebe\nEls\nKees")[:2]
    assert twos == unnamed(("Jan", "Piet"), ("Wiebe", "Els"), ("Kees", ""))
    assert alone == unnamed(*((one, "") for one in ("Jan", "Piet", "Wiebe", "Els", "Kees")))


def test_a_third_player_is_kept_and_asked_about():
    best = pair_choices("Jan en Piet\nAns, Els en Kees\nRia en Bep")[0]
    assert best == unnamed(("Jan", "Piet"), ("Ans", "Els"), ("Kees", ""), ("Ria", "Bep"))


def test_all_pairs_on_one_line():
    assert pairs("Jan & Piet, Ans & Els, Ria & Bep") == unnamed(
        ("Jan", "Piet"), ("Ans", "Els"), ("Ria", "Bep")
    )


def test_reserves_are_asked_about():
    playing, everyone = pair_choices(pair_lines("{a} en {b}", bottom="Reserve:\nRia en Bep"))[:2]
    assert (playing, everyone) == (UNNAMED, UNNAMED + unnamed(("Ria", "Bep")))


def test_a_line_above_the_numbers_is_asked_about():
    assert UNNAMED in pair_choices(pair_lines("{n}. {a} en {b}", "Organisatie: Ria en Bep\n"))


def test_only_what_is_left_out_is_shown_as_skipped():
    found = read_pairs(pair_lines("{team}\n{a}\n{b}", "Koppeltoernooi 2027\n").encode())
    assert found.readings[0].skipped == ("Koppeltoernooi 2027",)


def test_ways_of_writing_may_be_mixed():
    text = (
        "Jan de Vries, Piet Bakker\nKees en Ans\nEls Bos, Wim Kok\nDe Kanjers: Ria, Bep\n4 koppels"
    )
    assert pairs(text) == [
        *unnamed(("Jan de Vries", "Piet Bakker"), ("Kees", "Ans"), ("Els Bos", "Wim Kok")),
        ("De Kanjers", "Ria", "Bep"),
    ]


@pytest.mark.parametrize(
    "text", ["Wiebe\nTjitske\nHylke\nAukje", "1a Wiebe\n1b Tjitske\n2a Hylke\n2b Aukje"]
)
def test_unfamiliar_words_may_be_people(text):
    assert unnamed(("Wiebe", "Tjitske"), ("Hylke", "Aukje")) in pair_choices(text)[:2]


def test_many_pairs_on_each_of_several_lines():
    assert len(pair_choices((", ".join(["Jan & Piet"] * 10) + "\n") * 2)[0]) == 20
