"""A table at one moment, hidden cards included."""

from dataclasses import dataclass, field
from typing import Literal

from keezen.clock import Clock
from keezen.rules.board import SEATS
from keezen.rules.cards import Card
from keezen.rules.movement import Motion
from keezen.rules.position import Position
from keezen.rules.scoring import Scoring
from keezen.rules.state import State


@dataclass(frozen=True, slots=True)
class Settings:
    """Times are in seconds, but for `minutes`. `bots` names the bot for each seat left empty."""

    match: bool = False
    minutes: float | None = 45
    patience: float | None = 60
    pace: float = 0
    bots: tuple[str, ...] = ("greedy",) * len(SEATS)


@dataclass(frozen=True, slots=True)
class Fixture:
    """Which table of which round of which tournament this is. A round that is begun anew is a new
    `attempt`.
    """

    tournament: str
    round: int
    table: int
    attempt: int = 0


@dataclass(frozen=True, slots=True)
class Direction:
    """What a tournament wants of its table. A `closed` table is no longer the one to be at.

    `clock` is None before the start, and has run out after the bell. `secret_from` says who may
    not see the table once its game is over.
    """

    names: tuple[str, ...]
    keys: tuple[str | None, ...]
    clock: Clock | None
    stand_in: str
    patience: float
    scoring: Scoring
    pairs: bool
    closed: bool
    secret_from: Literal["spectators", "everybody"] | None = None


@dataclass(frozen=True, slots=True)
class Person:
    key: str
    name: str
    seat: int
    drew: bool = False
    away: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """Something that everyone at the table saw happen, with the position that it left."""

    number: int
    kind: Literal["deal", "throw", "walk", "swap", "dead", "fold"]
    seat: int
    position: Position
    cards: tuple[Card, ...] = ()
    motions: tuple[Motion, ...] = ()
    stand_in: bool = False
    shuffled: bool = False


@dataclass(frozen=True, slots=True)
class Rematch:
    table: str
    asked_by: int


@dataclass(frozen=True, slots=True)
class Table:
    """The first of `people` is the host. `version` counts only what a move has to answer."""

    settings: Settings = field(default_factory=Settings)
    people: tuple[Person, ...] = ()
    started: bool = False
    game: State = field(default_factory=State)
    version: int = 0
    clock: Clock = field(default_factory=Clock)
    waiting_since: float = 0
    recent: tuple[Action, ...] = ()
    last_by_seat: tuple[Action | None, ...] = (None,) * len(SEATS)
    rematch: Rematch | None = None
    stood_in: tuple[int, ...] = (0,) * len(SEATS)
    turned_up: frozenset[int] = frozenset()
    fixture: Fixture | None = None
    direction: Direction | None = None
    handed_in: bool = False

    @property
    def no_shows(self) -> tuple[int, ...]:
        """The seats of people who were never there, and for whom a bot has played."""
        return tuple(seat for seat in SEATS if self.stood_in[seat] and seat not in self.turned_up)

    def is_secret_from(self, viewer: Person | None) -> bool:
        whom = self.direction and self.game.result and self.direction.secret_from
        return whom == "everybody" or (whom == "spectators" and viewer is None)

    def person_at(self, seat: int | None) -> Person | None:
        for person in self.people:
            if person.seat == seat:
                return person
        return None

    def person_with(self, key: str | None) -> Person | None:
        return next((person for person in self.people if person.key == key), None)
