"""The members: they are listed and renamed, stop, and turn out to be listed twice."""

from dataclasses import replace

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.season.state import Club, Member
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS
from keezen.tournament.players import checked_names


def add(club: Club, names: list[str]) -> Club:
    if (count := len(club.members) + len(names)) > MOST_PLAYERS:
        raise RefusalError("malformed", "many-members", count=count, limit=MOST_PLAYERS)
    numbered = enumerate(checked_names(names), club.last_number + 1)
    members = {**club.members, **{number: Member(number, (name,)) for number, name in numbered}}
    return replace(club, members=members, last_number=club.last_number + len(names))


def rename(club: Club, member: int, name: str) -> Club:
    """Former names are kept: players who were recognised by one must stay recognised."""
    old = club.person(member)
    return _with(club, replace(old, names=(*old.names, checked_name(name, LONGEST_NAME))))


def set_active(club: Club, member: int, on: bool) -> Club:
    return _with(club, replace(club.person(member), active=on))


def remove(club: Club, member: int) -> Club:
    gone = club.person(member).number
    return replace(
        club, members={n: one for n, one in club.members.items() if club.person_of[n] != gone}
    )


def merge(club: Club, member: int, into: int) -> Club:
    if club.person(member) is club.person(into):
        raise RefusalError("malformed", "merge-self")
    return _with(club, replace(club.members[member], merged_into=into))


def unmerge(club: Club, member: int) -> Club:
    return _with(club, replace(club.member(member), merged_into=None))


def _with(club: Club, member: Member) -> Club:
    return replace(club, members={**club.members, member.number: member})
