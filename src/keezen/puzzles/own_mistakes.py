"""A move from somebody's own game, as a puzzle."""

from dataclasses import replace

from keezen.bots import weights
from keezen.bots.compiled.network import new_mind
from keezen.coach.review import SMALLEST_COST, STANDARD_ERRORS
from keezen.puzzles.making import puzzle_from
from keezen.puzzles.points import point_of
from keezen.puzzles.puzzle import Problem, Puzzle
from keezen.puzzles.weighing import Scales
from keezen.rules.move import Move

_TABLES_TO_CHOOSE, _TABLES_TO_CONFIRM = 24, 64


def puzzle_about(problem: Problem, played: Move) -> Puzzle | None:
    """None for a slip, and for a mistake that shows only to somebody who has counted the cards.

    The same move always gives the same puzzle, so it need not be stored.
    """
    listed = problem.listed(played)
    scales = Scales(new_mind(weights.load()), problem)
    if listed is None or len(scales.moves) == 1:
        return None
    rough = scales.losses(listed, scales.moves, _TABLES_TO_CHOOSE)
    best = min(scales.moves, key=lambda move: (move not in scales.winning, rough[move]))
    others = [move for move in scales.moves if move != best]
    losses = scales.losses(best, others, _TABLES_TO_CONFIRM)
    if best == listed:
        return None
    if losses[listed].cost < max(SMALLEST_COST, STANDARD_ERRORS * losses[listed].error):
        return None
    puzzle = puzzle_from(problem, best, losses)
    return replace(puzzle, point=point_of(problem, best, listed), theme=None, played=listed)
