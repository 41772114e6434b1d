"""Points and places, always worked out afresh from the confirmed results."""

from functools import lru_cache
from typing import Literal, NamedTuple

from keezen.rules.board import SEATS, team_of
from keezen.rules.scoring import Result, Scoring, explain
from keezen.tournament.limits import MOST_PLAYERS
from keezen.tournament.state import Round, Settings, Tournament

_PODIUM = 3


class Score(NamedTuple):
    """One player's round."""

    kind: Literal["played", "joker", "missed", "open"]
    points: float = 0
    pawns: int = 0
    won: bool = False


class Standing(NamedTuple):
    place: int
    player: int
    points: float
    wins: int
    pawns: int
    jokers: int
    rounds: tuple[Score, ...]

    @property
    def points_by_round(self) -> list[float | None]:
        """None where the result is not in."""
        return [None if score.kind == "open" else score.points for score in self.rounds]


_MISSED, _OPEN = Score("missed"), Score("open")


@lru_cache(maxsize=16)
def standings(tournament: Tournament) -> tuple[Standing, ...]:
    """Players who share a place are in alphabetical order."""
    settings = tournament.settings
    by_round = [scores_in(round_, settings) for round_ in tournament.rounds]
    lines = [
        _totals(player, tuple(scores.get(player, _MISSED) for scores in by_round))
        for player in tournament.labels
    ]

    def merit(line: Standing) -> tuple[float, ...]:
        return (line.points, line.wins, line.pawns) if settings.tie_breaks else (line.points,)

    places: dict[tuple[float, ...], int] = {}
    return tuple(
        line._replace(place=places.setdefault(merit(line), place))
        for place, line in enumerate(sorted(lines, key=merit, reverse=True), 1)
    )


def podium(tournament: Tournament) -> list[Standing]:
    return [
        line
        for line in standings(tournament)
        if line.place <= _PODIUM and line.player in tournament.have_played
    ]


def booby_prize(tournament: Tournament) -> list[Standing]:
    """Last of those who missed the fewest rounds: going home early earns no poedelprijs."""

    def misery(line: Standing) -> tuple[int, int]:
        return sum(score not in (_MISSED, _OPEN) for score in line.rounds), line.place

    worst = max(map(misery, standings(tournament)), default=None)
    return [
        line for line in standings(tournament) if misery(line) == worst and line.place > _PODIUM
    ]


def points_for(scoring: Scoring, result: Result, pairs: bool) -> list[float]:
    """By seat. Both seats of a pair show what the pair gets."""
    sheets = (explain(scoring, result, seat, pairs) for seat in SEATS)
    return [exact(sum(line.points for line in lines)) for lines in sheets]


@lru_cache(maxsize=128)
def scores_in(round_: Round, settings: Settings) -> dict[int, Score]:
    scores = dict.fromkeys(round_.seating.jokers, Score("joker", exact(settings.scoring.joker)))
    for players, report in zip(round_.seating.tables, round_.reports, strict=True):
        if (result := report.result) is None:
            scores.update(dict.fromkeys(players, _OPEN))
        else:
            scores.update(zip(players, _scores_at_table(result, settings), strict=False))
    return scores


@lru_cache(maxsize=2048)
def _scores_at_table(result: Result, settings: Settings) -> tuple[Score, ...]:
    by_seat, step = points_for(settings.scoring, result, settings.pairs), settings.per_table
    return tuple(
        Score("played", points, sum(result.home[seat::step]), result.winner == team_of(seat))
        for seat, points in enumerate(by_seat[:step])
    )


# One result changes four of these.
@lru_cache(maxsize=2 * MOST_PLAYERS)
def _totals(player: int, rounds: tuple[Score, ...]) -> Standing:
    return Standing(
        place=0,
        player=player,
        points=exact(sum(score.points for score in rounds)),
        wins=sum(score.won for score in rounds),
        pawns=sum(score.pawns for score in rounds),
        jokers=sum(score.kind == "joker" for score in rounds),
        rounds=rounds,
    )


def exact(points: float) -> float:
    """Sums of tenths must tie whatever their order, and whole points must look whole."""
    rounded = round(points, 6)
    return int(rounded) if rounded == int(rounded) else rounded
