from random import Random

import numpy as np
import pytest

from keezen.bots import weights
from keezen.bots.clues import NO_CLUES
from keezen.bots.compiled import features, network
from keezen.bots.compiled.outs import A_FOUR, ACE_OR_KING, bit_of, grade, outs_at
from keezen.bots.compiled.search import Horizon, judge, play_out
from keezen.kernel.board import packed
from keezen.kernel.table import PACK, RANK_NUMBERS, PackedTable
from tests.kernel.test_equal_to_rules import crowded
from tests.rules.setups import HOME, board


def cards(ranks):
    return sum(1 << 4 * RANK_NUMBERS[rank] for rank in ranks.split())


def rating(table, left):
    """Of a move that leaves this board and costs the whole hand."""
    value = np.empty(1, np.float32)
    judge(network.new_mind(weights.load()), table, np.array([(*left, table.hands[0])]), value)
    return float(value[0])


def test_on_crowded_boards_inputs_stay_in_range_and_their_sum_fits_16_bits():
    random, active = Random(1), np.empty(features.MOST_ACTIVE, np.int64)
    rows = weights.load().rows.reshape(features.INPUTS, network.WIDE)
    for _ in range(3000):
        hand = sum(1 << 4 * (card // 4) for card in random.sample(range(52), random.randrange(6)))
        seen = packed(crowded(random).pawns, 1)
        table = PackedTable(seen, (hand, 5, 0, 5), 0, random.randrange(1, 13), 1)
        n = features.of_outcome(table, outs_at(table), active, features.of_turn(table, active, 0))
        assert n < features.MOST_ACTIVE // 2
        assert 0 <= active[:n].min() <= active[:n].max() < features.INPUTS
        assert np.abs(rows[active[:n]].sum(axis=0, dtype=np.int64)).max() < 2**15


@pytest.mark.parametrize(
    ("deal", "unseen", "held", "hidden", "wanted", "expected"),
    [
        (3, "4 9 9", 0, 1, A_FOUR, 7 + 2),  # A third of an out.
        (3, "A K K", 0, 1, ACE_OR_KING, 7 + 6),
        (3, "4 9 9", 0, 0, A_FOUR, 3),  # 5/13 of an out, from a fresh pack.
        (2, "5 9 9", 0, 3, A_FOUR, 0),
        (2, "5 9 9", A_FOUR, 0, A_FOUR | ACE_OR_KING, 15),
    ],
)
def test_a_grade_counts_the_outs_that_a_hand_may_hold(deal, unseen, held, hidden, wanted, expected):
    table = PackedTable(packed(board().pawns, 0), (0, 1, 1, 1), PACK - cards(unseen), deal, 0)
    assert grade(outs_at(table), held, hidden, wanted) == expected


def test_each_rank_has_a_bit_of_its_own():
    assert sorted(bit_of(rank) for rank in range(13)) == [1 << place for place in range(13)]


def test_a_pawn_is_safer_when_the_cards_that_would_hit_it_are_gone():
    seen, hand = packed(board("45", "40").pawns, 0), cards("2")
    ratings = [
        rating(PackedTable(seen, (hand, 1, 1, 1), PACK - hand - cards(unseen), 3, 0), seen)
        for unseen in ("5 5 5", "6 6 6")
    ]
    assert ratings[0] < ratings[1] - 0.1


def test_between_two_deals_all_seats_rate_alike():
    pawns, hand, pile = board("45,3", "40", "h4,50", "2").pawns, cards("2"), cards("A 9 9 K")
    ratings = [
        rating(
            PackedTable(packed(pawns, seat), (hand, 0, 0, 0), pile, 1, seat), packed(pawns, seat)
        )
        for seat in range(4)
    ]
    assert ratings[0] == -ratings[1] == ratings[2] == -ratings[3] > 0


def played_out(pawns, horizon):
    """For hearts, which has just spent its last card while the others have one each."""
    seen, mind = packed(pawns, 0), network.new_mind(weights.load())
    table, move = PackedTable(seen, (cards("2"), 1, 1, 1), 0, 1, 0), np.array([(*seen, cards("2"))])
    return play_out(mind, table, move, NO_CLUES, 1, 200, horizon)


@pytest.mark.parametrize(
    "position", [board("45,3", "40", "h4,50", "2"), board(HOME, "h4,h3,h2,10", "h4,h3,h2,28", HOME)]
)
def test_a_playout_into_the_next_deal_averages_its_last_turns_also_if_the_game_ends(position):
    each = [played_out(position.pawns, Horizon(1, turns)) for turns in (5, 6, 7, 8)]
    assert not np.array_equal(each[0], each[-1])
    assert played_out(position.pawns, Horizon(1, 8, 4)) == pytest.approx(np.mean(each, axis=0))


def test_the_weights_are_small_and_no_pickle():
    assert weights.SHIPPED.stat().st_size < 4_000_000
    assert np.isfinite(np.load(weights.SHIPPED, allow_pickle=False)).all()
