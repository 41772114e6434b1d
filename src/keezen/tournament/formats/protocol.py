"""What a format decides: how people are seated, and how a table's result is asked and scored.

An entrant is whoever has a line in the standings: one player, or a fixed pair.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple, Protocol, TypeAlias

from keezen.rules.board import SEATS
from keezen.rules.scoring import Line, Scoring
from keezen.tournament.seating import Seating
from keezen.tournament.tally import Tally
from keezen.tournament.wishes import Wishes

Method: TypeAlias = Literal["cards", "mixed", "real"]


class Field(NamedTuple):
    """Who is present, and what a draw must know of the evening.

    `ahead` is an earlier plan. With `kept`, the draw fills in that draft and moves few people.
    """

    entrants: Sequence[int]
    tables: int
    history: Sequence[Seating]
    rounds_left: int
    places: Mapping[int, int]
    ahead: Sequence[Seating]
    wishes: Wishes
    kept: Seating | None


class Format(Protocol):
    per_table: int
    """Entrants at one table."""
    methods: tuple[Method, ...]
    methods_by_standing: tuple[Method, ...]
    too_few: str
    """The refusal for a field that does not fill one table."""
    has_forfeits: bool
    example: Tally

    @property
    def members(self) -> int:
        """People in one entrant."""
        return len(SEATS) // self.per_table

    @property
    def members_listed(self) -> range:
        """The members who have a name beside that of the entrant."""
        return range(self.members if self.members > 1 else 0)

    def seats_of(self, seat: int) -> tuple[int, ...]:
        """All seats of the entrant whose first seat this is."""
        return tuple(SEATS[seat :: self.per_table])

    def seating(self, order: Sequence[int], tables: int | None = None) -> Seating:
        return Seating.in_order(order, self.per_table, tables)

    def draw(self, field: Field, method: Method, random: Random) -> list[Seating]:
        """The next round, followed by any that are planned. Real cards give none."""

    def member_name(self, label: str, members: Sequence[str], member: int) -> str: ...

    def counts_asked(self, scoring: Scoring, standing: Tally | None = None) -> int:
        """Whether a result gives four counts of pawns, by seat, or two, by team."""

    def candidates(self, home: Sequence[int]) -> list[int]:
        """The seats to choose from, if four counts leave open who was first. Otherwise none."""

    def check(self, home: Sequence[int], first: int | None, counts_asked: int) -> None:
        """Refuses a result that is impossible, or that lacks a fact."""

    def tally(self, home: Sequence[int], first: int | None) -> Tally:
        """The result as it was entered, with whatever follows from it for certain."""

    def lines(self, scoring: Scoring, tally: Tally, seat: int) -> list[Line]:
        """The reasons for the points of the entrant in this seat."""
