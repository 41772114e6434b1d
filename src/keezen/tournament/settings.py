"""The organiser's settings, and what the hall is shown."""

from dataclasses import replace
from typing import Any, Literal

from keezen.names import checked_name, tidy
from keezen.refusal import RefusalError
from keezen.rules.scoring import Scoring
from keezen.tournament.limits import (
    LONGEST_ANNOUNCEMENT,
    LONGEST_NAME,
    MOST_MINUTES,
    MOST_POINTS,
    MOST_ROUNDS,
    PATIENCE,
)
from keezen.tournament.state import Format, Method, Settings, StandIn, Tournament, Venue
from keezen.tournament.venues import revenued

# A pair that sits out gets what it would get against a pair that stays away.
CHAMPIONSHIP = Settings(
    format="pairs",
    rounds=5,
    minutes=50,
    scoring=Scoring(per_pawn=2, first_home=0, win=10, joker=26),
)


def set_up(
    tournament: Tournament,
    name: str | None = None,
    rounds: int | None = None,
    minutes: float | None = None,
    draw: Method | None = None,
    tie_breaks: bool | None = None,
    format: Format | None = None,
    venue: Venue | None = None,
    stand_in: StandIn | None = None,
    patience: float | None = None,
) -> Tournament:
    """What is left out stays as it was."""
    drawn = len(tournament.rounds)
    if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        raise RefusalError("malformed", "rounds", limit=MOST_ROUNDS)
    if rounds is not None and rounds < drawn:
        raise RefusalError("malformed", "rounds-drawn", drawn=drawn)
    if minutes is not None and not 0 < minutes <= MOST_MINUTES:
        raise RefusalError("malformed", "minutes", limit=MOST_MINUTES)
    if patience is not None and not PATIENCE[0] <= patience <= PATIENCE[1]:
        raise RefusalError("malformed", "patience", least=PATIENCE[0], limit=PATIENCE[1])
    if format not in (None, tournament.settings.format) and tournament.players:
        raise RefusalError("too-late", "format-fixed")
    name = None if name is None else checked_name(name, LONGEST_NAME)
    changes = _given(name=name, rounds=rounds, minutes=minutes, draw=draw, tie_breaks=tie_breaks)
    changes |= _given(format=format, venue=venue, stand_in=stand_in, patience=patience)
    settings = replace(tournament.settings, **changes)
    if settings.pairs and settings.draw == "real":
        settings = replace(settings, draw="cards")
    draft = tournament.draft if drawn < settings.rounds else None
    changed = replace(tournament, settings=settings, draft=draft)
    return changed if settings.venue == tournament.settings.venue else revenued(changed)


def score(
    tournament: Tournament,
    per_pawn: float | None = None,
    first_home: float | None = None,
    win: float | None = None,
    joker: float | None = None,
    pawns: Literal["own", "team"] | None = None,
) -> Tournament:
    values = _given(per_pawn=per_pawn, first_home=first_home, win=win, joker=joker)
    if not all(0 <= value <= MOST_POINTS for value in values.values()):
        raise RefusalError("malformed", "points", limit=MOST_POINTS)
    scoring = replace(tournament.settings.scoring, **values, **_given(pawns=pawns))
    return replace(tournament, settings=replace(tournament.settings, scoring=scoring))


def lock(tournament: Tournament, token: str) -> Tournament:
    return replace(tournament, token=token)


def open_sign_up(tournament: Tournament, on: bool) -> Tournament:
    return replace(tournament, sign_up=on)


def announce(tournament: Tournament, text: str) -> Tournament:
    if len(text) > LONGEST_ANNOUNCEMENT:
        raise RefusalError("malformed", "long-announcement", limit=LONGEST_ANNOUNCEMENT)
    return replace(tournament, announcement=tidy(text))


def hide_standings(tournament: Tournament, on: bool) -> Tournament:
    return replace(tournament, hidden=on)


def close(tournament: Tournament, on: bool) -> Tournament:
    if on and not tournament.rounds:
        raise RefusalError("stale", "nothing-played")
    return replace(tournament, closed=on)


def _given(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
