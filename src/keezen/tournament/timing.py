"""The clock of the current round. Each event names the round that it is meant for."""

from dataclasses import replace
from typing import ClassVar

from keezen.clock import Clock
from keezen.refusal import RefusalError
from keezen.tournament.rounds import Phase, Report
from keezen.tournament.settings import SETTINGS
from keezen.tournament.state import Tournament, TournamentEvent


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
        at_play = replace(tournament, break_ends_at=None, shows_seating=False)
        return self.setting(at_play, clock.resumed(at) if clock else fresh)


class ClockReset(ClockEvent, kind="reset"):
    """As if it had never been started. Online games are dropped, and will be dealt anew."""

    phases = ("running", "paused", "rung")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.rounds[-1]
        reports = tuple(
            one if one.stood_in is None else Report(version=one.version + 1)
            for one in round_.reports
        )
        fresh = replace(
            round_,
            clock=None,
            rung=False,
            reports=reports,
            substitutions=tuple(one for one in round_.substitutions if not one.no_show),
            attempt=round_.attempt + 1,
            opened=frozenset(),
            told=None,
        )
        return tournament.with_round(fresh)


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


def seconds_of_break(tournament: Tournament, now: float) -> float:
    return max(0, (tournament.break_ends_at or now) - now)
