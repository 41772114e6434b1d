"""The last step in making the collection: a level for each puzzle, and the order of the days."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp
from random import Random

from keezen.bots.baselines import lead
from keezen.puzzles.collection import LEVELS, THEMES
from keezen.puzzles.puzzle import Puzzle

# To a hasty player, a move that gains this many steps more looks e times as good.
_STEPS_THAT_SHOW = 12


def arranged(puzzles: Sequence[Puzzle], seed: int) -> list[Puzzle]:
    by_theme = ([one for one in puzzles if one.theme == theme] for theme in THEMES)
    levelled = [puzzle for group in by_theme for puzzle in _with_levels(group)]
    return Random(seed).sample(levelled, len(levelled))


def _with_levels(puzzles: list[Puzzle]) -> list[Puzzle]:
    ranked = sorted(puzzles, key=_chance_in_haste, reverse=True)
    return [
        replace(puzzle, level=LEVELS[place * len(LEVELS) // len(ranked)])
        for place, puzzle in enumerate(ranked)
    ]


def _chance_in_haste(puzzle: Puzzle) -> float:
    """That the move is found by somebody who leans towards whatever gains the most steps."""
    position, seat = puzzle.problem.position, puzzle.problem.seat
    leads = [lead(position.after(seat, answer.move), seat) for answer in puzzle.answers]
    return 1 / sum(exp((other - leads[0]) / _STEPS_THAT_SHOW) for other in leads)
