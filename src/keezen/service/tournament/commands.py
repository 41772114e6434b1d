"""The requests that take more deciding than passing on one event."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from keezen.events import after
from keezen.names import folded
from keezen.refusal import RefusalError
from keezen.service import codec
from keezen.service.keys import key_of
from keezen.service.tournament import access
from keezen.service.tournament.list_details import Details, noting
from keezen.tournament.door import CheckedIn
from keezen.tournament.evening import setting
from keezen.tournament.events import TournamentEvent
from keezen.tournament.players import (
    AttendanceChanged,
    PhoneLinked,
    PlayersAdded,
    already_listed,
    checked_members,
    checked_names,
)
from keezen.tournament.settings import SETTINGS
from keezen.tournament.state import NO_MEMBERS, Tournament
from keezen.tournament.venues import TablePlaced
from keezen.tournament.waiting_list import free_places

Events: TypeAlias = Sequence[TournamentEvent]


class Entrant(NamedTuple):
    """A player, or a pair and its members, as typed."""

    name: str
    members: Sequence[str] = ()


def opening(settings: Mapping[str, Any], names: Sequence[str] = ()) -> Events:
    """Defaults are stored too, so that changing one later leaves old tournaments alone."""
    usual = {name: one.default for name, one in SETTINGS.items()}
    given = {name: value for name, value in settings.items() if value is not None}
    return [*setting(usual | given), *_adding([Entrant(name) for name in names])]


def moving_house(tournament: Tournament) -> Events:
    """A file holds no games, so the online tables of a round that has begun go over to paper."""
    round_ = tournament.current
    if round_ is None or round_.clock is None:
        return []
    return [TablePlaced(round_.number, table, online=False) for table in sorted(round_.online)]


def change(tournament: Tournament, token: str | None, kind: str, data: dict[str, Any]) -> Events:
    by = helper = None
    if not (kind in access.ORGANISER_MAY and access.is_organiser(tournament, token)):
        if (helper := access.helper_with(tournament, token)) is None:
            by = access.require_player(tournament, token).number
        allowed = access.HELPER_MAY[helper.job] if helper else access.PLAYER_MAY
        if kind not in allowed or (by and data.get("player") not in (None, by)):
            raise access.turned_away(token)
    who = {"by": by, "helper": helper and helper.name}
    return [codec.parse(TournamentEvent.kinds[kind], data | who)]


def change_settings(tournament: Tournament, token: str | None, values: Mapping[str, Any]) -> Events:
    access.require_organiser(tournament, token)
    return setting(values)


def add_list(
    tournament: Tournament, token: str | None, lines: Sequence[str], details: Sequence[Details] = ()
) -> Events:
    """A pair comes as its name and its two members, with tabs between."""
    access.require_organiser(tournament, token)
    cells = (line.split("\t", len(tournament.format.members_listed)) for line in lines)
    typed = [Entrant(name, members) for name, *members in cells]
    listed = already_listed(tournament.players.values(), checked_names([one.name for one in typed]))
    new = [one for one, known in zip(typed, listed, strict=True) if not known]
    added = _added_by_organiser(tournament, new)
    return [*added, *noting(after(tournament, *added), details)] if details else added


def add_one(tournament: Tournament, token: str | None, typed: Entrant, namesake: bool) -> Events:
    access.require_organiser(tournament, token)
    return _added_by_organiser(tournament, [_newcomer(tournament, typed, namesake, "namesake")])


def let_in(tournament: Tournament, token: str | None, typed: Entrant, namesake: bool) -> Events:
    """Somebody at the door who had not signed up."""
    helper = access.helper_with(tournament, token)
    if not (helper and helper.job == "door"):
        access.require_organiser(tournament, token)
    adding = _adding([_newcomer(tournament, typed, namesake, "namesake")])
    number = tournament.last_number + 1
    events = [*adding, CheckedIn(number, on=True)]
    if not free_places(tournament):
        events.append(AttendanceChanged(number, "present"))
    return [replace(event, helper=helper.name if helper else None) for event in events]


def sign_up(tournament: Tournament, token: str, typed: Entrant, namesake: bool) -> Events:
    """The phone's token is made by the server, and is new."""
    if not tournament.takes_sign_ups:
        raise RefusalError("forbidden", "sign-up-closed")
    number = tournament.last_number + 1
    adding = _adding([_newcomer(tournament, typed, namesake, "your-namesake")], by=number)
    return [*adding, PhoneLinked(number, key_of(token), by=number)]


def link_at_table(tournament: Tournament, token: str, table: int, key: str, number: int) -> Events:
    if key_of(key) != key_of(access.table_key(tournament, table)):
        raise RefusalError("forbidden", "scan-table")
    if number not in access.expected_at(tournament, table):
        raise RefusalError("forbidden", "not-your-table")
    if any(tournament.player(number).keys):
        raise RefusalError("forbidden", "other-phone", name=tournament.labels[number])
    return [PhoneLinked(number, key_of(token), by=number)]


def link_anew(
    tournament: Tournament, token: str | None, new: Mapping[tuple[int, int], str]
) -> Events:
    """`new` has a token for each player's number and member."""
    access.require_organiser(tournament, token)
    return [PhoneLinked(number, key_of(fresh), member) for (number, member), fresh in new.items()]


def link_partner(tournament: Tournament, token: str | None, new: str) -> Events:
    """For a pair that has signed itself up, and so has one link."""
    player = access.require_player(tournament, token)
    if all(player.keys[: tournament.format.members]):
        raise RefusalError("stale", "partner-linked")
    return [PhoneLinked(player.number, key_of(new), player.keys.index(None), by=player.number)]


def unlinked(tournament: Tournament) -> list[tuple[int, int]]:
    players = (tournament.players[number] for number in tournament.labels)
    return [
        (player.number, member)
        for player in players
        for member in range(tournament.format.members)
        if tournament.status(player) not in ("left", "waiting", "cancelled")
        if not player.keys[member]
    ]


def unlink(tournament: Tournament, token: str | None) -> Events:
    """Not while a claim is open, or one phone could speak for both teams."""
    player = access.require_player(tournament, token)
    claims = (report.claim for round_ in tournament.rounds for report in round_.reports)
    if any(claim and claim.player == player.number for claim in claims):
        raise RefusalError("stale", "claim-open")
    member = player.keys.index(key_of(token or ""))
    return [PhoneLinked(player.number, None, member, by=player.number)]


def _newcomer(tournament: Tournament, typed: Entrant, namesake: bool, warning: str) -> Entrant:
    """A pair without a name of its own is called after its members."""
    members = checked_members(typed.members or NO_MEMBERS)
    names = checked_names([typed.name.strip() or " & ".join(members)])
    if not namesake and folded(names[0]) in {folded(p.name) for p in tournament.players.values()}:
        raise RefusalError("namesake", warning, name=names[0])
    return typed._replace(name=names[0])


def _added_by_organiser(tournament: Tournament, entrants: Sequence[Entrant]) -> Events:
    """Once play has begun, whoever she adds is standing in front of her."""
    settings, first = tournament.settings, tournament.last_number + 1
    is_late = tournament.rounds and (settings.check_in or settings.maximum)
    numbers = range(first, first + len(entrants)) if is_late else ()
    return [*_adding(entrants), *(AttendanceChanged(number, "present") for number in numbers)]


def _adding(entrants: Sequence[Entrant], by: int | None = None) -> Events:
    names = tuple(one.name for one in entrants)
    members = tuple(tuple(one.members or NO_MEMBERS) for one in entrants)
    has_members = any(one.members for one in entrants)
    return [PlayersAdded(names, members if has_members else None, by=by)] if entrants else []
