"""A tournament at one moment. The other modules change it by making a new one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from keezen.clock import Clock
from keezen.names import folded
from keezen.refusal import RefusalError
from keezen.rules.scoring import Result, Scoring
from keezen.tournament.seating import TABLE, Seating

Method: TypeAlias = Literal["cards", "mixed", "real"]
Attendance: TypeAlias = Literal["present", "skipping", "left"]


@dataclass(frozen=True, slots=True)
class Settings:
    name: str = ""
    rounds: int = 4
    minutes: float = 45
    draw: Method = "cards"
    scoring: Scoring = field(default_factory=Scoring)
    tie_breaks: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    """`listed_as` is the name before any renaming. `key` is the hash of their phone's token."""

    number: int
    name: str
    listed_as: str
    attendance: Attendance = "present"
    key: str | None = None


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
    """What is known of one table's game. Only `result` counts."""

    version: int = 0
    result: Result | None = None
    claim: Claim | None = None


@dataclass(frozen=True, eq=False)
class Round:
    """`clock` is None until it is started."""

    number: int
    seating: Seating
    reports: tuple[Report, ...]
    skipped: frozenset[int]
    clock: Clock | None = None
    rung: bool = False

    @cached_property
    def places(self) -> dict[int, Place]:
        return places_in([player for table in self.seating.tables for player in table])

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
        return self.clock is None and not any(r.result or r.claim for r in self.reports)


@dataclass(frozen=True, eq=False)
class Draft:
    """`seats` runs table by table. With real cards, a seat is None until its card is entered."""

    method: Method
    seats: tuple[int | None, ...]
    drawn_for: frozenset[int]
    ahead: tuple[Seating, ...] = ()

    @cached_property
    def places(self) -> dict[int, Place]:
        return places_in(list(self.seats))

    @property
    def tables(self) -> list[tuple[int | None, ...]]:
        return [self.seats[i : i + TABLE] for i in range(0, len(self.seats), TABLE)]

    def seats_for(self, field: frozenset[int]) -> tuple[int | None, ...]:
        """As many seats as this field needs, with everyone who can stay where they are."""
        kept = [player if player in field else None for player in self.seats]
        return (*kept, *[None] * len(field))[: len(field) - len(field) % TABLE]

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
        return {player.key: player for player in self.players.values() if player.key}

    @cached_property
    def have_played(self) -> frozenset[int]:
        return frozenset(player for round_ in self.rounds for player in round_.seating.players)

    @cached_property
    def labels(self) -> dict[int, str]:
        """Names in alphabetical order, with the player's number where two share one."""
        keys = {number: folded(player.name) for number, player in self.players.items()}
        bearers = Counter(keys.values())
        return {
            number: self.players[number].name + (f" ({number})" if bearers[key] > 1 else "")
            for number, key in sorted(keys.items(), key=lambda item: item[1])
        }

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


def places_in(seats: list[int | None]) -> dict[int, Place]:
    return {
        player: Place(index // TABLE + 1, index % TABLE)
        for index, player in enumerate(seats)
        if player is not None
    }
