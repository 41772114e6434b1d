"""A table's result as it was entered, and what makes one impossible."""

from collections.abc import Sequence
from typing import NamedTuple

from keezen.refusal import RefusalError
from keezen.rules.board import PAWNS_EACH, SEATS, Team, team_of

TEAMS = (0, 1)
"""Red and black, each by its first seat."""
TEAM_PAWNS = 2 * PAWNS_EACH
BY_TEAM = (0, 2, 1, 3)


class Tally(NamedTuple):
    """`home` has four counts, by seat, or two, by team. `first` is a seat, if that is known.

    `may_be_first` has the entrants, by first seat, who can have been first with four pawns home.
    None stands for nobody. If it has several, that fact is missing.
    """

    home: tuple[int, ...]
    first: int | None
    may_be_first: tuple[int | None, ...]

    @property
    def winner(self) -> Team | None:
        won = (team for team in TEAMS if sum(self.home[team :: len(TEAMS)]) == TEAM_PAWNS)
        return next(map(team_of, won), None)

    def __str__(self) -> str:
        """Team by team, with a star for whoever was first."""
        if len(self.home) == len(TEAMS):
            return "♥♦{} ♠♣{}".format(*self.home)
        return " ".join(f"{'♥♠♦♣'[s]}{self.home[s]}{'*' * (s == self.first)}" for s in BY_TEAM)


def full_seats(home: Sequence[int]) -> list[int]:
    return [seat for seat, count in enumerate(home) if count == PAWNS_EACH]


def evident_first(home: Sequence[int], first: int | None) -> int | None:
    return full[0] if len(full := full_seats(home)) == 1 else first


def check_by_seat(home: Sequence[int], first: int | None, *, needs_first: bool) -> None:
    if len(home) != len(SEATS) or not all(0 <= count <= PAWNS_EACH for count in home):
        raise RefusalError("illegal", "pawns-home")
    if len(full_seats(home)) == len(SEATS):
        raise RefusalError("illegal", "two-winners")
    if first is None and needs_first:
        raise RefusalError("illegal", "first-unknown")
    if first is not None and first not in full_seats(home):
        raise RefusalError("illegal", "first-not-home")
