import pytest

from tests.sheets.list_files import NAMES, choices, lines, names, read


@pytest.mark.parametrize(
    "pattern",
    [
        "{name}",
        "  {name}\t\n",
        "\t{name}",
        '"{name}"',
        "{name},",
        "{name};;",
        "{n}. {name}",
        "{n}.{name}",
        "{n}) {name}",
        "({n}) {name}",
        "{n} {name}",
        "{n} - {name}",
        "{n}: {name}",
        "#{n} {name}",
        "{n}.\t{name}",
        "{n}\ufe0f\u20e3 {name}",
        "{n}. \u2060{name}\u200e",
        "- {name}",
        "-{name}",
        "* {name}",
        "•\u2060  \u2060{name}",
        "\uf0b7\t{name}",
        "👉🏻 {name}",
        "✅{name}",
        "{n}. *{name}* ✅",
        "- [x] {name}",
        "@~{name}",
        "{name} 🎉",
        "{n}de {name} ({n}2,5 pnt)",
        "{n}e prijs: {name} - 18{n}",
        "{name} - 06-1234567{n}",
        "{name} <speler{n}@example.org>",
        "[12-03-2026 19:0{n}] Ans: {name}",
    ],
)
def test_numbers_and_bullets_are_no_part_of_a_name(pattern):
    assert names(lines(pattern)) == NAMES


@pytest.mark.parametrize("pattern", ["{name}", "{n}. {name}", "- {name}", "{n};{name}"])
@pytest.mark.parametrize(
    "top",
    [
        "Naam\n",
        "Deelnemers:\n",
        "Keezentoernooi 2026\n\n",
        "🃏 *Keezen vrijdag 13 maart* 🃏\nWie doet er mee?\n",
        "Paasdrive 2026\n",
        "Hoi allemaal, zet je naam erbij!\n",
        "Spelerslijst\n-----\nNaam\n",
    ],
)
def test_a_title_is_no_player(top, pattern):
    assert names(lines(pattern, top)) == NAMES


@pytest.mark.parametrize(
    "bottom", ["6.\n7. \n8. ...\n", "Totaal: 5", "5 deelnemers", "Tot vrijdag!", "Groetjes, Ans"]
)
def test_empty_slots_and_closing_lines_are_no_players(bottom):
    assert names(lines("{n}. {name}", "De Gouden Pion\n", bottom)) == NAMES


def test_someone_who_forgot_the_number_still_plays():
    assert names("1. Jan\nXiu\n2. Piet\n3. Ans\nTjitske") == (
        "Jan",
        "Xiu",
        "Piet",
        "Ans",
        "Tjitske",
    )
    assert names("Xiu\n2. Piet\n3. Ans") == ("Xiu", "Piet", "Ans")


ODD_NAMES = (
    "'t Hart",
    "A. Bakker",
    "J. de Vries",
    "Jan 2",
    "=1+1",
    "-Piet",
    "@Ans",
    "Speler 1",
    "Vries, Jan de",
    "Koos Keezen",
    "Piet Vrijdag",
    "Kees de Lange",
    'Jan "de Kip" Smit',
    "<b>Tom & Jerry</b>",
    "李明",
    "Ans 🌷",
)


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_stays_as_typed_wherever_it_stands(name):
    assert names(name) == (name,)
    for listed in ((name, *NAMES), (*NAMES, name), (NAMES[0], name, NAMES[1])):
        assert names("\n".join(listed)) == listed
        assert names("\n".join(("Naam", *listed))) == listed
        assert names("Nr;Naam\n" + "\n".join(f"1;{each}" for each in listed)) == listed


def test_initials_in_the_order_of_the_alphabet_are_no_numbering():
    assert names("A. Bakker\nB. Smit\nC. Mol") == ("A. Bakker", "B. Smit", "C. Mol")
    assert names("a. Jan\nb. Piet\nc. Ans") == ("Jan", "Piet", "Ans")


def test_a_surname_in_front_stays_one_name_and_can_be_turned():
    text = "Vries, Jan de\nBakker, Zoë\nMeer, R. van der"
    assert names(text) == tuple(text.splitlines())
    assert read(text).readings[1].names == ("Jan de Vries", "Zoë Bakker", "R. van der Meer")


@pytest.mark.parametrize("between", [", ", ",", "; ", "\t"])
@pytest.mark.parametrize("top", ["", "Deelnemers: ", "Deelnemers:\n"])
def test_all_names_may_stand_on_one_line(top, between):
    assert names(top + between.join(NAMES)) == NAMES


@pytest.mark.parametrize("pattern", ["{n}) {name}", "{n}. {name},", "{n} {name}", "@{name}"])
def test_a_list_may_have_lost_its_line_ends(pattern):
    assert names(lines(pattern).replace("\n", " ")) == NAMES


def test_a_number_that_tells_people_apart_is_no_score():
    assert names("1. Jan Smit 1\n2. Jan Smit 2\n3. Jan Smit 3")[2] == "Jan Smit 3"


def test_the_last_two_of_a_line_may_be_joined_by_a_word():
    assert names("Jan, Piet en Ans") == ("Jan", "Piet", "Ans")
    assert names("Jan, Piet, Xiu en Ans.") == ("Jan", "Piet", "Xiu", "Ans")
    assert names("Jan, Piet") == ("Jan", "Piet")


def test_several_names_on_some_lines_are_a_question():
    everyone = ("Jan", "Piet", "Ans", "Kees", "Els", "Wim")
    assert everyone in choices("Jan\nPiet, Ans, Kees\nEls\nWim")
    assert everyone in choices("Jan, Piet, Ans,\nKees, Els, Wim")
    assert everyone in choices("Jan, Piet\nAns, Kees\nEls, Wim")


def test_reserves_are_a_question():
    assert choices(lines("{name}", bottom="Reserve:\nKees"))[:2] == [NAMES, (*NAMES, "Kees")]


def test_what_was_left_out_is_shown_and_can_be_taken_back():
    best, *others = read("Keezenclub\nJan\nPiet\nTotaal 2").readings
    assert best.skipped == ("Keezenclub", "Totaal 2")
    assert ("Keezenclub", "Jan", "Piet", "Totaal 2") in [other.names for other in others]


def test_a_couple_on_one_line_is_a_question():
    assert ("Jan", "Piet", "Ans") in choices("1. Jan\n2. Piet en Ans")


def test_a_first_line_that_may_be_a_title_is_a_question():
    assert NAMES in choices(lines("{name}", "Café De Zwaan\n\n"))


def test_ticks_in_front_of_some_names_cost_no_others():
    assert names("Xiu\n✅ Jan\n✅ Piet\n✅ Ans") == ("Xiu", "Jan", "Piet", "Ans")


def test_names_that_all_look_like_titles_are_names():
    assert len(names("Okke: betaald\nXiu: nee\nTjitske: ja")) == 3
