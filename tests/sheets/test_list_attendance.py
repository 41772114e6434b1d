"""Who has cancelled, who has paid, and what else a list says beside the names."""

import pytest

from keezen.sheets.lists.choices import choices_in
from tests.sheets.list_files import choices, names, pairs, read


def entrants(text, pairs=False):
    best = choices_in(text.encode(), pairs=pairs).likely[0]
    return {one.name: one for one in best.entrants}


@pytest.mark.parametrize(
    ("header", "comes", "cancels"),
    [
        ("Status", "Aangemeld", "Geannuleerd"),
        ("Status", "Attending", "Not Attending"),
        ("Doe je dit jaar mee?", "Ja, gezellig", "Nee, ik kan niet"),
        ("Ben je aanwezig op 12 maart?", "Ja", "Helaas niet"),
        ("Aanwezig", "✅", "❌"),
        ("Afgemeld", "nee", "x"),
        ("Afgemeld op", "", "3-2-2026"),
        ("Opmerking", "partner is ziek", "Heeft zich afgemeld op 3-2"),
        ("Opmerking", "komt niet eten", "komt niet"),
    ],
)
def test_a_column_may_say_who_has_cancelled(header, comes, cancels):
    text = f"Naam;{header}\nJan;{comes}\nPiet;{cancels}\nAns;{comes}"
    assert (names(text), read(text).readings[0].cancelled) == (("Jan", "Ans"), ("Piet",))
    assert entrants(text)["Piet"].because.startswith(header)


@pytest.mark.parametrize(
    ("header", "one", "other"),
    [
        ("Eet je mee?", "ja", "nee"),
        ("Doe je mee aan de loterij?", "ja", "nee"),
        ("Betaald", "✅", "❌"),
        ("Ronde 2", "25", "afwezig"),
        ("Aanwezig 12-3", "ja", "nee"),
        ("Aanwezig", "FALSE", "FALSE"),
    ],
)
def test_a_no_about_something_else_cancels_nobody(header, one, other):
    assert names(f"Naam;{header}\nJan;{one}\nPiet;{other}") == ("Jan", "Piet")


@pytest.mark.parametrize(
    "line",
    [
        *("2. ❌ Piet", "2. ~~Piet~~", "~2. Piet~", "2. ~Piet~ ziek", "2. Piet afgemeld"),
        *("2. Piet - Afgemeld", "2. Piet (kan toch niet)", "Afgemeld: Piet"),
    ],
)
def test_a_typed_line_may_say_so(line):
    assert entrants(f"1. Jan\n{line}\n3. Ans")["Piet"].left_out == "cancelled"


def test_a_heading_holds_until_the_next():
    assert names("Afgemeld:\nPiet\n\nAanwezig:\nJan\nAns") == ("Jan", "Ans")


def test_somebody_who_signs_up_and_later_cancels_may_be_a_namesake():
    assert choices("Naam;Kom je?\nJan;ja\nAns;ja\nJan;nee")[:2] == [("Ans",), ("Jan", "Ans")]


def test_whoever_cancels_leaves_their_partner_in():
    text = "Koppel;Naam;Status\nRood;Jan;afgemeld\n;Ans;\nGeel;Els;\n;Piet;"
    assert pairs(text) == [("Rood", "Ans", ""), ("Geel", "Els", "Piet")]


@pytest.mark.parametrize(
    ("cell", "paid"),
    [
        *((cell, True) for cell in ("ja", "x", "✅", "€ 7,50", "contant", "TRUE", "3-2-2026")),
        *((cell, False) for cell in ("nee", "", "0", "0,00", "nog niet", "tikkie gestuurd", "?")),
    ],
)
def test_what_counts_as_paid(cell, paid):
    assert entrants(f"Naam;Betaald\nJan;{cell}")["Jan"].paid == paid


def test_remarks_become_notes_unless_they_tell_who_is_who():
    found = entrants("Jan (bakker)\nJan (slager)\nAns (betaald)\nEls - rijdt mee\nLeo (jr)")
    assert [(name, one.paid, one.note) for name, one in found.items()] == [
        ("Jan (bakker)", False, ""),
        ("Jan (slager)", False, ""),
        ("Ans", True, ""),
        ("Els", False, "rijdt mee"),
        ("Leo (jr)", False, ""),
    ]


def test_a_tick_means_paid_only_where_the_list_says_so():
    assert not entrants("1. Jan ✅\n2. Piet")["Jan"].paid
    found = entrants("Keezen (✅ = betaald)\n1. Jan ✅\n2. Piet ❌")
    assert (found["Jan"].paid, found["Piet"].paid, found["Piet"].left_out) == (True, False, "")
