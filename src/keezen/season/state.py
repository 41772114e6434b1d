"""A club at one moment. It knows who played in which tournament, but not their points in it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, TypeAlias

from keezen.events import Event
from keezen.names import folded, labelled
from keezen.refusal import RefusalError
from keezen.season.pair_names import ways_to_write
from keezen.tournament.formats import FormatName
from keezen.tournament.standings import exact
from keezen.tournament.state import NO_MEMBERS

Counting: TypeAlias = Literal["sum", "average"]


@dataclass(frozen=True, slots=True)
class Member:
    """A person, or a fixed pair. `names` are all that this entry has had, oldest first.

    `pairings` has the two players of a pair in the same way.
    A merged entry is kept as it was, so that the merge can be undone.
    """

    number: int
    names: tuple[str, ...]
    active: bool = True
    merged_into: int | None = None
    pairings: tuple[tuple[str, ...], ...] = ()

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def listed_as(self) -> str:
        return self.names[0]

    @property
    def players(self) -> tuple[str, ...]:
        return self.pairings[-1] if self.pairings else NO_MEMBERS


@dataclass(frozen=True, slots=True)
class Season:
    """With `best` at 0, every evening counts.

    `excused` is what an excused absence earns, and `most_excused` how often, with 0 for always.
    """

    number: int
    name: str = ""
    counting: Counting = "sum"
    best: int = 0
    minimum: int = 0
    excused: float = 0
    most_excused: int = 0


@dataclass(frozen=True, eq=False)
class Evening:
    """An evening has a `tournament`, or `totals` by member, or neither while it is only planned.

    The name and date of a tournament go before `name` and `date`, which may be empty.
    `version` counts the changes to what the form for totals shows.

    `who` has a member, or None for a guest, for the players of whom the organiser said so.
    `called` has a player's name at the time of an answer that came after the ticking, or None if
    that was not stored. `last_member` is the highest member number at the time it was opened.
    """

    number: int
    season: int
    tournament: str
    opened_at: float
    last_member: int
    who: Mapping[int, int | None]
    counts: bool = True
    called: Mapping[int, str | None] = field(default_factory=dict)
    date: str = ""
    name: str = ""
    totals: Mapping[int, float] = field(default_factory=dict)
    excused: frozenset[int] = frozenset()
    version: int = 0

    @property
    def is_planned(self) -> bool:
        return not (self.tournament or self.totals)


@dataclass(frozen=True, eq=False)
class Club:
    """`to_erase` has the tournaments of removed evenings, until they are known to be gone."""

    name: str = ""
    token: str = ""
    format: FormatName = "individual"
    members: Mapping[int, Member] = field(default_factory=dict)
    last_number: int = 0
    seasons: tuple[Season, ...] = ()
    evenings: tuple[Evening, ...] = ()
    last_evening: int = 0
    to_erase: tuple[str, ...] = ()
    deleted: bool = False

    @cached_property
    def person_of(self) -> dict[int, int]:
        """For every entry, the one that stands for it after merges."""
        people: dict[int, int] = {}
        for number, member in self.members.items():
            last = member
            while last.merged_into is not None:
                last = self.members[last.merged_into]
            people[number] = last.number
        return people

    @cached_property
    def labels(self) -> dict[int, str]:
        """People in alphabetical order, with their number where two share a name."""
        return labelled({n: one.name for n, one in self.members.items() if self.person_of[n] == n})

    @cached_property
    def _entries_by_name(self) -> dict[str, set[int]]:
        entries = defaultdict(set)
        for number, member in self.members.items():
            joined = (name for two in member.pairings for name in ways_to_write(two))
            for name in (*member.names, f"{member.name} ({number})", *joined):
                entries[folded(name)].add(number)
        return dict(entries)

    def bearers(self, name: str) -> set[int]:
        """The entries that have or had this name, or have it with their number as in `labels`."""
        return self._entries_by_name.get(folded(name), set())

    def people(self, entries: Iterable[int]) -> set[int]:
        """Those who stand for these entries. One that was removed has nobody."""
        return {self.person_of[entry] for entry in entries if entry in self.members}

    def totals_of(self, evening: Evening) -> dict[int, float]:
        """By person, whichever of their entries has the total."""
        entered = evening.totals.items()
        return {self.person_of[n]: exact(points) for n, points in entered if n in self.members}

    def member(self, number: int) -> Member:
        if number not in self.members:
            raise RefusalError("not-found", "no-member", number=number)
        return self.members[number]

    def person(self, number: int) -> Member:
        """For a change that makes no sense on an entry that was merged away meanwhile."""
        member = self.member(number)
        if member.merged_into is not None:
            raise RefusalError("stale", "member-merged", name=member.name)
        return member

    def season(self, number: int) -> Season:
        if not 1 <= number <= len(self.seasons):
            raise RefusalError("not-found", "no-season", number=number)
        return self.seasons[number - 1]

    def evening(self, number: int) -> Evening:
        for evening in self.evenings:
            if evening.number == number:
                return evening
        reason = "evening-removed" if 1 <= number <= self.last_evening else "no-evening"
        raise RefusalError("not-found", reason, number=number)

    def evenings_in(self, season: int) -> list[Evening]:
        return [evening for evening in self.evenings if evening.season == season]

    @property
    def may_change_format(self) -> bool:
        return not self.members and all(evening.is_planned for evening in self.evenings)

    def may_remove(self, season: Season) -> bool:
        return 1 < season.number == len(self.seasons) and not self.evenings_in(season.number)


class ClubEvent(Event[Club]):
    kinds: ClassVar = {}
    holds_typed_text = True
