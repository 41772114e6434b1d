from statistics import mean, stdev

import pytest

from keezen import Move
from keezen.bots import weights
from keezen.bots.compiled.network import new_mind
from keezen.coach.decision import Decision
from tests.coach.positions import hearts_on_turn

OPEN_GAME = "h4,40,5,w/h4,45,20,w/h4,60,35,w/h4,25,50,w"


def decision(position, hand, played, seed=0):
    view = hearts_on_turn(position, hand)
    return Decision(new_mind(weights.load()), view, Move.parse(played), seed)


def test_a_forced_move_has_no_challenger_however_it_is_written():
    position = "h4,h3,61,12/16,w,w,w/w,w,w,w/w,w,w,w"
    for played in ("7:61-h2,12-15", "7:12-15,61-h2"):
        assert decision(position, "7", played).challenger() is None


def test_a_win_that_is_there_is_the_best_move():
    position = "h4,h3,h2,h1/h4,h3,h2,14/h4,h3,h2,30/h4,h3,h2,h1"
    assert decision(position, "2 4", "2:30-h1").challenger() is None
    missed = decision(position, "2 4", "4:30-26")
    assert str(missed.challenger()) == "2:30-h1"
    assert missed.loss(Move.parse("2:30-h1"), 128).cost > 0.2


def test_a_move_costs_nothing_against_itself_because_the_redeals_are_paired():
    assert decision(OPEN_GAME, "5 9 2", "5:5-10").loss(Move.parse("5:5-10"), 128) == (0, 0)


def test_the_standard_error_is_the_spread_between_estimates():
    better = Move.parse("5:40-45")
    losses = [decision(OPEN_GAME, "5 9 2", "5:5-10", seed).loss(better, 128) for seed in range(60)]
    spread = stdev(loss.cost for loss in losses)
    assert mean(loss.error for loss in losses) == pytest.approx(spread, rel=0.3)
