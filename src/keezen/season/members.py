"""The members: they are listed and renamed, stop, and turn out to be listed twice."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.season.state import Club, ClubEvent, Member
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS
from keezen.tournament.players import checked_members, checked_names


class MembersAdded(ClubEvent, kind="add-members"):
    """In a club of pairs, `players` has two names for each of `names`."""

    names: tuple[str, ...]
    players: tuple[tuple[str, ...], ...] | None = None

    def decide(self, club: Club) -> None:
        if (count := len(club.members) + len(self.names)) > MOST_PLAYERS:
            raise RefusalError("malformed", "many-members", count=count, limit=MOST_PLAYERS)
        checked_names(self.names)
        if self.players is not None and len(self.players) != len(self.names):
            raise RefusalError("malformed", "two-members")
        for two in self.players or ():
            checked_members(two)

    def apply(self, club: Club, at: float) -> Club:
        listed = zip_longest(self.names, self.players or ())
        new = {
            number: Member(number, (name,), pairings=(two,) if two else ())
            for number, (name, two) in enumerate(listed, club.last_number + 1)
        }
        last_number = club.last_number + len(new)
        return replace(club, members={**club.members, **new}, last_number=last_number)


class MemberEvent(ClubEvent):
    member: int

    def decide(self, club: Club) -> None:
        club.person(self.member)

    def changing(self, club: Club, **changes: Any) -> Club:
        changed = replace(club.members[self.member], **changes)
        return replace(club, members={**club.members, self.member: changed})


class MemberRenamed(MemberEvent, kind="rename-member"):
    """Former names are kept: players who were recognised by one must stay recognised."""

    name: str
    players: tuple[str, ...] | None = None

    def decide(self, club: Club) -> None:
        super().decide(club)
        checked_name(self.name, LONGEST_NAME)
        if self.players is not None:
            checked_members(self.players)

    def apply(self, club: Club, at: float) -> Club:
        old = club.members[self.member]
        pairings = (*old.pairings, self.players) if self.players else old.pairings
        return self.changing(club, names=(*old.names, self.name), pairings=pairings)


class ActiveSwitched(MemberEvent, kind="set-active"):
    on: bool

    def apply(self, club: Club, at: float) -> Club:
        return self.changing(club, active=self.on)


class MemberRemoved(MemberEvent, kind="remove-member"):
    def apply(self, club: Club, at: float) -> Club:
        kept = {n: one for n, one in club.members.items() if club.person_of[n] != self.member}
        return replace(club, members=kept)


class Merged(MemberEvent, kind="merge"):
    into: int

    def decide(self, club: Club) -> None:
        if club.person(self.member) is club.person(self.into):
            raise RefusalError("malformed", "merge-self")

    def apply(self, club: Club, at: float) -> Club:
        return self.changing(club, merged_into=self.into)


class Unmerged(MemberEvent, kind="unmerge"):
    def decide(self, club: Club) -> None:
        club.member(self.member)

    def apply(self, club: Club, at: float) -> Club:
        return self.changing(club, merged_into=None)
