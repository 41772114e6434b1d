"""What one player has tried: the streak of days, and a level that follows their results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Literal, TypeAlias

from keezen.puzzles.collection import LEVELS, THEMES

DAILY, MIXED, MISTAKES = "today", "mixed", "mistakes"
PRACTICE = (*THEMES, MIXED)
SERIES = (DAILY, *PRACTICE, MISTAKES)

Verdict: TypeAlias = Literal["missed", "solved", "shown"]

# A miss weighs twice as much, so the level settles where two puzzles in three go right at once.
_UP, _DOWN = 0.5, -1.0
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Attempt:
    """`misses` are the different wrong moves, the latest last. `verdict` is on the latest try."""

    misses: tuple[str, ...] = ()
    verdict: Verdict | None = None
    found: str | None = None

    @property
    def is_over(self) -> bool:
        return self.verdict in ("solved", "shown")

    def after(self, move: str | None, verdict: Verdict) -> "Attempt":
        if verdict == "missed" and move:
            return Attempt((*(miss for miss in self.misses if miss != move), move), verdict)
        return Attempt(self.misses, verdict, move)


@dataclass(frozen=True, slots=True)
class Progress:
    """`attempts` are by task, the latest last. A task is a date, a puzzle's id or an own move."""

    attempts: Mapping[str, Attempt] = field(default_factory=dict)
    skills: Mapping[str, float] = field(default_factory=dict)

    def attempt_at(self, task: str) -> Attempt:
        return self.attempts.get(task, Attempt())

    def under_way(self, series: str, task: str) -> Attempt:
        """The day's puzzle is played once. Any other begins afresh when it comes up again."""
        attempt = self.attempt_at(task)
        return Attempt() if attempt.is_over and series != DAILY else attempt

    def after(self, series: str, task: str, move: str | None, verdict: Verdict) -> "Progress":
        attempt = self.under_way(series, task)
        if attempt.is_over:
            return self
        skills = dict(self.skills)
        if series in PRACTICE and task not in self.attempts:
            skill = skills.get(series, LEVELS[0]) + (_UP if verdict == "solved" else _DOWN)
            skills[series] = min(max(skill, LEVELS[0]), LEVELS[-1])
        others = dict(self.attempts)
        others.pop(task, None)
        return Progress(others | {task: attempt.after(move, verdict)}, skills)

    def joined(self, other: "Progress") -> "Progress":
        """One person's progress on two devices. What was solved on either stays solved."""
        solved = {task: one for task, one in other.attempts.items() if one.verdict == "solved"}
        skills = {**other.skills, **self.skills}
        return Progress(
            {**other.attempts, **self.attempts, **solved},
            {series: max(skill, other.skills.get(series, 0)) for series, skill in skills.items()},
        )

    def level(self, series: str) -> int:
        return int(self.skills.get(series, LEVELS[0]))

    def streak(self, today: date) -> int:
        """Days in a row on which the puzzle was solved. Today breaks it only once it is over."""
        day = today if self.attempt_at(today.isoformat()).is_over else today - _DAY
        days = 0
        while self.attempt_at(day.isoformat()).verdict == "solved":
            day, days = day - _DAY, days + 1
        return days
