from collections import Counter
from copy import copy
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from keezen import Game, make_bot
from keezen.bots import BOTS, weights
from keezen.bots.arena import play_all, summary
from keezen.bots.baselines import lead
from keezen.bots.champion import rank_odds
from keezen.bots.compiled import features, greedy, redeal
from keezen.kernel.board import packed
from keezen.kernel.table import PACK, RANK_NUMBERS, PackedTable, new_scratch, size
from tests.kernel.test_equal_to_rules import crowded
from tests.rules.setups import HOME, board, game_at
from tests.staging import with_other_hidden_cards

STRONG = ["club", "champion", "plain30"]


@pytest.mark.parametrize("name", STRONG)
def test_the_hidden_cards_never_change_a_seeded_choice_and_no_choice_is_a_slip(name):
    game, random = Game(seed=2), Random(2)
    for turn in range(80):
        seat, twin = game.turn, copy(game)
        twin._state = with_other_hidden_cards(game._state, seat, random)
        move = make_bot(name, seed=turn).choose(game.view(seat))
        assert move == make_bot(name, seed=turn).choose(twin.view(seat))
        assert move in game.legal_moves()
        game.play(move)


@pytest.mark.parametrize("name", STRONG)
def test_a_win_that_is_there_is_taken_over_a_fat_hit(name):
    game = game_at(board("h4,h3,h2,62", "6,w", "h4,h3,h2,27", "32"), "2 4 7 J 9", "5", "5", "5")
    game.play(make_bot(name, seed=1).choose(game.view(0)))
    assert game.result.winner == "red"


@pytest.mark.parametrize("name", STRONG)
def test_a_thrown_card_is_the_one_that_is_walked(name):
    state = game_at(board("10,3", "20", HOME), "5 9", "2", "3", "6")._state
    assert make_bot(name, seed=1).choose(state.threw(state.hands[0][0]).view(0)).rank == "5"


@pytest.mark.slow
def test_club_beats_greedy_by_a_street():
    assert summary(list(play_all(["club", "greedy"], 100, seed=1, processes=1))).win_rate > 0.84


def test_the_champion_reads_that_someone_who_passed_up_a_hit_lacks_the_card():
    game = game_at(board("30", "25", "", "h4"), "8 9", "2 3", "6 6", "Q Q", turn=1)
    game.play("2:25-27")
    odds = rank_odds(make_bot("champion")._mind, game.view(2), 2).reshape(4, 13)[3]
    assert odds[RANK_NUMBERS["5"]] < 0.3 < odds[RANK_NUMBERS["J"]]


def test_redeals_use_only_unseen_cards_and_follow_the_odds():
    pile, own, scratch = 0x0000000444444, 0x3000000000000, new_scratch()
    known = PackedTable(packed(board().pawns, 0), (own, 2, 3, 0), pile, 2, 0)
    odds, held = np.ones(4 * 13, np.float32), Counter()
    odds[13 + 6] = 0.1
    for key in range(2000):
        hands = redeal.redealt(known, odds, key, scratch).hands
        assert list(map(size, hands)) == [3, 2, 3, 0]
        assert all((sum(hands) + pile) >> 4 * r & 15 <= PACK >> 4 * r & 15 for r in range(13))
        held.update({rank: hands[1] >> 4 * rank & 15 for rank in (6, 7)})
    assert held[6] / held[7] == pytest.approx(0.1, abs=0.04)


def test_on_crowded_boards_inputs_stay_in_range_and_greedy_measures_alike():
    random, active = Random(1), np.empty(features.MOST_ACTIVE, np.int64)
    for _ in range(3000):
        position = crowded(random)
        cards = random.sample(range(52), random.randrange(6))
        hand, seen = sum(1 << 4 * (card // 4) for card in cards), packed(position.pawns, 1)
        table = PackedTable(seen, (hand, 5, 0, 5), 0, random.randrange(1, 13), 1)
        n = features.of_outcome(table, seen, hand, active, features.of_turn(table, active, 0))
        assert n < features.MOST_ACTIVE // 2
        assert 0 <= active[:n].min() <= active[:n].max() < features.INPUTS
        assert greedy.lead(seen) == lead(position, 1)


def test_the_weights_are_small_and_no_pickle():
    assert weights.SHIPPED.stat().st_size < 2_000_000
    assert np.isfinite(np.load(weights.SHIPPED, allow_pickle=False)).all()


@pytest.mark.parametrize("name", BOTS)
def test_a_view_off_turn_is_refused(name):
    with pytest.raises(ValueError, match="not on turn"):
        make_bot(name).choose(replace(Game(1).view(1), legal_moves=()))
