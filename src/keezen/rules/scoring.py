"""How a game ended, and what that is worth."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from keezen.rules.board import PAWNS_EACH, SEATS, Team, partner_of, team_of


@dataclass(frozen=True, slots=True)
class Result:
    """Pawns home by seat, and the seat that first had four. The winner follows from those."""

    home: tuple[int, ...]
    first: int | None = None

    @property
    def winner(self) -> Team | None:
        for seat in SEATS:
            if self.home[seat] == self.home[partner_of(seat)] == PAWNS_EACH:
                return team_of(seat)
        return None


class Line(NamedTuple):
    """One reason for points: `times` the value `each`."""

    reason: Literal["pawns", "first_home", "win"]
    times: int
    each: float

    @property
    def points(self) -> float:
        return self.times * self.each


@dataclass(frozen=True, slots=True, kw_only=True)
class Scoring:
    """`first_home` and `joker` default to official values, `per_pawn` and `win` to assumed ones."""

    per_pawn: float = 5
    first_home: float = 10
    win: float = 10
    joker: float = 25
    pawns: Literal["own", "team"] = "own"

    def __post_init__(self) -> None:
        for name in ("per_pawn", "first_home", "win", "joker"):
            value = getattr(self, name)
            if type(value) not in (int, float) or not 0 <= value < math.inf:
                raise ValueError(f"{name} must be a number, 0 or more, not {value!r}")
        if self.pawns not in ("own", "team"):
            raise ValueError(f"pawns must be 'own' or 'team', not {self.pawns!r}")

    def points(self, result: Result | None) -> tuple[float, ...]:
        """Each seat's points."""
        if result is None:
            raise ValueError("there are no points yet: the game is not over")
        return tuple(sum(line.points for line in explain(self, result, seat)) for seat in SEATS)


def explain(scoring: Scoring, result: Result, seat: int) -> list[Line]:
    pawns = result.home[seat] + (result.home[partner_of(seat)] if scoring.pawns == "team" else 0)
    lines = [Line("pawns", pawns, scoring.per_pawn)]
    if result.first == seat:
        lines.append(Line("first_home", 1, scoring.first_home))
    if result.winner == team_of(seat):
        lines.append(Line("win", 1, scoring.win))
    return lines
