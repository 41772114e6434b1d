"""Points and places, always worked out afresh from the confirmed results."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from keezen.rules.board import team_of
from keezen.rules.scoring import Scoring
from keezen.tournament.formats import FORMATS
from keezen.tournament.formats.protocol import Format
from keezen.tournament.rounds import Round
from keezen.tournament.settings import Settings
from keezen.tournament.state import Adjustment, Tournament
from keezen.tournament.tally import Tally


class Score(NamedTuple):
    """One entrant's round. `promised` is a joker who stepped in, and gets at least its points."""

    kind: Literal["played", "joker", "missed", "open"]
    points: float = 0
    pawns: int = 0
    won: bool = False
    promised: bool = False


class Standing(NamedTuple):
    """`final` is a finalist's score there, which is no part of `points`."""

    place: int
    player: int
    points: float
    wins: int
    pawns: int
    jokers: int
    rounds: tuple[Score, ...]
    adjustments: tuple[Adjustment, ...]
    final: Score | None = None

    @property
    def adjusted(self) -> float:
        return exact(sum(one.points for one in self.adjustments))

    @property
    def took_part(self) -> bool:
        return any(score.kind != "missed" for score in self.rounds)

    @property
    def final_points(self) -> float | None:
        return self.final.points if self.final and self.final.kind == "played" else None

    @property
    def points_by_round(self) -> list[float | None]:
        """None where the result is not in."""
        return [None if score.kind == "open" else score.points for score in self.rounds]


_MISSED, _OPEN = Score("missed"), Score("open")
SCORED = ("played", "joker")


# Every phone in the hall asks for these after each change.
@lru_cache(maxsize=16)
def standings(tournament: Tournament) -> tuple[Standing, ...]:
    """Players who share a place are in alphabetical order.

    A final that has been played puts its players first: winners before losers, then by their
    points in it, and then as they stood before.
    """
    settings = tournament.settings
    by_round = [scores_in(round_, settings) for round_ in tournament.scored_rounds]
    in_final = scores_in(tournament.final, settings) if tournament.final else {}
    no_shows = {one.out for r in tournament.rounds for one in r.substitutions if one.no_show}
    adjustments = defaultdict(list)
    for adjustment in tournament.adjustments.values():
        adjustments[adjustment.player].append(adjustment)
    lines = []
    for player in tournament.labels:
        if player in tournament.have_not_come:
            continue
        rounds = tuple(scores.get(player, _MISSED) for scores in by_round)
        if settings.missed != "zero" or player in no_shows:
            rounds = _with_missed(rounds, settings, player in no_shows)
        line = _totals(player, rounds, tuple(adjustments.get(player, ())))
        lines.append(line._replace(final=in_final[player]) if player in in_final else line)

    def merit(line: Standing) -> tuple[float, ...]:
        final = line.final or _MISSED
        tie_breaks = (line.wins, line.pawns) if settings.tie_breaks else ()
        return final.kind == "played", final.won, final.points, line.points, *tie_breaks

    places: dict[tuple[float, ...], int] = {}
    return tuple(
        line._replace(place=places.setdefault(merit(line), place))
        for place, line in enumerate(sorted(lines, key=merit, reverse=True), 1)
    )


@lru_cache(maxsize=16)
def as_played(tournament: Tournament) -> Tournament:
    """Without a last round that has no result yet, in which only the jokers would have points."""
    round_ = tournament.current
    is_begun = round_ is None or round_.has_result or not round_.missing or tournament.closed
    return tournament if is_begun else replace(tournament, rounds=tournament.rounds[:-1])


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
    scores |= dict.fromkeys(round_.unplaced, _OPEN)
    for player, (table, seat) in round_.places.items():
        result = round_.reports[table - 1].result
        score = score_at(format, settings.scoring, result, seat) if result else _OPEN
        if player in round_.promised:
            least = exact(settings.joker) if result else 0
            score = score._replace(points=max(score.points, least), promised=True)
        scores[player] = _MISSED if player in round_.gone else score
    return scores


def _with_missed(rounds: tuple[Score, ...], settings: Settings, no_show: bool) -> tuple[Score, ...]:
    """Only somebody who has played gets points for a missed round, or keeps a no-show's joker."""
    if not any(score.kind == "played" for score in rounds):
        return tuple(_MISSED if no_show and score.kind == "joker" else score for score in rounds)
    scored = [score.points for score in rounds if score.kind in SCORED]
    average = round(sum(scored) / len(scored), 1)
    points = {"zero": 0, "fixed": settings.missed_points, "average": average}[settings.missed]
    return tuple(Score("missed", exact(points)) if one == _MISSED else one for one in rounds)


def _totals(
    player: int, rounds: tuple[Score, ...], adjustments: tuple[Adjustment, ...]
) -> Standing:
    return Standing(
        place=0,
        player=player,
        points=exact(sum(s.points for s in rounds) + sum(one.points for one in adjustments)),
        wins=sum(score.won for score in rounds),
        pawns=sum(score.pawns for score in rounds),
        jokers=sum(score.kind == "joker" or score.promised for score in rounds),
        rounds=rounds,
        adjustments=adjustments,
    )


def exact(points: float) -> float:
    """Sums of tenths must tie whatever their order, and whole points must look whole."""
    rounded = round(points, 6)
    return int(rounded) if rounded == int(rounded) else rounded
