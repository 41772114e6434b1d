"""The clock of the current round. Each change names the round that it is meant for."""

from dataclasses import replace

from keezen.clock import Clock
from keezen.refusal import RefusalError
from keezen.tournament.limits import MOST_MINUTES
from keezen.tournament.state import Round, Tournament


def start(tournament: Tournament, number: int, now: float) -> Tournament:
    """Start, or go on after a pause."""
    round_ = _current(tournament, number, "waiting", "paused")
    fresh = Clock(now + 60 * tournament.settings.minutes)
    return _with(tournament, round_, round_.clock.resumed(now) if round_.clock else fresh)


def pause(tournament: Tournament, number: int, now: float) -> Tournament:
    round_ = _current(tournament, number, "running")
    assert round_.clock
    return _with(tournament, round_, round_.clock.paused(now))


def add_time(tournament: Tournament, number: int, minutes: float, now: float) -> Tournament:
    """After the bell, this sets the clock going again."""
    round_ = _current(tournament, number, "running", "paused", "rung")
    assert round_.clock
    if not 0 < minutes <= MOST_MINUTES:
        raise RefusalError("malformed", "minutes", limit=MOST_MINUTES)
    clock = Clock(now) if round_.rung else round_.clock
    return _with(tournament, round_, clock.extended(now, 60 * minutes))


def ring(tournament: Tournament, number: int, now: float) -> Tournament:
    round_ = _current(tournament, number, "running", "paused")
    return _with(tournament, round_, Clock(now, now), rung=True)


def seconds_left(tournament: Tournament, now: float) -> float:
    clock = tournament.current.clock if tournament.current else None
    return (clock.remaining(now) or 0) if clock else 60 * tournament.settings.minutes


def _current(tournament: Tournament, number: int, *phases: str) -> Round:
    round_ = tournament.round(number)
    if round_ is not tournament.current or round_.phase not in phases:
        raise RefusalError("stale", "clock-changed")
    return round_


def _with(tournament: Tournament, round_: Round, clock: Clock, *, rung: bool = False) -> Tournament:
    changed = replace(round_, clock=clock, rung=rung)
    return replace(tournament, rounds=tournament.rounds_with(changed))
