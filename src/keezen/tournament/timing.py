"""The clock of the current round. Each event names the round that it is meant for."""

from dataclasses import replace
from typing import ClassVar

from keezen.clock import Clock
from keezen.refusal import RefusalError
from keezen.tournament.settings import SETTINGS
from keezen.tournament.state import Phase, Tournament, TournamentEvent


class ClockEvent(TournamentEvent):
    phases: ClassVar[tuple[Phase, ...]]
    number: int

    def decide(self, tournament: Tournament) -> None:
        round_ = tournament.round(self.number)
        if round_ is not tournament.current or round_.phase not in self.phases:
            raise RefusalError("stale", "clock-changed")

    def setting(self, tournament: Tournament, clock: Clock, *, rung: bool = False) -> Tournament:
        return tournament.with_round(replace(tournament.rounds[-1], clock=clock, rung=rung))


class ClockStarted(ClockEvent, kind="start"):
    phases = ("waiting", "paused")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        clock, fresh = tournament.rounds[-1].clock, Clock(at + 60 * tournament.settings.minutes)
        return self.setting(tournament, clock.resumed(at) if clock else fresh)


class ClockPaused(ClockEvent, kind="pause"):
    phases = ("running",)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.setting(tournament, (tournament.rounds[-1].clock or Clock()).paused(at))


class TimeAdded(ClockEvent, kind="add-time"):
    """After the bell, this sets the clock going again."""

    phases = ("running", "paused", "rung")
    minutes: float

    def decide(self, tournament: Tournament) -> None:
        super().decide(tournament)
        SETTINGS["minutes"].check(self.minutes)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.rounds[-1]
        clock = round_.clock if round_.clock and not round_.rung else Clock(at)
        return self.setting(tournament, clock.extended(at, 60 * self.minutes))


class BellRung(ClockEvent, kind="ring"):
    phases = ("running", "paused")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.setting(tournament, Clock(at, at), rung=True)


class TimeRanOut(BellRung, kind="time-up"):
    """The bell that the server rings by itself."""


def seconds_left(tournament: Tournament, now: float) -> float:
    clock = tournament.current.clock if tournament.current else None
    return (clock.remaining(now) or 0) if clock else 60 * tournament.settings.minutes
