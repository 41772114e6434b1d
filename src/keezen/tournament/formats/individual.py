"""The official format: everybody scores alone, and gets a new partner in each round."""

from collections.abc import Sequence
from random import Random

from keezen.rules.board import SEATS
from keezen.rules.scoring import Line, Result, Scoring, explain
from keezen.tournament.formats.protocol import Field, Format, Method
from keezen.tournament.mixing import mix
from keezen.tournament.reseating import reseated
from keezen.tournament.seating import Seating, shuffle
from keezen.tournament.tally import Tally, check_by_seat, evident_first, full_seats
from keezen.tournament.wishes import numbered


class Individual(Format):
    per_table = 4
    methods = ("cards", "mixed", "real")
    methods_by_standing = ()
    too_few = "few-players"
    has_forfeits = False
    example = Tally((4, 3, 4, 1), 0, (0,))

    def draw(self, field: Field, method: Method, random: Random) -> list[Seating]:
        if method == "real":
            return []
        history, kept, is_mixed = field.history, field.kept, method == "mixed"
        ahead: list[Seating] = []
        if is_mixed and not kept and field.tables == len(field.entrants) // self.per_table:
            seating, *ahead = mix(field.entrants, history, field.rounds_left, random, field.ahead)
        else:
            seating = shuffle(field.entrants, history, random, field.tables, kept)
            if is_mixed and not kept:
                # With too few boards, each round has other players, so there is no planning ahead.
                seating = mix(seating.seated, history, 1, random)[0]._replace(jokers=seating.jokers)
        seating = seating if kept else numbered(seating, field.wishes)
        return [reseated(seating, field.wishes, history, random, kept, is_mixed), *ahead]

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
