"""What the organiser asks of every draw: a fixed table for somebody, and people kept apart."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from keezen.tournament.seating import TABLE, Seating


class Unmet(NamedTuple):
    """A player who is not at their fixed `table`, or who shares one with `other`."""

    player: int
    table: int | None = None
    other: int | None = None


@dataclass(frozen=True)
class Wishes:
    """`apart` has each of two people under the other's number."""

    tables: Mapping[int, int] = field(default_factory=dict)
    apart: Mapping[int, set[int]] = field(default_factory=dict)

    def within(self, tables: int) -> "Wishes":
        """Without the fixed tables that are not in use."""
        return Wishes({p: table for p, table in self.tables.items() if table <= tables}, self.apart)

    def unmet_at(self, table: int, seats: Iterable[int]) -> list[Unmet]:
        unmet, here = [], sorted(set(seats))
        for player in here:
            if self.tables.get(player, table) != table:
                unmet.append(Unmet(player, table=self.tables[player]))
            if avoided := self.apart.get(player):
                unmet += [
                    Unmet(player, other=one) for one in here if one > player and one in avoided
                ]
        return unmet

    def unmet_in(self, seating: Seating) -> list[Unmet]:
        tables = enumerate(seating.tables, 1)
        return [unmet for table, seats in tables for unmet in self.unmet_at(table, seats)]


def numbered(seating: Seating, wishes: Wishes, kept: Seating | None = None) -> Seating:
    """Gives whole tables the number that somebody there asks for, or else had in `kept`."""
    tables: Sequence[Sequence[int]] = kept.tables if kept else ()
    had = {player: table for table, seats in enumerate(tables, 1) for player in seats}
    claims: Counter[tuple[tuple[int, ...], int]] = Counter()
    for seats in seating.tables:
        for player in seats:
            for asked, weight in ((wishes.tables, TABLE + 1), (had, 1)):
                if 0 < asked.get(player, 0) <= len(seating.tables):
                    claims[seats, asked[player]] += weight
    placed, waiting = {}, dict.fromkeys(seating.tables)
    for (seats, table), _ in claims.most_common():
        if seats in waiting and table not in placed:
            placed[table] = seats
            del waiting[seats]
    rest = iter(waiting)
    in_order = (placed.get(table) or next(rest) for table in range(1, len(seating.tables) + 1))
    return seating._replace(tables=tuple(in_order))
