import pytest

from keezen.tournament import draft, players, settings
from keezen.tournament.state import Tournament
from tests.tournament.evenings import evening, reason, seated


def test_namesakes_are_kept_apart_by_number():
    field = players.add(Tournament(), ["Jan Smit", "Émile", "jan  smit", "Eva"])
    assert list(field.labels.values()) == ["Émile", "Eva", "Jan Smit (1)", "jan smit (3)"]


def test_a_player_accounts_for_one_name_on_a_list():
    field = players.add(Tournament(), ["Jan", "Zoë"])
    assert players.already_listed(field, ["JAN", "Zoe", "Jan", "Piet"]) == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("name", ["Jna", "Jan"])
def test_a_renamed_player_is_still_known_by_either_name(name):
    field = players.rename(players.add(Tournament(), ["Jna"]), 1, "Jan")
    assert players.already_listed(field, [name]) == [True]


def test_skipping_lasts_one_round_and_leaving_lasts():
    field = players.attend(players.attend(evening(6), 1, "skipping"), 2, "left")
    first, second = (round_.seating.players for round_ in seated(seated(field)).rounds)
    assert (first, second) == ([3, 4, 5, 6], [1, 3, 4, 5, 6])


def test_withdrawing_a_round_remembers_who_skips_it():
    field = seated(players.attend(evening(5), 1, "skipping"))
    assert draft.withdraw(field, 1).present == {2, 3, 4, 5}


def test_nobody_who_has_played_or_had_a_joker_is_deleted():
    field = players.add(seated(evening(5)), ["Late"])
    assert reason(players.remove, field, 1) == reason(players.remove, field, 5) == "has-played"
    assert list(players.add(players.remove(field, 6), ["Later"]).players) == [1, 2, 3, 4, 5, 7]


def test_the_limits_are_refused_one_past_and_not_on_them():
    full = settings.set_up(players.add(evening(1999), ["x" * 80]), rounds=50)
    assert reason(players.add, full, ["One more"]) == "many-players"
    assert reason(players.rename, full, 1, "x" * 81) == "long-name"
    assert reason(settings.set_up, full, rounds=51) == "rounds"
    assert reason(settings.set_up, seated(seated(full)), rounds=1) == "rounds-drawn"
