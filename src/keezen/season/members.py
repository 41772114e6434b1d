"""The members: they are listed and renamed, stop, and turn out to be listed twice."""

from dataclasses import replace
from typing import Any

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.season.state import Club, ClubEvent, Member
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS
from keezen.tournament.players import checked_names


class MembersAdded(ClubEvent, kind="add-members"):
    names: tuple[str, ...]

    def decide(self, club: Club) -> None:
        if (count := len(club.members) + len(self.names)) > MOST_PLAYERS:
            raise RefusalError("malformed", "many-members", count=count, limit=MOST_PLAYERS)
        checked_names(self.names)

    def apply(self, club: Club, at: float) -> Club:
        new = {n: Member(n, (name,)) for n, name in enumerate(self.names, club.last_number + 1)}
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

    def decide(self, club: Club) -> None:
        super().decide(club)
        checked_name(self.name, LONGEST_NAME)

    def apply(self, club: Club, at: float) -> Club:
        return self.changing(club, names=(*club.members[self.member].names, self.name))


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
