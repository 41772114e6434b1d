"""A published round: who sits where, its clock, and what is known of each table's game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from keezen.clock import Clock
from keezen.refusal import RefusalError
from keezen.tournament.formats.protocol import Method
from keezen.tournament.seating import UNKNOWN, Seating
from keezen.tournament.tally import Tally

Phase: TypeAlias = Literal["waiting", "running", "paused", "rung"]


class Place(NamedTuple):
    """Tables count from 1."""

    table: int
    seat: int


@dataclass(frozen=True, slots=True)
class Claim:
    """A result that one team has entered and the other has not confirmed."""

    result: Tally
    player: int
    seat: int
    disputed_by: int | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """What is known of one table's game. Only `result` counts.

    `absent` is the first seat of a pair that did not turn up. `stood_in` is None until an online
    table has handed in its result, and then has the turns that a bot took for each seat.
    """

    result: Tally | None = None
    claim: Claim | None = None
    absent: int | None = None
    stood_in: tuple[int, ...] | None = None
    version: int = 0

    @property
    def entered(self) -> Tally | None:
        """Confirmed or not."""
        return self.claim.result if self.claim else self.result


class Substitution(NamedTuple):
    """`out` misses the round. Without `into`, nobody gets the points of that seat or joker.

    `was_spare` says that `into` was in the round without a seat, and `promised` that they had a
    joker when the clock was started. A `no_show` let a bot take every turn at an online table.
    `is_new` says that `into` was put on the list for this.
    """

    out: int
    into: int | None
    was_spare: bool = False
    promised: bool = False
    no_show: bool = False
    is_new: bool = False


@dataclass(frozen=True, eq=False)
class Round:
    """`clock` is None until it is started.

    After real cards, a seat may be `UNKNOWN`. Until all are known, whoever has none is `unplaced`
    and not yet a joker. `first_version` is above every version of a seating that was taken back.
    A table that was `dropped` stands empty, and has there who sat at it.

    `opened` are the online tables that exist, and `told` is what they last heard of the round.
    Each `attempt` at the round has online tables of its own. A final has one table, and no jokers.
    """

    number: int
    seating: Seating
    reports: tuple[Report, ...]
    skipped: frozenset[int]
    online: frozenset[int]
    method: Method
    first_version: int = 0
    attempt: int = 0
    unplaced: frozenset[int] = frozenset()
    substitutions: tuple[Substitution, ...] = ()
    dropped: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    clock: Clock | None = None
    rung: bool = False
    opened: frozenset[int] = frozenset()
    told: tuple[frozenset[int], Clock | None] | None = (frozenset(), None)
    is_final: bool = False

    @cached_property
    def places(self) -> dict[int, Place]:
        return places_in(self.seating.tables)

    @cached_property
    def in_use(self) -> dict[int, tuple[int, ...]]:
        """The seats of each table that has not been dropped."""
        tables = enumerate(self.seating.tables, 1)
        return {table: seats for table, seats in tables if table not in self.dropped}

    @cached_property
    def players(self) -> frozenset[int]:
        return self.unplaced.union(self.seating.players) - {UNKNOWN}

    @cached_property
    def spare(self) -> frozenset[int]:
        return self.unplaced.union(self.seating.jokers)

    @cached_property
    def gone(self) -> frozenset[int]:
        """Those who miss the round, though nobody has taken their place."""
        last = {who: one for one in self.substitutions for who in (one.out, one.into)}
        return frozenset(one.out for who, one in last.items() if who and one.into is None)

    @cached_property
    def promised(self) -> frozenset[int]:
        """The substitutes who get at least a joker's points."""
        stepped_in = {one.into for one in self.substitutions if one.promised}
        return frozenset((self.places.keys() & stepped_in) - self.gone)

    @cached_property
    def as_history(self) -> Seating:
        """For later draws. A joker whose points were kept counts as one."""
        return Seating(tuple(self.in_use.values()), (*self.seating.jokers, *sorted(self.promised)))

    @cached_property
    def unnamed(self) -> list[int]:
        """The tables at which it is not yet known who sat there."""
        return [table for table, seats in self.in_use.items() if UNKNOWN in seats]

    @cached_property
    def has_result(self) -> bool:
        return any(report.result and report.absent is None for report in self.reports)

    def reseated(self, tables: Sequence[Sequence[int]], spare: frozenset[int]) -> "Round":
        is_known = not any(UNKNOWN in tables[table - 1] for table in self.in_use)
        seating = Seating(tuple(map(tuple, tables)), tuple(sorted(spare)) if is_known else ())
        return replace(self, seating=seating, unplaced=frozenset() if is_known else spare).retold()

    def retold(self) -> "Round":
        """Its online tables have to hear of a change in who plays there."""
        return replace(self, told=None) if self.opened else self

    @cached_property
    def missing(self) -> list[int]:
        return [table for table in self.in_use if self.reports[table - 1].result is None]

    @cached_property
    def first_unknown(self) -> list[int]:
        """The tables whose result leaves open who was first with four pawns home."""
        results = enumerate((report.result for report in self.reports), 1)
        return [table for table, result in results if result and len(result.may_be_first) > 1]

    def report(self, table: int) -> Report:
        if table not in self.in_use:
            raise RefusalError("not-found", "no-such-table", table=table, number=self.number)
        return self.reports[table - 1]

    @property
    def phase(self) -> Phase:
        if self.clock is None:
            return "waiting"
        return "rung" if self.rung else "paused" if self.clock.is_paused else "running"

    @property
    def is_untouched(self) -> bool:
        """Noting a pair as absent is part of getting ready."""
        played = (report for report in self.reports if report.absent is None)
        return self.clock is None and not any(r.result or r.claim for r in played)


def places_in(tables: Sequence[Sequence[int | None]]) -> dict[int, Place]:
    """A pair's place is its first seat."""
    return {
        player: Place(table, seats.index(player))
        for table, seats in enumerate(tables, 1)
        for player in seats
        if player
    }
