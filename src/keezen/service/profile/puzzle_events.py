"""A profile's puzzles. A verdict is stored as it was given, so new puzzles cannot change it."""

from dataclasses import replace

from keezen.puzzles.progress import Progress, Verdict
from keezen.service.profile.events import ProfileEvent
from keezen.service.profile.state import Profile


class PuzzleTried(ProfileEvent, kind="puzzle-tried"):
    """Without a move, the solution was asked for."""

    series: str
    task: str
    verdict: Verdict
    move: str | None = None

    def apply(self, profile: Profile, at: float) -> Profile:
        progress = profile.puzzles.after(self.series, self.task, self.move, self.verdict)
        return replace(profile, puzzles=progress)


class PuzzlesTakenIn(ProfileEvent, kind="puzzles-taken-in"):
    packed_in = "progress"
    progress: Progress

    def apply(self, profile: Profile, at: float) -> Profile:
        return replace(profile, puzzles=profile.puzzles.joined(self.progress))
