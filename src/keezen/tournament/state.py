"""A tournament at one moment. The other modules change it by making a new one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from keezen.clock import Clock
from keezen.names import folded
from keezen.refusal import RefusalError
from keezen.rules.scoring import Result, Scoring
from keezen.tournament.seating import TABLE, Seating, tables_of

Method: TypeAlias = Literal["cards", "mixed", "real"]
Format: TypeAlias = Literal["individual", "pairs"]
Venue: TypeAlias = Literal["wood", "online", "mixed"]
StandIn: TypeAlias = Literal["greedy", "club", "champion"]
Attendance: TypeAlias = Literal["present", "skipping", "left"]


@dataclass(frozen=True, slots=True)
class Settings:
    """For pairs, `cards` draws round 1 and pairs the rest by standing; `mixed` draws them all."""

    name: str = ""
    rounds: int = 4
    minutes: float = 45
    draw: Method = "cards"
    scoring: Scoring = field(default_factory=Scoring)
    tie_breaks: bool = False
    format: Format = "individual"
    venue: Venue = "wood"
    stand_in: StandIn = "greedy"
    patience: float = 60

    @property
    def pairs(self) -> bool:
        return self.format == "pairs"

    @property
    def per_table(self) -> int:
        return TABLE // 2 if self.pairs else TABLE

    @property
    def counts_by_pair(self) -> bool:
        """Whether a result needs no more than each pair's pawns."""
        return self.pairs and not self.scoring.first_home


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or a fixed pair with two `members`. `listed_as` is the name before any renaming.

    `keys` has the hash of each member's token; a single person is the first member.
    """

    number: int
    name: str
    listed_as: str
    attendance: Attendance = "present"
    members: tuple[str, ...] = ("", "")
    keys: tuple[str | None, ...] = (None, None)
    remote: bool = False


class Place(NamedTuple):
    """Tables count from 1."""

    table: int
    seat: int


@dataclass(frozen=True, slots=True)
class Claim:
    """A result that one team has entered and the other has not confirmed."""

    result: Result
    player: int
    disputed_by: int | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """What is known of one table's game. Only `result` counts.

    `absent` is the first seat of a pair that did not turn up. `stood_in` is None until an online
    table has handed in its result, and then has the turns that a bot took for each seat.
    """

    version: int = 0
    result: Result | None = None
    claim: Claim | None = None
    absent: int | None = None
    stood_in: tuple[int, ...] | None = None


@dataclass(frozen=True, eq=False)
class Round:
    """`clock` is None until it is started.

    `laid` are the online tables that have been opened, and `relayed` is what they were last told.
    """

    number: int
    seating: Seating
    reports: tuple[Report, ...]
    skipped: frozenset[int]
    clock: Clock | None = None
    rung: bool = False
    online: frozenset[int] = frozenset()
    laid: frozenset[int] = frozenset()
    relayed: tuple[frozenset[int], Clock | None] = (frozenset(), None)

    @cached_property
    def places(self) -> dict[int, Place]:
        return places_in(self.seating.tables)

    @cached_property
    def players(self) -> frozenset[int]:
        return frozenset(self.seating.players)

    @cached_property
    def missing(self) -> list[int]:
        return [table for table, report in enumerate(self.reports, 1) if report.result is None]

    @property
    def phase(self) -> Literal["waiting", "running", "paused", "rung"]:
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
    ahead: tuple[Seating, ...] = ()
    per_table: int = TABLE
    venues: Mapping[int, bool] = field(default_factory=dict)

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

    @property
    def current(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def standings_are_secret(self) -> bool:
        return self.hidden and not self.closed

    @property
    def is_provisional(self) -> bool:
        return any(round_.missing for round_ in self.rounds)

    @cached_property
    def present(self) -> frozenset[int]:
        return frozenset(p.number for p in self.players.values() if p.attendance == "present")

    @cached_property
    def by_key(self) -> dict[str, Player]:
        return {key: player for player in self.players.values() for key in player.keys if key}

    @cached_property
    def have_played(self) -> frozenset[int]:
        return frozenset(player for round_ in self.rounds for player in round_.seating.players)

    @cached_property
    def labels(self) -> dict[int, str]:
        """Names in alphabetical order, with the player's number where two share one."""
        return _labels(tuple(self.players), tuple([one.name for one in self.players.values()]))

    def people_at(self, seats: Sequence[int]) -> tuple[tuple[Player, str], ...]:
        return tuple((self.players[number], self.labels[number]) for number in seats)

    def seat_name(self, seats: Sequence[int], seat: int) -> str:
        return self.member_name(seats[seat], self.member_at(seat))

    def member_name(self, number: int, member: int) -> str:
        if not self.settings.pairs:
            return self.labels[number]
        return self.players[number].members[member] or f"{self.labels[number]} {member + 1}"

    def member_at(self, seat: int) -> int:
        return seat // self.settings.per_table

    def player(self, number: int) -> Player:
        if number not in self.players:
            raise RefusalError("not-found", "no-player", number=number)
        return self.players[number]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise RefusalError("not-found", "no-round", number=number)
        return self.rounds[number - 1]

    def rounds_with(self, changed: Round) -> tuple[Round, ...]:
        return tuple(changed if old.number == changed.number else old for old in self.rounds)


# Few changes touch a name.
@lru_cache(maxsize=16)
def _labels(numbers: tuple[int, ...], names: tuple[str, ...]) -> dict[int, str]:
    keys = list(map(folded, names))
    bearers = Counter(keys)
    return {
        number: f"{name} ({number})" if bearers[key] > 1 else name
        for key, number, name in sorted(zip(keys, numbers, names, strict=True))
    }


def places_in(tables: Sequence[Sequence[int | None]]) -> dict[int, Place]:
    """A pair's place is its first seat."""
    return {
        player: Place(table, seats.index(player))
        for table, seats in enumerate(tables, 1)
        for player in seats
        if player is not None
    }
