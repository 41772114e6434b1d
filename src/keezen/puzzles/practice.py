"""Which puzzle a player gets next, when they practise a theme."""

from datetime import date, timedelta
from random import Random

from keezen.puzzles.collection import of_day, shipped
from keezen.puzzles.progress import MIXED, Progress
from keezen.puzzles.puzzle import Puzzle

# Practice must not give away today's puzzle, or one that is still fresh in mind when its day comes.
_DAYS_SPARED = 14


def puzzles_of(series: str) -> list[Puzzle]:
    return [puzzle for puzzle in shipped().values() if series in (MIXED, puzzle.theme)]


def next_puzzle(series: str, progress: Progress, today: date, player: str) -> Puzzle:
    """One that was begun; or else a new one, as near the level as can be; or else the oldest.

    It stays the same until the player tries something, so a reload does not change it.
    """
    spared = {of_day(today + timedelta(days=days)).id for days in range(_DAYS_SPARED)}
    when_tried = {task: when for when, task in enumerate(progress.attempts, start=1)}
    level, random = progress.level(series), Random(f"{player} {len(progress.attempts)}")
    return min(
        (puzzle for puzzle in puzzles_of(series) if puzzle.id not in spared),
        key=lambda puzzle: (
            progress.attempt_at(puzzle.id).verdict != "missed",
            when_tried.get(puzzle.id, 0),
            abs(puzzle.level - level),
            random.random(),
        ),
    )
