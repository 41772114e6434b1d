"""A draft that is filled in obeys the rules of a fresh draw, and moves few people."""

from collections import Counter
from random import Random

import pytest

from keezen.events import after
from keezen.tournament import draft
from keezen.tournament.players import AttendanceChanged, PlayersAdded
from keezen.tournament.publishing import Published
from keezen.tournament.results import ResultEntered
from keezen.tournament.standings import standings
from tests.tournament.evenings import changed, drafted, evening, reason


def after_rounds(tournament, rounds, method, random):
    for number in range(1, rounds + 1):
        tournament = after(drafted(tournament, method, random), Published())
        for table in range(1, len(tournament.current.reports) + 1):
            home = [random.randrange(4) for _ in range(tournament.counts_asked())]
            tournament = after(tournament, ResultEntered(number, table, tuple(home)))
    return drafted(tournament, method, random)


def filled_in(tournament, random, *changes):
    tournament = after(tournament, *changes)
    return after(tournament, draft.fill_in(tournament, random))


def one_leaves(tournament, random):
    return AttendanceChanged(random.choice(tournament.draft.seating.seated), "left")


def moved(before, now):
    was, places = before.draft.places, now.draft.places
    return [player for player in was.keys() & now.present if was[player] != places.get(player)]


@pytest.mark.parametrize("method", ["cards", "mixed"])
@pytest.mark.parametrize("count", [20, 21, 22, 23])
def test_nobody_gets_a_second_joker_while_another_has_had_none(count, method):
    for seed in range(10):
        random = Random(seed)
        before = after_rounds(evening(count), 3, method, random)
        now = filled_in(before, random, one_leaves(before, random))
        had = Counter(joker for round_ in now.rounds for joker in round_.seating.jokers)
        assert not any(had[joker] for joker in now.draft.unseated)
        assert draft.is_ready(now)
        assert len(moved(before, now)) <= (0 if count % 4 else 6)


def test_a_latecomer_takes_the_seat_of_one_who_has_left():
    before = drafted(evening(13))
    gone = before.draft.seats[5]
    now = filled_in(before, Random(1), AttendanceChanged(gone, "left"), PlayersAdded(("Laat",)))
    assert now.draft.seats == tuple(14 if one == gone else one for one in before.draft.seats)


def test_three_latecomers_and_the_joker_make_a_new_table():
    before = drafted(evening(13))
    now = filled_in(before, Random(1), PlayersAdded(("A", "B", "C")))
    assert now.draft.tables[:3] == before.draft.tables
    assert set(now.draft.tables[3]) == {*before.draft.unseated, 14, 15, 16}


@pytest.mark.parametrize("seed", range(20))
def test_thirteen_pairs_get_no_rematch_and_no_last_against_first(seed):
    random = Random(seed)
    before = after_rounds(evening(13, 5, format="pairs", first_home=0), 3, "cards", random)
    now = filled_in(before, random, one_leaves(before, random))
    met = {frozenset(table) for round_ in now.rounds for table in round_.seating.tables}
    assert not met & set(map(frozenset, now.draft.tables))
    place = {line.player: line.place for line in standings(now)}
    kept = set(map(frozenset, before.draft.tables))
    new = set(map(frozenset, now.draft.tables)) - kept
    assert len(new) <= 4
    for high, low in (sorted(map(place.get, table)) for table in new):
        assert sum(high < place[pair] < low for pair in now.present) < 6


@pytest.mark.parametrize(("format", "seated"), [("individual", 12), ("pairs", 6)])
def test_too_few_boards_give_more_jokers_and_everybody_has_one_before_any_has_two(format, seated):
    tournament = evening(18, 6, format=format, boards=3, first_home=0)
    tournament = after_rounds(tournament, 5, "mixed", Random(1))
    had = Counter()
    for round_ in tournament.rounds:
        assert len(round_.seating.seated) == seated
        had.update(round_.seating.jokers)
        assert max(had.values()) - min(had[player] for player in tournament.players) <= 1


def test_a_board_fewer_puts_the_draft_out_of_date():
    before = drafted(evening(16))
    short = changed(before, boards=3)
    assert not draft.is_ready(short)
    assert reason(after, short, Published()) == "field-changed"
    assert filled_in(short, Random(1)).draft.tables == before.draft.tables[:3]


def test_a_pairing_by_standing_knows_when_a_correction_has_outdated_it():
    tournament = after_rounds(evening(6, format="pairs", first_home=0), 2, "cards", Random(1))
    assert not draft.standings_have_moved(tournament)
    last = tournament.round(2).places[standings(tournament)[-1].player]
    corrected = after(tournament, ResultEntered(2, last.table, (0, 8) if last.seat else (8, 0)))
    assert draft.standings_have_moved(corrected)
    assert not draft.standings_have_moved(drafted(corrected))
