from collections import Counter
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from keezen import Game, make_bot
from keezen.bots import BOTS
from keezen.bots.arena import play_all, summary
from keezen.bots.baselines import lead
from keezen.bots.clues import clues_in
from keezen.bots.compiled import greedy, redeal
from keezen.bots.on_kernel import known_table
from keezen.kernel.board import packed
from keezen.kernel.table import RANK_NUMBERS, size
from tests.kernel.test_equal_to_rules import crowded
from tests.rules.setups import HOME, board, game_at
from tests.staging import with_other_hidden_cards

STRONG = ["casual", "club", "champion", "plain30"]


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


def guesses(view, count):
    """The hands of so many redeals in a row, from the viewer's side."""
    mind, clues = make_bot("champion")._mind, clues_in(view, view.seat)
    table = redeal.dealt_evenly(known_table(view, view.seat), 0, mind.moves)
    for key in range(count):
        table = redeal.redealt(mind, clues, table, key, 6)
        yield table.hands


@pytest.mark.parametrize("viewer", [0, 2, 3])
def test_the_champion_reads_that_someone_who_passed_up_a_hit_lacks_the_card(viewer):
    game = game_at(board("50", "45", "", "h4"), "8 9", "2 3", "6 6", "Q Q", turn=1)
    game.play("2:45-47")
    side, fives = (1 - viewer) % 4, Counter()
    for hands in guesses(game.view(viewer), 2000):
        fives.update({one: hands[one] >> 4 * RANK_NUMBERS["5"] & 15 for one in (1, 2, 3)})
    a_card = 2000 * 4 / 49  # Four fives lie among the 49 cards that the viewer has not seen.
    assert fives.pop(side) < 0.25 * a_card
    assert list(fives.values()) == pytest.approx([2 * a_card] * 2, rel=0.2)


def test_redeals_use_only_unseen_cards_also_when_no_stock_is_left():
    game, bot = Game(3), make_bot("club", 3)
    for _ in range(60):
        view = game.view(game.turn)
        known = known_table(view, view.seat)
        for hands in guesses(view, 10):
            assert (hands[0], *map(size, hands[1:])) == known.hands
            assert all((sum(hands) + known.pile) >> 4 * rank & 15 <= 4 for rank in range(13))
        game.play(bot.choose(view))


def test_greedy_measures_alike_on_the_kernel():
    random = Random(1)
    for _ in range(1000):
        position = crowded(random)
        assert greedy.lead(packed(position.pawns, 1)) == lead(position, 1)


@pytest.mark.parametrize("name", BOTS)
def test_a_view_off_turn_is_refused(name):
    with pytest.raises(ValueError, match="not on turn"):
        make_bot(name).choose(replace(Game(1).view(1), legal_moves=()))
