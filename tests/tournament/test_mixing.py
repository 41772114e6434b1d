from collections import Counter
from itertools import combinations
from random import Random

import pytest

from keezen.tournament.mixing import mix
from keezen.tournament.seating import Seating, shuffle


def evening(players, rounds, seed, history=(), ahead=(), stop_after=None):
    """Draws round by round as a tournament does. Returns the history and the plan that is left."""
    random, history = Random(seed), list(history)
    for remaining in range(rounds, 0, -1)[:stop_after]:
        seating, *ahead = mix(players, history, remaining, random, ahead)
        assert_fair(seating, players, history)
        history.append(seating)
    return history, ahead


def assert_fair(seating, players, history):
    assert sorted(seating.players) == sorted(players)
    assert {len(table) for table in seating.tables} == {4}
    had = Counter(player for earlier in history for player in earlier.jokers)
    fewest = sorted(had[player] for player in players)[: len(players) % 4]
    assert sorted(had[player] for player in seating.jokers) == fewest


def meetings(history):
    tables = (table for seating in history for table in seating.tables)
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def partnerships(history):
    tables = (table for seating in history for table in seating.tables)
    return Counter(frozenset(table[seat::2]) for table in tables for seat in (0, 1))


def repeats(counts):
    return counts.total() - len(counts)


def company(seating):
    return {frozenset(table) for table in seating.tables}


def swapped(seating, a, b):
    return Seating.in_order([{a: b, b: a}.get(player, player) for player in seating.players])


@pytest.mark.parametrize(
    ("size", "rounds"), [(16, 5), (20, 5), (24, 6), (28, 9), (19, 4), (27, 5), (40, 8), (100, 6)]
)
def test_no_two_players_share_a_table_twice(size, rounds):
    for seed in range(20):
        history, _ = evening(range(size), rounds, seed)
        assert repeats(meetings(history)) == 0


MOST_ROUNDS_WITHOUT_REPEATS = {
    15: 5, 16: 5, 17: 4, 18: 5, 19: 6, 20: 5, 21: 5, 22: 6, 23: 7, 24: 7, 25: 7, 26: 7,
    27: 9, 28: 9, 29: 9, 30: 9, 31: 9, 32: 9, 33: 10, 34: 10, 35: 10, 36: 10,
    37: 11, 38: 11, 39: 11, 40: 11, 41: 13, 42: 13, 43: 13, 44: 13, 45: 13, 46: 14,
    47: 13, 48: 13, 49: 14, 50: 15, 51: 15, 52: 15, 53: 15, 54: 16, 68: 17, 75: 19,
}  # fmt: skip


@pytest.mark.parametrize(("size", "rounds"), MOST_ROUNDS_WITHOUT_REPEATS.items())
def test_a_design_lasts_its_full_length(size, rounds):
    history, _ = evening(range(size), rounds, seed=size)
    assert repeats(meetings(history)) == 0


def test_from_27_players_on_eight_rounds_have_no_repeats():
    for size in range(27, 121):
        assert repeats(meetings(mix(range(size), [], 8, Random(size)))) == 0


@pytest.mark.parametrize("size", [4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25])
def test_everyone_can_partner_everyone_else_once(size):
    for seed in range(3):
        history, _ = evening(range(size), size - 1 + size % 4, seed)
        assert repeats(partnerships(history)) == 0
        assert set(meetings(history).values()) == {3}


@pytest.mark.parametrize(("size", "rounds"), [(6, 7), (7, 6), (8, 4), (10, 8), (14, 6)])
def test_partners_do_not_repeat_where_tables_must(size, rounds):
    history, _ = evening(range(size), rounds, seed=1)
    assert repeats(partnerships(history)) == 0


def test_repeats_that_cannot_be_avoided_come_last_and_are_spread():
    history, _ = evening(range(16), 8, seed=1)
    assert repeats(meetings(history[:5])) == 0
    assert max(meetings(history).values()) == 2
    assert repeats(partnerships(history)) == 0


def test_partners_that_must_repeat_take_turns():
    history, _ = evening(range(4), 9, seed=1)
    assert set(partnerships(history).values()) == {3}


def test_players_keep_their_own_numbers_in_any_order():
    players = [-1, 0, *range(1000, 1170, 10)]
    history, ahead = evening(players, 5, seed=1, stop_after=2)
    history, _ = evening(players[::-1], 3, 2, history, ahead)
    assert repeats(meetings(history)) == 0


@pytest.mark.parametrize(("size", "rounds"), [(16, 5), (19, 5), (26, 7), (28, 9)])
def test_a_swap_in_the_first_round_spoils_no_design(size, rounds):
    for seed in range(10):
        (first,), ahead = evening(range(size), rounds, seed, stop_after=1)
        first = swapped(first, first.players[0], first.players[-1])
        history, _ = evening(range(size), rounds - 1, seed, [first], ahead)
        assert repeats(meetings(history)) == 0


def test_a_swap_in_the_first_round_repeats_no_partners():
    (first,), ahead = evening(range(12), 11, seed=1, stop_after=1)
    first = swapped(first, first.players[0], first.players[-1])
    history, _ = evening(range(12), 10, 2, [first], ahead)
    assert repeats(partnerships(history)) == 0


def test_a_design_can_follow_a_shuffled_first_round():
    history, _ = evening(range(28), 8, 1, [shuffle(range(28), [], Random(1))])
    assert repeats(meetings(history)) == 0


def test_rounds_can_be_added_while_the_design_lasts():
    history, ahead = evening(range(28), 5, seed=1)
    history, _ = evening(range(28), 4, 2, history, ahead)
    assert repeats(meetings(history)) == 0


@pytest.mark.parametrize("present", [range(3, 40), range(43), range(5, 46)])
def test_a_changed_field_is_planned_anew(present):
    history, ahead = evening(range(40), 6, seed=1, stop_after=2)
    history, _ = evening(present, 4, 2, history, ahead)
    assert repeats(meetings(history)) == 0


def test_a_latecomer_who_completes_a_table_spoils_no_design():
    history, ahead = evening(range(19), 5, seed=1, stop_after=2)
    history, _ = evening(range(20), 3, 2, history, ahead)
    assert repeats(meetings(history)) == 0


def test_jokers_stay_fair_while_players_come_and_go():
    random, history, ahead = Random(1), [], []
    for _ in range(25):
        players = random.sample(range(11), random.randint(4, 11))
        plan = mix(players, history, 2, random, ahead)
        for number, seating in enumerate(plan):
            assert_fair(seating, players, history + plan[:number])
        history, ahead = [*history, plan[0]], plan[1:]


def test_a_seed_repeats_exactly():
    assert mix(range(10), [], 3, Random(1)) == mix(range(10), [], 3, Random(1))


@pytest.mark.parametrize(("size", "played"), [(16, 0), (16, 2), (100, 4)])
def test_a_redraw_gives_other_tables_and_no_repeats(size, played):
    history, ahead = evening(range(size), 5, seed=1, stop_after=played)
    random = Random(2)
    plans = [mix(range(size), history, 5 - played, random, ahead) for _ in range(8)]
    assert any(company(plan[0]) != company(plans[0][0]) for plan in plans)
    assert all(repeats(meetings(history + plan)) == 0 for plan in plans)


def test_every_place_and_partner_is_as_likely_as_any_other():
    history, ahead = evening(range(16), 5, seed=1, stop_after=4)
    random = Random(2)
    draws = [mix(range(16), history, 1, random, ahead)[0] for _ in range(800)]
    places = Counter(seating.players.index(0) for seating in draws)
    assert len(places) == 16
    assert all(25 < count < 75 for count in places.values())
    assert len(partnerships(draws)) == 24
    assert all(200 < count < 333 for count in partnerships(draws).values())


def test_anyone_is_as_likely_to_have_the_first_joker():
    random = Random(1)
    jokers = Counter(mix(range(17), [], 4, random)[0].jokers for _ in range(850))
    assert len(jokers) == 17
    assert all(25 < count < 75 for count in jokers.values())


def test_the_largest_tournament_is_planned_some_rounds_at_a_time():
    history, ahead = evening(range(1999), 50, seed=1, stop_after=2)
    assert len(ahead) < 15
    assert repeats(meetings(history + ahead)) == 0
