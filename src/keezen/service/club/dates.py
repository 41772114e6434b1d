"""The dates of evenings. A date is ISO text, as in a tournament's settings, or empty."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Literal, TypeAlias

from keezen.season.evenings import require_date
from keezen.season.state import Evening

Rhythm: TypeAlias = Literal["weekly", "fortnightly", "four-weekly", "monthly"]

_WEEK = timedelta(weeks=1)
_WEEKS_APART = {"weekly": 1, "fortnightly": 2, "four-weekly": 4}


def checked_date(typed: str) -> date:
    require_date(typed)
    return date.fromisoformat(typed)


def repeated(first: date, rhythm: Rhythm, until: date) -> Iterator[date]:
    """Monthly keeps to the weekday: the second Friday, say. A fifth one becomes the last."""
    for weeks in range((until - first).days // _WEEK.days + 1):
        day = first + weeks * _WEEK
        if _is_monthly(first, day) if rhythm == "monthly" else weeks % _WEEKS_APART[rhythm] == 0:
            yield day


def by_date(evenings: Iterable[Evening], date_of: Callable[[Evening], str]) -> list[Evening]:
    """Those without a date keep their order, and stand on the day that they were begun."""
    days: dict[Evening, str] = {}
    latest = 0.0
    for evening in evenings:
        days[evening] = date_of(evening)
        if not days[evening]:
            # A laptop's clock may have been put back between two evenings.
            latest = max(latest, evening.opened_at)
            days[evening] = datetime.fromtimestamp(latest, UTC).date().isoformat()
    return sorted(days, key=days.__getitem__)


def _is_monthly(first: date, day: date) -> bool:
    is_last = (day + _WEEK).month != day.month
    return _week_of(day) == _week_of(first) or (is_last and _week_of(day) < _week_of(first))


def _week_of(day: date) -> int:
    return (day.day - 1) // _WEEK.days
