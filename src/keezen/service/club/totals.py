"""The form on which an evening is typed in as one total for each member."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from keezen.refusal import RefusalError
from keezen.season.evenings import EveningDescribed
from keezen.season.excuses import ExcuseSwitched
from keezen.season.planning import EveningPlanned
from keezen.season.state import Club, ClubEvent, Evening, Season
from keezen.season.totals import TotalsEntered
from keezen.service.club.commands import Events
from keezen.service.club.dates import checked_date
from keezen.service.club.history import ClubHistory
from keezen.service.club.planning import OTHER_ZONE
from keezen.service.club.points import NUMBER, points_in

_ABSENT = "-|–|"
# For "afgemeld" and "excused".
_EXCUSED = "[aAeE]"


class TypedTotals(NamedTuple):
    """`evening` is 0 for a new one, and `same_day` lets that share its date with another."""

    season: int
    evening: int
    date: str
    name: str
    boxes: Mapping[int, str]
    version: int = 0
    same_day: bool = False


def box_pattern(season: Season) -> str:
    """What a box may hold, as a regular expression that a browser reads alike."""
    return rf"\s*(?:{NUMBER}|{_ABSENT}{f'|{_EXCUSED}' if season.excused else ''})\s*"


def enter(history: ClubHistory, typed: TypedTotals) -> Events:
    club = history.club
    if checked_date(typed.date) > history.today + OTHER_ZONE:
        raise RefusalError("malformed", "totals-in-future")
    season = club.season(club.evening(typed.evening).season if typed.evening else typed.season)
    totals, excused = _read(club, season, typed.boxes)
    first: ClubEvent
    if evening := _existing(history, typed):
        number, entries, was_excused = evening.number, evening.totals, club.people(evening.excused)
        name = typed.name if typed.evening else typed.name or evening.name
        first = EveningDescribed(number, typed.date, name)
    else:
        number, entries, was_excused = club.last_evening + 1, {}, set()
        first = EveningPlanned(number, season.number, typed.date, typed.name)
    # A total stays with the entry that had it, so that a merge can still be undone.
    entry_of = {club.person_of.get(entry): entry for entry in entries}
    # Only a form that showed an excuse can take it away.
    shown = was_excused & typed.boxes.keys() if typed.evening and season.excused else set()
    return [
        first,
        TotalsEntered(
            number, {entry_of.get(member, member): one for member, one in totals.items()}
        ),
        *(ExcuseSwitched(number, member, True) for member in sorted(excused - was_excused)),
        *(ExcuseSwitched(number, member, False) for member in sorted(shown - excused)),
    ]


def _read(
    club: Club, season: Season, boxes: Mapping[int, str]
) -> tuple[dict[int, float], set[int]]:
    totals, excused = {}, set()
    for member, typed in boxes.items():
        if re.fullmatch(_ABSENT, typed := typed.strip()):
            continue
        name = club.labels[club.person(member).number]
        if season.excused and re.fullmatch(_EXCUSED, typed):
            excused.add(member)
        elif (points := points_in(typed)) is not None:
            totals[member] = points
        else:
            raise RefusalError("malformed", "not-a-total", name=name, typed=typed[:20])
    return totals, excused


def _existing(history: ClubHistory, typed: TypedTotals) -> Evening | None:
    """The evening that the form is about, or the one that was planned for its date."""
    club = history.club
    if typed.evening:
        evening = club.evening(typed.evening)
        if evening.version != typed.version and not evening.tournament:
            raise RefusalError("stale", "totals-changed")
        return evening
    that_day = [one for one in club.evenings_in(typed.season) if history.date_of(one) == typed.date]
    planned = next((one for one in that_day if one.is_planned), None)
    if that_day and not (planned or typed.same_day):
        raise RefusalError("namesake", "second-that-day")
    return planned
