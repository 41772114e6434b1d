"""A tournament at one moment. Events change it by making a new one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from keezen.events import Event
from keezen.names import labelled
from keezen.refusal import RefusalError
from keezen.tournament.formats import FORMATS
from keezen.tournament.formats.protocol import Format, Method
from keezen.tournament.rounds import Place, Round, places_in
from keezen.tournament.seating import UNKNOWN, Seating, tables_of
from keezen.tournament.settings import Settings
from keezen.tournament.tally import Tally
from keezen.tournament.wishes import Wishes

Attendance: TypeAlias = Literal["present", "skipping", "left", "waiting", "cancelled"]
Status: TypeAlias = Literal[Attendance, "expected"]
Job: TypeAlias = Literal["door", "results"]

NO_MEMBERS = ("", "")
NOT_COME: tuple[Status, ...] = ("expected", "waiting", "cancelled")
ALL_REVEALED = 1


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or a fixed pair with two `members`. `listed_as` is the name before any renaming.

    `keys` has the hash of each member's token; a single person is the first member. `table` is a
    fixed table. Two people are kept apart if either has the other in `apart_from`.

    `attendance` is what the list says. `Tournament.status` adds what the door has seen.
    """

    number: int
    name: str
    listed_as: str
    attendance: Attendance = "present"
    members: tuple[str, ...] = NO_MEMBERS
    keys: tuple[str | None, ...] = (None, None)
    remote: bool = False
    table: int | None = None
    apart_from: frozenset[int] = frozenset()
    signed_up_at: float = 0
    arrived: bool = False
    paid: bool = False
    note: str = ""


class Helper(NamedTuple):
    """Somebody with a link of their own, for one job."""

    name: str
    job: Job


class Article(NamedTuple):
    """The report for the paper as the organiser has edited it, and the tournament at that time."""

    paragraphs: tuple[str, ...]
    about: "Tournament"


class Adjustment(NamedTuple):
    """Points that the organiser has added, or taken away."""

    player: int
    points: float
    reason: str


class Announcement(NamedTuple):
    """It lasts as long as the round, or the prize-giving, in which it was made."""

    text: str = ""
    round: int = 0
    at_prizes: bool = False


@dataclass(frozen=True, eq=False)
class Draft:
    """`seats` runs table by table. With real cards, a seat is None until its card is entered.

    `venues` says whether a table is online, where the organiser has chosen. `set_aside` has,
    by index in `seats`, the cards that dropped out when the field changed and may come back.
    `did_its_best` are the wishes that the computer went by, until somebody changes its draw.
    """

    method: Method
    seats: tuple[int | None, ...]
    drawn_for: frozenset[int]
    ahead: tuple[Seating, ...]
    per_table: int
    venues: Mapping[int, bool]
    set_aside: Mapping[int, int] = field(default_factory=dict)
    did_its_best: Wishes | None = None

    @cached_property
    def places(self) -> dict[int, Place]:
        return places_in(self.tables)

    @cached_property
    def tables(self) -> tuple[tuple[int | None, ...], ...]:
        return tables_of(self.seats, self.per_table)

    @property
    def seating(self) -> Seating:
        tables = tuple(tuple(player or UNKNOWN for player in seats) for seats in self.tables)
        return Seating(tables, tuple(self.unseated))

    @property
    def unseated(self) -> list[int]:
        """Once every seat is taken, these are the jokers."""
        return sorted(self.drawn_for - self.places.keys())


@dataclass(frozen=True, eq=False)
class Tournament:
    """`ahead` is the mixed draw's plan for later rounds. `drafts` counts changes to any draft.

    `taken_back` has, by round, the first version that none of its earlier seatings has used.
    `just_taken_back` holds from then until a round is published.
    `drawn_from` has, by round, the tournament as it was when that round was drawn.
    `revealed_to` is the highest place that the prize-giving has shown; see `prizes.py`.
    """

    settings: Settings = field(default_factory=Settings)
    token: str = ""
    players: Mapping[int, Player] = field(default_factory=dict)
    last_number: int = 0
    rounds: tuple[Round, ...] = ()
    draft: Draft | None = None
    drafts: int = 0
    ahead: tuple[Seating, ...] = ()
    sign_up: bool = False
    announced: Announcement = field(default_factory=Announcement)
    break_ends_at: float | None = None
    shows_seating: bool = False
    adjustments: Mapping[int, Adjustment] = field(default_factory=dict)
    last_adjustment: int = 0
    taken_back: Mapping[int, int] = field(default_factory=dict)
    just_taken_back: bool = False
    drawn_from: Mapping[int, "Tournament"] = field(default_factory=dict)
    helpers: Mapping[int, Helper] = field(default_factory=dict)
    last_helper: int = 0
    article: Article | None = None
    revealed_to: int = ALL_REVEALED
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
    def final(self) -> Round | None:
        return self.current if self.current and self.current.is_final else None

    @property
    def scored_rounds(self) -> tuple[Round, ...]:
        """A final decides places, and gives no points."""
        return self.rounds[:-1] if self.final else self.rounds

    @property
    def standings_are_secret(self) -> bool:
        return self.hidden and not (self.closed and self.revealed_to == ALL_REVEALED)

    @property
    def is_provisional(self) -> bool:
        return any(one.missing or one.unnamed or self.unanswered(one) for one in self.rounds)

    @property
    def takes_sign_ups(self) -> bool:
        return self.sign_up and not self.closed

    @property
    def announcement(self) -> str:
        text, round_, at_prizes = self.announced
        return text if len(self.rounds) <= round_ and self.closed == at_prizes else ""

    @property
    def history(self) -> list[Seating]:
        return [round_.as_history for round_ in self.rounds]

    def unanswered(self, round_: Round) -> list[int]:
        """The tables whose points depend on a fact that their result does not give."""
        return round_.first_unknown if self.settings.first_home else []

    def counts_asked(self, standing: Tally | None = None) -> int:
        return self.format.counts_asked(self.settings.scoring, standing)

    def status(self, player: Player) -> Status:
        """Whoever has come in or has played is present, even from the waiting list."""
        listed = player.attendance
        if listed in ("skipping", "left") or (listed == "present" and not self.settings.check_in):
            return listed
        if player.arrived or player.number in self.have_played:
            return "present"
        return "expected" if listed == "present" else listed

    def with_status(self, *statuses: Status) -> frozenset[int]:
        return frozenset(n for n, one in self.players.items() if self.status(one) in statuses)

    @cached_property
    def present(self) -> frozenset[int]:
        return self.with_status("present")

    @cached_property
    def without_place(self) -> frozenset[int]:
        return self.with_status("waiting", "cancelled")

    @cached_property
    def have_not_come(self) -> frozenset[int]:
        """They have no line in the standings."""
        return self.with_status(*NOT_COME)

    @cached_property
    def have_left(self) -> frozenset[int]:
        return frozenset(p.number for p in self.players.values() if p.attendance == "left")

    @cached_property
    def awaits_redraw(self) -> bool:
        """Whether the hall is waiting for a round that was taken back."""
        round_ = self.current
        is_playing = round_ and round_.missing and round_.phase != "rung"
        is_due = self.next_round <= self.settings.rounds and not (self.closed or is_playing)
        return is_due and self.just_taken_back

    @cached_property
    def table_count(self) -> int:
        """For the next draw. Those who play from home need no board."""
        settings, per_table = self.settings, self.format.per_table
        filled = len(self.present) // per_table
        if not settings.boards or settings.venue == "online":
            return filled
        at_home = sum(self.players[n].remote for n in self.present if settings.venue == "mixed")
        return min(filled, settings.boards + ceil(at_home / per_table))

    @cached_property
    def wishes(self) -> Wishes:
        apart = defaultdict(set)
        for player in self.players.values():
            for other in player.apart_from & self.players.keys():
                apart[player.number].add(other)
                apart[other].add(player.number)
        return Wishes({n: p.table for n, p in self.players.items() if p.table}, dict(apart))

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
        return "" if seats[seat] == UNKNOWN else self.member_name(seats[seat], self.member_at(seat))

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

    def with_players(self, numbers: Iterable[int], **changes: Any) -> "Tournament":
        changed = {number: replace(self.players[number], **changes) for number in numbers}
        return replace(self, players={**self.players, **changed}) if changed else self

    def with_round(self, changed: Round) -> "Tournament":
        rounds = (changed if old.number == changed.number else old for old in self.rounds)
        return replace(self, rounds=tuple(rounds))


class TournamentEvent(Event[Tournament]):
    """`by` is the player who did it, or `helper` the helper. Else the organiser or server did."""

    kinds: ClassVar = {}
    holds_typed_text = True
    by: int | None = field(default=None, kw_only=True)
    helper: str | None = field(default=None, kw_only=True)
