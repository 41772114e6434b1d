"""Points and places, always worked out afresh from the confirmed results."""

from functools import lru_cache
from typing import Literal, NamedTuple

from keezen.rules.board import team_of
from keezen.rules.scoring import Scoring
from keezen.tournament.formats import FORMATS
from keezen.tournament.formats.protocol import Format
from keezen.tournament.settings import Settings
from keezen.tournament.state import Round, Tournament
from keezen.tournament.tally import Tally

_PODIUM = 3


class Score(NamedTuple):
    """One entrant's round."""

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


# Every phone in the hall asks for these after each change.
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


def score_at(format: Format, scoring: Scoring, tally: Tally, seat: int) -> Score:
    """Both seats of a pair show what the pair gets."""
    points = exact(sum(line.points for line in format.lines(scoring, tally, seat)))
    pawns = sum(tally.home[seat % format.per_table :: format.per_table])
    return Score("played", points, pawns, tally.winner == team_of(seat))


# A change leaves all rounds but one as they were.
@lru_cache(maxsize=128)
def scores_in(round_: Round, settings: Settings) -> dict[int, Score]:
    format = FORMATS[settings.format]
    scores = dict.fromkeys(round_.seating.jokers, Score("joker", exact(settings.joker)))
    for player, (table, seat) in round_.places.items():
        result = round_.reports[table - 1].result
        scores[player] = score_at(format, settings.scoring, result, seat) if result else _OPEN
    return scores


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
