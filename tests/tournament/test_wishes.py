"""Fixed tables and people who are kept apart, against a search of every seating."""

from itertools import product
from random import Random

import pytest

from keezen.events import after
from keezen.tournament import draft
from keezen.tournament.players import AttendanceChanged, KeptApart, PlayerRemoved, TableFixed
from keezen.tournament.publishing import Published
from keezen.tournament.wishes import Unmet
from tests.tournament.evenings import drafted, evening, refused

DRAWS = list(product(["individual", "pairs"], ["cards", "mixed"]))


def unmet(tournament):
    return tournament.wishes.unmet_in(tournament.draft.seating)


def can_be_met(wishes, waiting, tables, size):
    if not waiting:
        return True
    player, *others = waiting
    return any(
        can_be_met(wishes, others, [*tables[:at], [*seats, player], *tables[at + 1 :]], size)
        for at, seats in enumerate(tables)
        if len(seats) < size and not wishes.unmet_at(at + 1, [*seats, player])
    )


@pytest.mark.parametrize(("format", "method"), DRAWS)
def test_wishes_are_met_whenever_some_seating_meets_them(format, method):
    size, outcomes = 2 if format == "pairs" else 4, set()
    for seed in range(40):
        random, field = Random(seed), range(1, 3 * size + 1)
        fixed = [TableFixed(one, random.randint(1, 3)) for one in random.sample(field, size + 1)]
        apart = [
            KeptApart(one, tuple(random.sample([other for other in field if other != one], 2)))
            for one in random.sample(field, size)
        ]
        tournament = after(evening(len(field), 1, format=format), *fixed, *apart)
        is_possible = can_be_met(tournament.wishes, list(field), [[], [], []], size)
        assert (not unmet(drafted(tournament, method, random))) == is_possible, seed
        outcomes.add(is_possible)
    assert outcomes == {True, False}


@pytest.mark.parametrize(("format", "method"), DRAWS)
def test_they_hold_in_every_round_and_after_filling_in(format, method):
    random = Random(1)
    tournament = after(evening(23, 6, format=format), TableFixed(1, 3), KeptApart(2, (1, 3)))
    for leaver in range(23, 17, -1):
        tournament = drafted(tournament, method, random)
        assert unmet(tournament) == []
        tournament = after(tournament, AttendanceChanged(leaver, "left"))
        tournament = after(tournament, draft.fill_in(tournament, random), Published())
        tables = {player: place.table for player, place in tournament.current.places.items()}
        assert tables.get(1, 3) == 3
        assert tables.get(2, 0) not in (tables.get(1), tables.get(3))


def test_a_wish_has_no_bearing_on_who_gets_a_joker():
    wishing = after(evening(10), TableFixed(1, 2), KeptApart(1, (2,)))
    for seed in range(100):
        with_wishes, without = (
            drafted(one, "cards", Random(seed)) for one in (wishing, evening(10))
        )
        assert with_wishes.draft.unseated == without.draft.unseated


def test_a_wish_that_cannot_be_met_is_named():
    tournament = drafted(after(evening(4), TableFixed(1, 2), KeptApart(2, (3,))))
    assert unmet(tournament) == [Unmet(1, table=2), Unmet(2, other=3)]


def test_a_wish_needs_a_table_and_somebody_else():
    assert refused(evening(4), TableFixed(1, 0)) == "table-range"
    assert refused(evening(4), KeptApart(1, (1,))) == "apart-from-self"
    assert refused(evening(4), KeptApart(1, (9,))) == "no-player"
    assert not after(evening(5), KeptApart(1, (5,)), PlayerRemoved(5)).wishes.apart


def test_the_largest_field_of_pairs_is_drawn_with_wishes():
    """The matching's weights grow with the field, and must still fit its integers."""
    tournament = after(evening(1999, format="pairs"), TableFixed(1, 7), TableFixed(1999, 7))
    assert set(drafted(tournament).draft.tables[6]) == {1, 1999}
