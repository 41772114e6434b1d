from collections import Counter
from itertools import permutations
from random import Random

import pytest

from keezen.events import after
from keezen.tournament import draft, players, publishing, results, settings
from keezen.tournament.pairing import pair_off
from keezen.tournament.seating import Seating
from keezen.tournament.standings import standings
from tests.tournament.evenings import changed, drafted, evening, reason, refused, seated


def pairs(count, rounds=5, **scoring):
    return changed(evening(count, rounds, format="pairs"), **scoring)


def championship(count):
    return evening(count, **settings.CHAMPIONSHIP)


def points(tournament):
    return {line.player: line.points for line in standings(tournament)}


def played_out(count, rounds, method, seed):
    event, random = pairs(count, rounds, first_home=0), Random(seed)
    for number in range(1, rounds + 1):
        event = after(drafted(event, method, random), publishing.Published())
        for table in range(1, count // 2 + 1):
            event = after(event, results.ResultEntered(number, table, random.sample(range(9), 2)))
    return [round_.seating for round_ in event.rounds]


def rematches(seatings):
    met = Counter(frozenset(table) for seating in seatings for table in seating.tables)
    return met.total() - len(met)


def test_a_pair_fills_both_its_seats_and_an_odd_one_has_the_joker():
    assert seated(pairs(5)).current.seating == Seating(((1, 2, 1, 2), (3, 4, 3, 4)), (5,))


@pytest.mark.parametrize("home", [[8, 6], [4, 3, 4, 3], [4, 4, 4, 2]])
def test_at_the_championship_eight_pawns_against_six_scores_26_to_12(home):
    assert points(after(seated(championship(2)), results.ResultEntered(1, 1, home))) == {
        1: 26,
        2: 12,
    }


def test_at_the_bell_a_pair_gets_its_pawns_only():
    assert points(after(seated(championship(2)), results.ResultEntered(1, 1, (7, 5)))) == {
        1: 14,
        2: 10,
    }


def test_an_absent_pair_loses_four_pawns_to_eight():
    event = after(seated(championship(2)), results.Forfeited(1, 1, 0))
    assert [(line.player, line.pawns, line.points) for line in standings(event)] == [
        (2, 8, 26),
        (1, 4, 8),
    ]
    assert refused(seated(evening(4)), results.Forfeited(1, 1, 0)) == "only-pairs-forfeit"


@pytest.mark.parametrize("whose", ["own", "team"])
@pytest.mark.parametrize(
    ("first", "expected"), [(0, (60, 35)), (2, (60, 35)), (3, (50, 45))], ids=str
)
def test_a_pair_has_the_pawns_of_both_and_each_bonus_once(first, expected, whose):
    event = after(seated(pairs(2, pawns=whose)), results.ResultEntered(1, 1, (4, 3, 4, 4), first))
    assert (points(event)[1], points(event)[2]) == expected


def test_who_was_first_is_asked_only_where_it_matters():
    event = seated(pairs(2))
    assert points(after(event, results.ResultEntered(1, 1, (4, 0, 4, 1)))) == {1: 60, 2: 5}
    assert refused(event, results.ResultEntered(1, 1, (4, 4, 4, 1))) == "first-unknown"
    assert refused(event, results.ResultEntered(1, 1, (8, 6))) == "pawns-home"


def test_a_result_is_kept_as_it_was_entered():
    event = after(seated(championship(2)), results.ResultEntered(1, 1, (8, 5)))
    assert (event.current.reports[0].result.home, event.is_provisional) == ((8, 5), False)


@pytest.mark.parametrize(
    ("home", "may_be_first"),
    [
        ((8, 5), (0, 1)),
        ((6, 3), (0, None)),
        ((4, 4), (0, 1, None)),
        ((2, 7), (1,)),
        ((3, 3), (None,)),
    ],
)
def test_a_bonus_that_is_switched_on_later_is_given_if_certain_and_else_asked(home, may_be_first):
    plain = after(seated(championship(2)), results.ResultEntered(1, 1, home))
    event = changed(plain, first_home=10)
    assert event.current.reports[0].result.may_be_first == may_be_first
    assert event.unanswered(event.current) == [1] * (len(may_be_first) > 1)
    assert event.is_provisional == (len(may_be_first) > 1)
    for seat in (0, 1, None):
        answer = results.FirstNamed(1, 1, 1, seat)
        if seat not in may_be_first:
            assert refused(event, answer) == "first-not-home"
            continue
        answered = event if len(may_be_first) == 1 else after(event, answer)
        bonus = {pair: points(answered)[pair] - points(plain)[pair] for pair in (1, 2)}
        assert (bonus, answered.is_provisional) == (
            {1: 10 * (seat == 0), 2: 10 * (seat == 1)},
            False,
        )


def test_a_wrong_answer_to_who_was_first_can_be_changed():
    event = changed(
        after(seated(championship(2)), results.ResultEntered(1, 1, (8, 5))), first_home=5
    )
    event = after(event, results.FirstNamed(1, 1, 1, 0), results.FirstNamed(1, 1, 2, 1))
    assert points(event) == {1: 26, 2: 15}


def test_filling_in_gives_no_pair_a_second_joker():
    event = after(seated(pairs(5)), draft.Drawn(2, "cards", ((1, 3, 2, 4, 5),)))
    event = after(event, players.PlayersAdded(("Laat",)), players.AttendanceChanged(2, "left"))
    assert {draft.fill_in(event, Random(seed)).plan for seed in range(9)} == {((1, 3, 5, 4, 6),)}


@pytest.mark.parametrize(
    ("home", "why"),
    [([8, 8], "two-winners"), ([9, 0], "pair-pawns-home"), ([4], "pawns-home")],
)
def test_an_impossible_result_is_refused(home, why):
    assert refused(seated(championship(2)), results.ResultEntered(1, 1, home)) == why


def test_later_rounds_pair_by_standing_from_table_one_down():
    event = seated(championship(8))
    for table, home in enumerate(([8, 0], [7, 1], [6, 2], [5, 3]), 1):
        event = after(event, results.ResultEntered(1, table, home))
    assert [set(table) for table in drafted(event).draft.tables] == [{1, 3}, {5, 7}, {8, 6}, {4, 2}]


def test_neighbours_who_have_met_get_the_next_nearest():
    history = [Seating.in_order([1, 2, 3, 4, 5, 6], 2)]
    order = pair_off([1, 2, 3, 4, 5, 6], history, 1, Random(1))
    assert [set(order[i : i + 2]) for i in (0, 2, 4)] == [{1, 3}, {2, 5}, {4, 6}]


@pytest.mark.parametrize("method", ["cards", "mixed"])
@pytest.mark.parametrize(("count", "rounds"), [(4, 3), (5, 5), (6, 5), (7, 7), (8, 7), (25, 9)])
def test_nobody_meets_twice_and_the_joker_goes_round(count, rounds, method):
    for seed in range(5):
        seatings = played_out(count, rounds, method, seed)
        jokers = [pair for seating in seatings for pair in seating.jokers]
        assert rematches(seatings) == 0
        assert len(set(jokers)) == len(jokers) == rounds * (count % 2)


@pytest.mark.parametrize("seed", range(20))
def test_no_pairing_has_fewer_rematches(seed):
    random = Random(seed)
    history = [Seating.in_order(random.sample(range(1, 7), 6), 2) for _ in range(4)]
    fewest = min(rematches([*history, Seating.in_order(p, 2)]) for p in permutations(range(1, 7)))
    chosen = pair_off(range(1, 7), history, 1, random)
    assert rematches([*history, Seating.in_order(chosen, 2)]) == fewest


def test_a_far_opponent_is_found_when_all_near_ones_have_been_met():
    history = [Seating(((1, other, 1, other),), ()) for other in range(2, 41)]
    assert set(pair_off(range(1, 61), history, 1, Random(1))[:2]) == {1, 41}


def test_a_draft_of_pairs_is_swapped_patched_and_withdrawn_pair_by_pair():
    event = after(after(seated(pairs(5)), publishing.TakenBack(1)), draft.Swapped(2, 5))
    assert event.draft.tables == ((1, 5, 1, 5), (3, 4, 3, 4))
    [order] = draft.fill_in(after(event, players.PlayersAdded(("Laat",))), Random(1)).plan
    assert (order[:4], set(order[4:])) == ((1, 5, 3, 4), {2, 6})


def test_the_format_is_fixed_once_there_are_players():
    assert reason(changed, evening(4), format="pairs") == "format-fixed"
    assert reason(drafted, pairs(1)) == "few-pairs"


def test_noting_an_absent_pair_does_not_begin_the_round():
    assert after(seated(pairs(4)), results.Forfeited(1, 1, 0)).current.is_untouched
