"""The season table, always worked out afresh from the evenings."""

from bisect import insort
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import floor
from typing import NamedTuple

from keezen.season.limits import MOST_EVENINGS
from keezen.season.results import EveningResults
from keezen.season.state import Club, Season
from keezen.tournament.standings import exact


class Cell(NamedTuple):
    """One member's evening. `points` is None if it brings none, or if they are `awaited`."""

    points: float | None
    dropped: bool
    awaited: bool
    excused: bool


class SeasonLine(NamedTuple):
    """`place` is None for somebody who has come too seldom. `cells` go with the columns."""

    place: int | None
    member: int
    total: float
    attended: int
    cells: tuple[Cell, ...]


class SeasonTable(NamedTuple):
    """`columns` are the evenings that count, by their position in the season, from 1."""

    season: Season
    columns: dict[int, EveningResults]
    lines: list[SeasonLine]

    @property
    def required(self) -> int:
        return _required(self.season, len(self.columns))

    @property
    def is_provisional(self) -> bool:
        return any(column.status == "provisional" for column in self.columns.values())


@dataclass
class _Scores:
    """One member's points so far. `played` ascends, and `excused` has the absences that earn."""

    played: list[float] = field(default_factory=list)
    excused: list[EveningResults] = field(default_factory=list)


def season_table(club: Club, season: Season, evenings: Sequence[EveningResults]) -> SeasonTable:
    """Members who share a place are in alphabetical order."""
    columns = {position: one for position, one in enumerate(evenings, 1) if one.counts}
    scores: dict[int, _Scores] = defaultdict(_Scores)
    for column in columns.values():
        _take_in(season, scores, column)
    places = _places(season, scores, len(columns))
    lines = [
        SeasonLine(
            places.get(member),
            member,
            _total(season, scores[member]),
            len(scores[member].played),
            _cells(season, list(columns.values()), member, scores[member]),
        )
        for member in club.labels
        if member in scores
    ]
    return SeasonTable(
        season, columns, sorted(lines, key=lambda line: (not line.place, -line.total))
    )


def places_through(table: SeasonTable, member: int) -> dict[int, int | None]:
    """The member's place in the table as it stood after each evening that counts."""
    scores: dict[int, _Scores] = defaultdict(_Scores)
    places = {}
    for held, (position, column) in enumerate(table.columns.items(), 1):
        _take_in(table.season, scores, column)
        places[position] = _places(table.season, scores, held).get(member)
    return places


def mean(points: Sequence[float]) -> float:
    """To two decimals, a half going up as in a spreadsheet. What looks equal is a tie."""
    return exact(floor(exact(100 * sum(points) / len(points)) + 0.5) / 100)


def _take_in(season: Season, scores: dict[int, _Scores], column: EveningResults) -> None:
    for member, result in column.results.items():
        insort(scores[member].played, result.points)
    for member in column.excused if season.excused else ():
        if len(scores[member].excused) < (season.most_excused or MOST_EVENINGS):
            scores[member].excused.append(column)


def _total(season: Season, scores: _Scores) -> float:
    counted = _with_excused(season, scores) if _excuses_count(season, scores) else scores.played
    return _worth(season, counted)


def _excuses_count(season: Season, scores: _Scores) -> bool:
    """Not where they lower an average, or it would pay to stay away without a word."""
    if not (scores.excused and scores.played):
        return bool(scores.excused)
    return _worth(season, _with_excused(season, scores)) >= _worth(season, scores.played)


def _with_excused(season: Season, scores: _Scores) -> list[float]:
    return sorted(scores.played + [season.excused] * len(scores.excused))


def _worth(season: Season, ascending: Sequence[float]) -> float:
    best = ascending[-season.best :] if season.best else ascending
    return mean(best) if season.counting == "average" else exact(sum(best))


def _required(season: Season, held: int) -> int:
    """Nobody is asked for more evenings than there have been, or a young season has no table."""
    return min(season.minimum, held)


def _places(season: Season, scores: Mapping[int, _Scores], held: int) -> dict[int, int]:
    required = max(1, _required(season, held))
    totals = {m: _total(season, own) for m, own in scores.items() if len(own.played) >= required}
    first_with: dict[float, int] = {}
    for place, total in enumerate(sorted(totals.values(), reverse=True), 1):
        first_with.setdefault(total, place)
    return {member: first_with[total] for member, total in totals.items()}


def _cells(
    season: Season, columns: Sequence[EveningResults], member: int, scores: _Scores
) -> tuple[Cell, ...]:
    """Of two equal evenings, an excused one is dropped first, and otherwise the later one."""
    played = {one: one.results[member].points for one in columns if member in one.results}
    points = played | dict.fromkeys(scores.excused, exact(season.excused))
    candidates = points if _excuses_count(season, scores) else played
    kept = sorted(candidates, key=points.__getitem__, reverse=True)[: season.best or None]
    dropped = points.keys() - kept
    excused = {one for one in columns if season.excused and member in one.excused}
    return tuple(
        Cell(points.get(one), one in dropped, member in one.awaited, one in excused)
        for one in columns
    )
