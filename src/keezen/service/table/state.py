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
    """People who share a device share its `key`. Who plays both seats of a team is here twice."""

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
class Series:
    """The games that this one is a rematch of: their tables, and the teams that won them."""

    tables: tuple[str, ...] = ()
    winners: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class Reaction:
    number: int
    name: str


@dataclass(frozen=True, slots=True)
class Listing:
    """The table is open to everyone. `listing.py` works out from this when it starts."""

    since: float
    until: float


Dismissal = Literal["freed", "declined", "moved"]


@dataclass(frozen=True, slots=True)
class Table:
    """The first of `people` is the host. `version` counts only what a move has to answer.

    `knocks` are latecomers who wait for an answer, and `seat_offers` the new keys that seats will
    get. `dismissed` says why a key has no seat any more. `presence.py` explains `attended_at`
    and `deserted_at`.
    """

    settings: Settings = field(default_factory=Settings)
    people: tuple[Person, ...] = ()
    started: bool = False
    game: State = field(default_factory=State)
    version: int = 0
    clock: Clock = field(default_factory=Clock)
    waiting_since: float = 0
    recent: tuple[Action, ...] = ()
    extended: bool = False
    paused_by: int | None = None
    attended_at: float | None = None
    deserted_at: float | None = None
    listing: Listing | None = None
    last_seated_at: float = 0
    knocks: tuple[Person, ...] = ()
    seat_offers: tuple[str | None, ...] = (None,) * len(SEATS)
    dismissed: tuple[tuple[str, Dismissal], ...] = ()
    reactions: tuple[Reaction | None, ...] = (None,) * len(SEATS)
    series: Series = Series()
    rematch: Rematch | None = None
    stood_in: tuple[int, ...] = (0,) * len(SEATS)
    turned_up: frozenset[int] = frozenset()
    fixture: Fixture | None = None
    direction: Direction | None = None
    handed_in: bool = False

    @property
    def is_paused(self) -> bool:
        """At a deserted table the clock stands still too, but a move is welcome."""
        return self.clock.is_paused and self.deserted_at is None and self.game.result is None

    @property
    def is_on_one_device(self) -> bool:
        return len({person.key for person in self.people}) == 1

    @property
    def has_stand_ins(self) -> bool:
        return self.settings.patience is not None and not self.is_on_one_device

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

    def people_with(self, key: str | None) -> list[Person]:
        return [person for person in self.people if person.key == key]

    def person_with(self, key: str | None) -> Person | None:
        """Of the people who share a device, the one who plays next."""
        turn, people = self.game.turn, self.people_with(key)

        def wait(person: Person) -> tuple[bool, int]:
            seats_away = (person.seat - (turn or 0)) % len(SEATS)
            return seats_away > 0 and not self.game.hands[person.seat], seats_away

        if turn is not None and len(people) > 1:
            return min(people, key=wait)
        return people[0] if people else None

    def is_host(self, person: Person) -> bool:
        return self.fixture is None and person.key == self.people[0].key

    def may_host(self, person: Person) -> bool:
        """While the host is away, every guest may do what cannot wait."""
        return self.fixture is None and (self.is_host(person) or self.people[0].away)
