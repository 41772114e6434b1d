"""The official format: everybody scores alone, and gets a new partner in each round."""

from collections.abc import Sequence
from random import Random

from keezen.rules.board import SEATS
from keezen.rules.scoring import Line, Result, Scoring, explain
from keezen.tournament.formats.protocol import Field, Format, Method
from keezen.tournament.mixing import mix
from keezen.tournament.seating import Seating, shuffle
from keezen.tournament.tally import Tally, check_by_seat, evident_first, full_seats


class Individual(Format):
    per_table = 4
    methods = ("cards", "mixed", "real")
    methods_by_standing = ()
    too_few = "few-players"
    has_forfeits = False
    counts_for_season = True
    example = Tally((4, 3, 4, 1), 0, (0,))

    def draw(self, field: Field, method: Method, random: Random) -> list[Seating]:
        if method == "mixed":
            return mix(field.entrants, field.history, field.rounds_left, random, field.ahead)
        return [shuffle(field.entrants, field.history, random)] if method == "cards" else []

    def member_name(self, label: str, members: Sequence[str], member: int) -> str:
        return label

    def counts_asked(self, scoring: Scoring, standing: Tally | None = None) -> int:
        return len(SEATS)

    def candidates(self, home: Sequence[int]) -> list[int]:
        return full if 1 < len(full := full_seats(home)) < len(SEATS) else []

    def check(self, home: Sequence[int], first: int | None, counts_asked: int) -> None:
        check_by_seat(home, first, needs_first=bool(self.candidates(home)))

    def tally(self, home: Sequence[int], first: int | None) -> Tally:
        first = evident_first(home, first)
        return Tally(tuple(home), first, (first,))

    def lines(self, scoring: Scoring, tally: Tally, seat: int) -> list[Line]:
        return explain(scoring, Result(tally.home, tally.first), seat)
