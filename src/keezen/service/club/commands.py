"""What a club's organiser asks for, as events."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from keezen.refusal import RefusalError
from keezen.season.evenings import Identified
from keezen.season.identity import players_of, require_one_person
from keezen.season.members import MemberRemoved, MembersAdded, Merged
from keezen.season.settings import ClubNamed, SeasonOpened
from keezen.season.state import Club, ClubEvent
from keezen.service import codec
from keezen.service.club.history import ClubHistory
from keezen.tournament.players import already_listed, checked_names

Events: TypeAlias = Sequence[ClubEvent]

_PASSED_ON = frozenset(
    {"name-club", "open-season", "set-season", "remove-season"}
    | {"rename-member", "set-active", "unmerge", "count-evening", "move-evening"}
)


def founding(name: str, season: dict[str, Any]) -> Events:
    return [ClubNamed(name), codec.parse(SeasonOpened, season | {"season": 1})]


def change(club: Club, kind: str, data: dict[str, Any]) -> Events:
    if kind not in _PASSED_ON:
        raise RefusalError("not-found", "no-page")
    return [codec.parse(ClubEvent.kinds[kind], data)]


def add_list(club: Club, typed: Sequence[str]) -> Events:
    names = checked_names(typed)
    listed = already_listed(club.members.values(), names)
    new = tuple(name for name, known in zip(names, listed, strict=True) if not known)
    return [MembersAdded(new)] if new else []


def add_one(club: Club, typed: str, namesake: bool) -> Events:
    names = checked_names([typed])
    if not namesake and already_listed(club.members.values(), names)[0]:
        raise RefusalError("namesake", "namesake", name=names[0])
    return [MembersAdded(tuple(names))]


def remove(history: ClubHistory, member: int) -> Events:
    name = history.club.person(member).name
    for evening, tournament in history.held():
        if players_of(history.club, evening, tournament, member) & tournament.have_played:
            raise RefusalError("too-late", "member-has-played", name=name)
    return [MemberRemoved(member)]


def merge(history: ClubHistory, member: int, into: int) -> Events:
    for evening, tournament in history.held():
        these, those = (players_of(history.club, evening, tournament, n) for n in (member, into))
        require_one_person(tournament, these, those)
    return [Merged(member, into)]


def identify(history: ClubHistory, number: int, player: int, member: int | None) -> Events:
    club, evening = history.club, history.club.evening(number)
    tournament = history.existing(evening)
    name = tournament.player(player).name
    if member is not None:
        require_one_person(tournament, {player}, players_of(club, evening, tournament, member))
    return [Identified(number, player, member, name)]


def enrol(history: ClubHistory, number: int, player: int, namesake: bool) -> Events:
    """A guest becomes a member."""
    club = history.club
    name = history.existing(club.evening(number)).player(player).name
    return [*add_one(club, name, namesake), Identified(number, player, club.last_number + 1, name)]
