"""A tournament at one moment. Events change it by making a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from keezen.clock import Clock
from keezen.events import Event
from keezen.names import labelled
from keezen.refusal import RefusalError
from keezen.tournament.formats import FORMATS
from keezen.tournament.formats.protocol import Format, Method
from keezen.tournament.seating import Seating, tables_of
from keezen.tournament.settings import Settings
from keezen.tournament.tally import Tally

Attendance: TypeAlias = Literal["present", "skipping", "left"]
Phase: TypeAlias = Literal["waiting", "running", "paused", "rung"]

NO_MEMBERS = ("", "")


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or a fixed pair with two `members`. `listed_as` is the name before any renaming.

    `keys` has the hash of each member's token; a single person is the first member.
    """

    number: int
    name: str
    listed_as: str
    attendance: Attendance = "present"
    members: tuple[str, ...] = NO_MEMBERS
    keys: tuple[str | None, ...] = (None, None)
    remote: bool = False


class Place(NamedTuple):
    """Tables count from 1."""

    table: int
    seat: int


@dataclass(frozen=True, slots=True)
class Claim:
    """A result that one team has entered and the other has not confirmed."""

    result: Tally
    player: int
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


@dataclass(frozen=True, eq=False)
class Round:
    """`clock` is None until it is started.

    `opened` are the online tables that exist, and `told` is what they last heard of the round.
    """

    number: int
    seating: Seating
    reports: tuple[Report, ...]
    skipped: frozenset[int]
    online: frozenset[int]
    clock: Clock | None = None
    rung: bool = False
    opened: frozenset[int] = frozenset()
    told: tuple[frozenset[int], Clock | None] = (frozenset(), None)

    @cached_property
    def places(self) -> dict[int, Place]:
        return places_in(self.seating.tables)

    @cached_property
    def players(self) -> frozenset[int]:
        return frozenset(self.seating.players)

    @cached_property
    def missing(self) -> list[int]:
        return [table for table, report in enumerate(self.reports, 1) if report.result is None]

    @cached_property
    def first_unknown(self) -> list[int]:
        """The tables whose result leaves open who was first with four pawns home."""
        results = enumerate((report.result for report in self.reports), 1)
        return [table for table, result in results if result and len(result.may_be_first) > 1]

    def report(self, table: int) -> Report:
        if not 1 <= table <= len(self.reports):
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


@dataclass(frozen=True, eq=False)
class Draft:
    """`seats` runs table by table. With real cards, a seat is None until its card is entered.

    `venues` says whether a table is online, where the organiser has chosen.
    """

    method: Method
    seats: tuple[int | None, ...]
    drawn_for: frozenset[int]
    ahead: tuple[Seating, ...]
    per_table: int
    venues: Mapping[int, bool]

    @cached_property
    def places(self) -> dict[int, Place]:
        return places_in(self.tables)

    @cached_property
    def tables(self) -> tuple[tuple[int | None, ...], ...]:
        return tables_of(self.seats, self.per_table)

    def seats_for(self, field: frozenset[int]) -> tuple[int | None, ...]:
        """As many seats as this field needs, with everyone who can stay where they are."""
        kept = [player if player in field else None for player in self.seats]
        return (*kept, *[None] * len(field))[: len(field) - len(field) % self.per_table]

    @property
    def unseated(self) -> list[int]:
        """Once every seat is taken, these are the jokers."""
        return sorted(self.drawn_for - self.places.keys())


@dataclass(frozen=True, eq=False)
class Tournament:
    """`ahead` is the mixed draw's plan for later rounds. `drafts` counts changes to any draft."""

    settings: Settings = field(default_factory=Settings)
    token: str = ""
    players: Mapping[int, Player] = field(default_factory=dict)
    last_number: int = 0
    rounds: tuple[Round, ...] = ()
    draft: Draft | None = None
    drafts: int = 0
    ahead: tuple[Seating, ...] = ()
    sign_up: bool = False
    announcement: str = ""
    hidden: bool = False
    closed: bool = False
    deleted: bool = False

    @property
    def format(self) -> Format:
        return FORMATS[self.settings.format]

    @property
    def next_round(self) -> int:
        return len(self.rounds) + 1

    @property
    def current(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def standings_are_secret(self) -> bool:
        return self.hidden and not self.closed

    @property
    def is_provisional(self) -> bool:
        return any(round_.missing or self.unanswered(round_) for round_ in self.rounds)

    def unanswered(self, round_: Round) -> list[int]:
        """The tables whose points depend on a fact that their result does not give."""
        return round_.first_unknown if self.settings.first_home else []

    def counts_asked(self, standing: Tally | None = None) -> int:
        return self.format.counts_asked(self.settings.scoring, standing)

    @cached_property
    def present(self) -> frozenset[int]:
        return frozenset(p.number for p in self.players.values() if p.attendance == "present")

    @cached_property
    def by_key(self) -> dict[str, Player]:
        return {key: player for player in self.players.values() for key in player.keys if key}

    @cached_property
    def have_played(self) -> frozenset[int]:
        return frozenset[int]().union(*(round_.players for round_ in self.rounds))

    @cached_property
    def labels(self) -> dict[int, str]:
        """Names in alphabetical order, with the player's number where two share one."""
        return labelled({number: player.name for number, player in self.players.items()})

    def seat_name(self, seats: Sequence[int], seat: int) -> str:
        return self.member_name(seats[seat], self.member_at(seat))

    def member_name(self, number: int, member: int) -> str:
        return self.format.member_name(self.labels[number], self.players[number].members, member)

    def member_at(self, seat: int) -> int:
        return seat // self.format.per_table

    def player(self, number: int) -> Player:
        if number not in self.players:
            raise RefusalError("not-found", "no-player", number=number)
        return self.players[number]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise RefusalError("not-found", "no-round", number=number)
        return self.rounds[number - 1]

    def with_round(self, changed: Round) -> "Tournament":
        rounds = (changed if old.number == changed.number else old for old in self.rounds)
        return replace(self, rounds=tuple(rounds))


class TournamentEvent(Event[Tournament]):
    """`by` is the player who did it, and None for the organiser or the server."""

    kinds: ClassVar = {}
    holds_typed_text = True
    by: int | None = field(default=None, kw_only=True)


def places_in(tables: Sequence[Sequence[int | None]]) -> dict[int, Place]:
    """A pair's place is its first seat."""
    return {
        player: Place(table, seats.index(player))
        for table, seats in enumerate(tables, 1)
        for player in seats
        if player is not None
    }
