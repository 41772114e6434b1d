from collections import Counter

import pytest

from keezen import Game, make_bot
from keezen.bots.baselines import lead
from tests.rules.setups import board, game_at


def picks(name, game, times=300):
    bot = make_bot(name, seed=1)
    return Counter(str(bot.choose(game.view(game.turn))) for _ in range(times))


def play(names, seed):
    game, turns = Game(seed), 0
    bots = [make_bot(name, seed + seat) for seat, name in enumerate(names)]
    while not game.is_over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
        turns += 1
    return game.result, turns


def test_random_picks_evenly():
    counts = picks("random", game_at(board("5"), "2 2 3 K"))
    assert len(counts) == 3
    assert min(counts.values()) > 75


def test_a_pawn_is_worth_nothing_waiting_sixteen_plus_its_steps_or_96_and_more_at_home():
    assert lead(board("h4,h1,5", "16", "", "47"), 0) == 99 + 96 + 21 - 16 - 79


def test_greedy_takes_the_largest_lead_and_breaks_ties_at_random():
    assert set(picks("greedy", game_at(board("5", "7"), "2 Q K"))) == {"2:5-7"}
    assert set(picks("greedy", game_at(board("20,5"), "2 3"))) == {"3:20-23", "3:5-8"}


@pytest.mark.slow
def test_random_games_last_about_383_turns():
    turns = [play(["random"] * 4, seed)[1] for seed in range(60)]
    assert sum(turns) / len(turns) == pytest.approx(383, abs=35)


@pytest.mark.slow
def test_greedy_nearly_always_beats_random():
    winners = [play(["greedy", "random"] * 2, seed)[0].winner for seed in range(50)]
    assert winners.count("red") >= 46


def test_an_unknown_bot_or_a_view_off_turn_is_refused():
    with pytest.raises(ValueError, match="choose from random, greedy"):
        make_bot("clever")
    with pytest.raises(ValueError, match="not on turn"):
        make_bot("greedy").choose(Game(1).view(0))
