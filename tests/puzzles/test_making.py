from dataclasses import replace

import pytest

from keezen import Position
from keezen.bots import weights
from keezen.bots.compiled.network import new_mind
from keezen.puzzles.collection import from_json, shipped, to_json
from keezen.puzzles.making import Maker
from keezen.puzzles.own_mistakes import puzzle_about
from keezen.puzzles.puzzle import Problem
from keezen.puzzles.weighing import Scales
from keezen.rules.cards import Rank
from keezen.rules.move import FOLD, Move

# Hearts can hit a spades pawn that is nearly home with the 5.
HIT = Problem(Position.parse("7,30,w,w/12,w,w,w/w,w,w,w/w,w,w,w"), 0, (Rank.FIVE, Rank.NINE))


def test_shipped_puzzles_hold_on_fresh_redeals():
    mind = new_mind(weights.load())
    for puzzle in list(shipped().values())[::25]:
        runner_up = puzzle.answers[1]
        [loss] = (
            Scales(mind, puzzle.problem, "test").losses(puzzle.best, [runner_up.move], 48).values()
        )
        assert loss.cost > 0
        assert loss.cost == pytest.approx(runner_up.cost, abs=5 * loss.error + 0.002)


def test_a_seed_gives_the_same_puzzle_again_and_a_resumed_maker_does_not_find_it_twice():
    first = next(Maker(seed=1).puzzles_in(0))
    assert next(Maker(seed=1).puzzles_in(0)) == first
    assert next(Maker(1, [from_json(to_json(first))]).puzzles_in(0)).id != first.id


def test_an_own_mistake_becomes_a_puzzle_with_a_cost_for_every_move():
    played = Move.parse("9:7-16")
    puzzle = puzzle_about(HIT, played)
    assert (str(puzzle.best), puzzle.played) == ("5:7-12", played)
    assert puzzle.point[:3] == ("hit", 1, 12)
    assert not puzzle.answer_to(played).is_right
    assert len(puzzle.answers) == 4


def test_a_missed_win_is_a_puzzle_too():
    position = Position.parse("h4,h3,h2,62/14,h4,h3,h2/h4,h3,h2,h1/h4,h3,h2,h1")
    puzzle = puzzle_about(Problem(position, 0, (Rank.TWO, Rank.FOUR)), Move.parse("4:62-58"))
    assert (str(puzzle.best), puzzle.point.key) == ("2:62-h1", "win")


def test_the_best_move_a_slip_and_a_forced_move_make_no_puzzle():
    assert puzzle_about(HIT, Move.parse("5:7-12")) is None
    assert puzzle_about(HIT, FOLD) is None
    assert puzzle_about(replace(HIT, hand=(Rank.KING,)), Move.parse("K:w-0")) is None
