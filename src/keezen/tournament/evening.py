"""The events that concern a tournament as a whole: its settings, and what the hall is shown."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from keezen.refusal import RefusalError
from keezen.tournament.draft import refitted, resized
from keezen.tournament.formats import FORMATS
from keezen.tournament.limits import LONGEST_ANNOUNCEMENT, LONGEST_BREAK
from keezen.tournament.settings import SCORING, SETTINGS, Value
from keezen.tournament.state import Announcement, Tournament, TournamentEvent
from keezen.tournament.venues import with_new_venue
from keezen.tournament.waiting_list import moved_up


class SettingsChanged(TournamentEvent, kind="set-up"):
    """A setting that is left out, or None, stays as it was."""

    packed_in = "values"
    values: Mapping[str, Value | None]

    @property
    def given(self) -> dict[str, Any]:
        return {name: self.values[name] for name in SETTINGS if self.values.get(name) is not None}

    def decide(self, tournament: Tournament) -> None:
        for name in self.values.keys() - SETTINGS.keys():
            raise RefusalError("malformed", "malformed", detail=f"{name[:40]!a}: no such setting")
        for name, value in self.given.items():
            SETTINGS[name].check(value)
        settings, drawn = replace(tournament.settings, **self.given), len(tournament.scored_rounds)
        if tournament.final and settings.rounds != tournament.settings.rounds:
            raise RefusalError("stale", "final-stands")
        if settings.rounds < drawn:
            raise RefusalError("malformed", "rounds-drawn", drawn=drawn)
        if settings.format != tournament.settings.format and tournament.players:
            raise RefusalError("too-late", "format-fixed")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        settings = replace(tournament.settings, **self.given)
        if settings.draw not in (methods := FORMATS[settings.format].methods):
            settings = replace(settings, draw=methods[0])
        draft = tournament.draft if len(tournament.rounds) < settings.rounds else None
        changed = moved_up(replace(tournament, settings=settings, draft=draft))
        changed = resized(changed) if changed.present == tournament.present else refitted(changed)
        return changed if settings.venue == tournament.settings.venue else with_new_venue(changed)


class ScoringChanged(SettingsChanged, kind="score"):
    """The settings that say what a result is worth are stored under a name of their own."""


def setting(values: Mapping[str, Any]) -> list[SettingsChanged]:
    scoring = {name: value for name, value in values.items() if name in SCORING}
    others = {name: value for name, value in values.items() if name not in SCORING}
    return [SettingsChanged(others), ScoringChanged(scoring)]


class Locked(TournamentEvent, kind="lock"):
    token: str

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return replace(tournament, token=self.token)


class SignUpSwitched(TournamentEvent, kind="open-sign-up"):
    on: bool

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return replace(tournament, sign_up=self.on)


class Announced(TournamentEvent, kind="announce"):
    text: str

    def decide(self, tournament: Tournament) -> None:
        if len(self.text) > LONGEST_ANNOUNCEMENT:
            raise RefusalError("malformed", "long-announcement", limit=LONGEST_ANNOUNCEMENT)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.next_round if tournament.draft else len(tournament.rounds)
        return replace(tournament, announced=Announcement(self.text, round_, tournament.closed))


class BreakCalled(TournamentEvent, kind="call-break"):
    """A countdown for the hall, which leaves the round's clock alone. No minutes end it."""

    minutes: float | None

    def decide(self, tournament: Tournament) -> None:
        if self.minutes is not None and not 0 < self.minutes <= LONGEST_BREAK:
            raise RefusalError("malformed", "break-range", limit=LONGEST_BREAK)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return replace(tournament, break_ends_at=self.minutes and at + 60 * self.minutes)


class SeatingShown(TournamentEvent, kind="show-seating"):
    """On the beamer, until the clock is started or there is a new round."""

    on: bool

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return replace(tournament, shows_seating=self.on)


class SecrecySwitched(TournamentEvent, kind="hide-standings"):
    on: bool

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return replace(tournament, hidden=self.on)


class DeletionBegun(TournamentEvent, kind="delete"):
    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return replace(tournament, deleted=True)
