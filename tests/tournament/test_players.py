import pytest

from keezen.events import after
from keezen.tournament import players, publishing
from keezen.tournament.state import Tournament
from tests.tournament.evenings import changed, evening, reason, refused, seated


def test_namesakes_are_kept_apart_by_number():
    field = after(
        Tournament(),
        players.PlayersAdded(("Jan Smit", "Émile", "jan  smit", "Eva")),
    )
    assert list(field.labels.values()) == ["Émile", "Eva", "Jan Smit (1)", "jan smit (3)"]


def test_a_player_accounts_for_one_name_on_a_list():
    field = after(Tournament(), players.PlayersAdded(("Jan", "Zoë")))
    assert players.already_listed(field.players.values(), ["JAN", "Zoe", "Jan", "Piet"]) == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("name", ["Jna", "Jan"])
def test_a_renamed_player_is_still_known_by_either_name(name):
    field = after(after(Tournament(), players.PlayersAdded(("Jna",))), players.Renamed(1, "Jan"))
    assert players.already_listed(field.players.values(), [name]) == [True]


def test_a_name_that_gave_way_to_somebody_elses_is_free_again():
    field = after(Tournament(), players.PlayersAdded(("Anna",)), players.Renamed(1, "Hans"))
    assert players.already_listed(field.players.values(), ["Anna", "Hans"]) == [False, True]


def test_skipping_lasts_one_round_and_leaving_lasts():
    field = after(
        after(evening(6), players.AttendanceChanged(1, "skipping")),
        players.AttendanceChanged(2, "left"),
    )
    first, second = (round_.seating.players for round_ in seated(seated(field)).rounds)
    assert (first, second) == ([3, 4, 5, 6], [1, 3, 4, 5, 6])


def test_withdrawing_a_round_remembers_who_skips_it():
    field = seated(after(evening(5), players.AttendanceChanged(1, "skipping")))
    assert after(field, publishing.TakenBack(1)).present == {2, 3, 4, 5}


def test_nobody_who_has_played_or_had_a_joker_is_deleted():
    field = after(seated(evening(5)), players.PlayersAdded(("Late",)))
    assert (
        refused(field, players.PlayerRemoved(1))
        == refused(field, players.PlayerRemoved(5))
        == "has-played"
    )
    assert list(
        after(after(field, players.PlayerRemoved(6)), players.PlayersAdded(("Later",))).players
    ) == [1, 2, 3, 4, 5, 7]


def test_the_limits_are_refused_one_past_and_not_on_them():
    full = changed(after(evening(1999), players.PlayersAdded(("x" * 80,))), rounds=50)
    assert refused(full, players.PlayersAdded(("One more",))) == "many-players"
    assert refused(full, players.Renamed(1, "x" * 81)) == "long-name"
    assert reason(changed, full, rounds=51) == "setting-range"
    assert reason(changed, seated(seated(full)), rounds=1) == "rounds-drawn"


@pytest.mark.parametrize(
    "twin", ["J\u200dan", "Jan\u3164", "Jan\u2800", "\u2060Ja\u034fn", "Jan\ufe0f"]
)
def test_a_name_that_looks_like_jan_is_a_namesake_of_jan(twin):
    field = after(Tournament(), players.PlayersAdded(("Jan", twin)))
    assert [label[-3:] for label in field.labels.values()] == ["(1)", "(2)"]
    assert players.already_listed([field.players[1]], players.checked_names([twin])) == [True]


@pytest.mark.parametrize("nothing", ["\u3164", "\u200d", "\u2800 \uffa0", "\ud83d", "\U000e0041"])
def test_an_invisible_name_is_no_name(nothing):
    assert refused(Tournament(), players.PlayersAdded((nothing,))) == "no-name"
    assert refused(evening(1), players.Renamed(1, nothing)) == "no-name"
    assert reason(changed, Tournament(), name=nothing) == "no-name"
