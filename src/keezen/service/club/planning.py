"""Putting evenings on a club's calendar, and taking them off."""

from datetime import timedelta
from itertools import islice

from keezen.refusal import RefusalError
from keezen.season.evenings import EveningRemoved
from keezen.season.limits import MOST_EVENINGS
from keezen.season.planning import EveningPlanned, StartTakenBack
from keezen.season.state import Club
from keezen.service.club.commands import Events
from keezen.service.club.dates import Rhythm, checked_date, repeated
from keezen.service.club.history import ClubHistory

# The organiser's today may be the server's yesterday or tomorrow.
OTHER_ZONE = timedelta(days=1)


def plan(
    history: ClubHistory, season: int, first: str, rhythm: Rhythm | None, until: str
) -> Events:
    """A day that has an evening is passed over, so that asking twice plans nothing twice."""
    club, start = history.club, checked_date(first)
    if start < history.today - OTHER_ZONE:
        raise RefusalError("malformed", "planned-in-past")
    days = [start]
    if rhythm:
        if not until or (last := checked_date(until)) < start:
            raise RefusalError("malformed", "planned-until")
        days = list(islice(repeated(start, rhythm, last), MOST_EVENINGS + 1))
    if len(days) > MOST_EVENINGS:
        raise RefusalError("malformed", "many-planned", limit=MOST_EVENINGS)
    taken = set(map(history.date_of, club.evenings))
    free = [day.isoformat() for day in days if day.isoformat() not in taken]
    if not free:
        raise RefusalError("stale", "days-taken" if days[1:] else "day-taken")
    return [EveningPlanned(n, season, day) for n, day in enumerate(free, club.last_evening + 1)]


def take_back_start(history: ClubHistory, number: int) -> Events:
    evening = history.club.evening(number)
    tournament = history.tournament(evening)
    if tournament and any(one.result for round_ in tournament.rounds for one in round_.reports):
        raise RefusalError("too-late", "evening-has-results")
    return [StartTakenBack(number, history.date_of(evening))]


def clear(club: Club, season: int) -> Events:
    return [EveningRemoved(one.number) for one in club.evenings_in(season) if one.is_planned]
