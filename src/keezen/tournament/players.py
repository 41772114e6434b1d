"""The field: people are listed, renamed, stay away and come back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from keezen.names import checked_name, folded
from keezen.refusal import RefusalError
from keezen.spelling import is_respelling
from keezen.tournament.draft import refitted, resized
from keezen.tournament.limits import LONGEST_NAME, MOST_APART, MOST_PLAYERS
from keezen.tournament.settings import SETTINGS
from keezen.tournament.state import (
    NO_MEMBERS,
    NOT_COME,
    Attendance,
    Player,
    Status,
    Tournament,
    TournamentEvent,
)
from keezen.tournament.waiting_list import free_places, moved_up


class Listed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def listed_as(self) -> str: ...


def checked_names(names: Sequence[str]) -> list[str]:
    _require_room(len(names))
    for number, name in enumerate(names, 1):
        if len(names) > 1 and not name.strip():
            raise RefusalError("malformed", "blank-name", number=number)
    return [checked_name(name, LONGEST_NAME) for name in names]


def already_listed(people: Iterable[Listed], names: Sequence[str]) -> list[bool]:
    """For each name, whether it is one of these people. A person accounts for one name only.

    A name that was corrected is still theirs. One that gave way to somebody else's is free again.
    """
    keys = [folded(name) for name in names]
    found = [False] * len(keys)
    unclaimed = dict(enumerate(people))
    for attribute in ("name", "listed_as"):
        bearers = defaultdict(list)
        for number, person in unclaimed.items():
            name = getattr(person, attribute)
            if name == person.name or is_respelling(name, person.name):
                bearers[folded(name)].append(number)
        for index, key in enumerate(keys):
            if not found[index] and bearers[key]:
                del unclaimed[bearers[key].pop()]
                found[index] = True
    return found


def checked_members(typed: Sequence[str]) -> list[str]:
    if len(typed) != len(NO_MEMBERS):
        raise RefusalError("malformed", "two-members")
    return [checked_name(name, LONGEST_NAME) for name in typed if name.strip()]


class PlayersAdded(TournamentEvent, kind="add"):
    names: tuple[str, ...]
    members: tuple[tuple[str, ...], ...] | None = None

    def decide(self, tournament: Tournament) -> None:
        _require_room(len(tournament.players) + len(self.names))
        checked_names(self.names)
        if self.members is not None and len(self.members) != len(self.names):
            raise RefusalError("malformed", "two-members")
        for two in self.members or ():
            checked_members(two)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        listed = zip(self.names, self.members or [NO_MEMBERS] * len(self.names), strict=True)
        players, last_with_place = dict(tournament.players), free_places(tournament)
        last_with_place += tournament.last_number
        for number, (name, two) in enumerate(listed, tournament.last_number + 1):
            attendance: Attendance = "present" if number <= last_with_place else "waiting"
            players[number] = Player(number, name, name, attendance, two, signed_up_at=at)
        last_number = tournament.last_number + len(self.names)
        return refitted(replace(tournament, players=players, last_number=last_number))


class PlayerEvent(TournamentEvent):
    player: int

    def decide(self, tournament: Tournament) -> None:
        tournament.player(self.player)

    def changing(self, tournament: Tournament, **changes: Any) -> Tournament:
        return tournament.with_players([self.player], **changes)


class Renamed(PlayerEvent, kind="rename"):
    name: str
    members: tuple[str, ...] | None = None

    def decide(self, tournament: Tournament) -> None:
        super().decide(tournament)
        checked_name(self.name, LONGEST_NAME)
        checked_members(NO_MEMBERS if self.members is None else self.members)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        members = self.members or tournament.players[self.player].members
        return self.changing(tournament, name=self.name, members=members)


class AttendanceChanged(PlayerEvent, kind="attend"):
    """Skipping lasts until the next round is published; having left, until it is undone."""

    attendance: Status

    def decide(self, tournament: Tournament) -> None:
        name = tournament.player(self.player).name
        if self.attendance in NOT_COME and self.player in tournament.have_played:
            raise RefusalError("too-late", "has-come", name=name)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        status, arrived = self.attendance, tournament.players[self.player].arrived
        if status in NOT_COME or (status == "present" and tournament.settings.check_in):
            arrived = status == "present"
        attendance = "present" if status == "expected" else status
        return refitted(moved_up(self.changing(tournament, attendance=attendance, arrived=arrived)))


class Cancelled(PlayerEvent, kind="cancel"):
    """By the player. Whoever changes their mind goes to the back of the waiting list."""

    on: bool

    def decide(self, tournament: Tournament) -> None:
        is_cancelled = tournament.status(tournament.player(self.player)) == "cancelled"
        if tournament.rounds:
            raise RefusalError("too-late", "play-has-begun")
        if is_cancelled == self.on:
            raise RefusalError("stale", "already-cancelled" if self.on else "already-listed")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        attendance = "cancelled" if self.on else "waiting"
        changed = self.changing(tournament, attendance=attendance, arrived=False, signed_up_at=at)
        return refitted(moved_up(changed))


class RemoteSwitched(PlayerEvent, kind="play-remotely"):
    on: bool

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return resized(self.changing(tournament, remote=self.on))


class TableFixed(PlayerEvent, kind="fix-table"):
    table: int | None

    def decide(self, tournament: Tournament) -> None:
        super().decide(tournament)
        if self.table is not None and not 1 <= self.table <= SETTINGS["boards"].most:
            raise RefusalError("malformed", "table-range", limit=SETTINGS["boards"].most)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.changing(tournament, table=self.table)


class KeptApart(PlayerEvent, kind="keep-apart"):
    """Replaces this player's list. Whoever has this player on their own list stays apart too."""

    others: tuple[int, ...]

    def decide(self, tournament: Tournament) -> None:
        super().decide(tournament)
        if len(self.others) > MOST_APART:
            raise RefusalError("malformed", "many-apart", limit=MOST_APART)
        if self.player in [tournament.player(other).number for other in self.others]:
            raise RefusalError("malformed", "apart-from-self")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.changing(tournament, apart_from=frozenset(self.others))


class PhoneLinked(PlayerEvent, kind="link"):
    """Without a key, the phone is unlinked."""

    key: str | None
    member: int = 0

    def decide(self, tournament: Tournament) -> None:
        super().decide(tournament)
        if self.member not in range(tournament.format.members):
            raise RefusalError("not-found", "no-player", number=f"{self.player}.{self.member}")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        keys = list(tournament.players[self.player].keys)
        keys[self.member] = self.key
        linked, round_ = self.changing(tournament, keys=tuple(keys)), tournament.current
        return linked.with_round(round_.retold()) if round_ else linked


class PlayerRemoved(PlayerEvent, kind="remove"):
    def decide(self, tournament: Tournament) -> None:
        name = tournament.player(self.player).name
        if self.player in tournament.have_played:
            raise RefusalError("too-late", "has-played", name=name)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        players = {n: other for n, other in tournament.players.items() if n != self.player}
        kept = {n: one for n, one in tournament.adjustments.items() if one.player != self.player}
        return refitted(moved_up(replace(tournament, players=players, adjustments=kept)))


def _require_room(count: int) -> None:
    if count > MOST_PLAYERS:
        raise RefusalError("malformed", "many-players", count=count, limit=MOST_PLAYERS)
