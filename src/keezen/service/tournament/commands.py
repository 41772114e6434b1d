"""The requests that take more deciding than passing on one event."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import reduce
from random import Random
from typing import Any, NamedTuple

from keezen.refusal import RefusalError
from keezen.service.keys import key_of
from keezen.service.streams import Fact
from keezen.service.tournament import access
from keezen.service.tournament.events import apply, checked_fact
from keezen.store.log import Event
from keezen.tournament.draw import draw, patched
from keezen.tournament.players import already_listed, checked_names, pair_name
from keezen.tournament.state import Method, Settings, Tournament


class Entry(NamedTuple):
    """A player, or a pair and its members, as typed."""

    name: str
    members: Sequence[str] = ()


def opening(settings: dict[str, Any], scoring: dict[str, Any], names: Sequence[str]) -> list[Fact]:
    """Defaults are stored too, so that changing one later leaves old tournaments alone."""
    usual = asdict(Settings())
    usual_scoring = usual.pop("scoring")
    return [
        checked_fact("set-up", usual | settings),
        checked_fact("score", usual_scoring | scoring),
        *_adding([Entry(name) for name in names]),
    ]


def moving_house(past: Sequence[Event]) -> list[Fact]:
    """A file holds no games, so the online tables of a round that has begun go over to paper."""
    round_ = reduce(apply, past, Tournament()).current
    if round_ is None or round_.clock is None:
        return []
    tables = sorted(round_.online)
    return [("place", {"number": round_.number, "table": t, "online": False}) for t in tables]


def change(
    tournament: Tournament, token: str | None, kind: str, arguments: dict[str, Any]
) -> list[Fact]:
    if kind in access.ORGANISER_MAY and access.is_organiser(tournament, token):
        return [checked_fact(kind, arguments)]
    player = access.require_player(tournament, token)
    if kind not in access.PLAYER_MAY or arguments.get("player") not in (None, player.number):
        raise access.turned_away(token)
    return [checked_fact(kind, arguments, player.number)]


def add_list(tournament: Tournament, token: str | None, typed: Sequence[Entry]) -> list[Fact]:
    access.require_organiser(tournament, token)
    listed = already_listed(tournament, checked_names([entry.name for entry in typed]))
    return _adding([entry for entry, known in zip(typed, listed, strict=True) if not known])


def add_one(tournament: Tournament, token: str | None, typed: Entry, namesake: bool) -> list[Fact]:
    access.require_organiser(tournament, token)
    return _adding([_newcomer(tournament, typed, namesake, "namesake")])


def sign_up(tournament: Tournament, token: str, typed: Entry, namesake: bool) -> list[Fact]:
    """The phone's token is made by the server, and is new."""
    if not tournament.sign_up:
        raise RefusalError("forbidden", "sign-up-closed")
    [(kind, data)] = _adding([_newcomer(tournament, typed, namesake, "your-namesake")])
    number = tournament.last_number + 1
    return [(kind, data | {"by": number}), _linking(number, token, by=number)]


def link_at_table(
    tournament: Tournament, token: str, table: int, table_key: str, number: int
) -> list[Fact]:
    if key_of(table_key) != key_of(access.table_key(tournament, table)):
        raise RefusalError("forbidden", "scan-table")
    if number not in access.expected_at(tournament, table):
        raise RefusalError("forbidden", "not-your-table")
    if any(tournament.player(number).keys):
        raise RefusalError("forbidden", "other-phone", name=tournament.labels[number])
    return [_linking(number, token, by=number)]


def link_anew(
    tournament: Tournament, token: str | None, new: Mapping[tuple[int, int], str]
) -> list[Fact]:
    """`new` has a token for each player's number and member."""
    access.require_organiser(tournament, token)
    return [_linking(number, fresh, None, member) for (number, member), fresh in new.items()]


def unlinked(tournament: Tournament) -> list[tuple[int, int]]:
    players = (tournament.players[number] for number in tournament.labels)
    return [
        (player.number, member)
        for player in players
        for member in range(1 + tournament.settings.pairs)
        if player.attendance != "left" and not player.keys[member]
    ]


def unlink(tournament: Tournament, token: str | None) -> list[Fact]:
    """Not while a claim is open, or one phone could speak for both teams."""
    player = access.require_player(tournament, token)
    number, member = player.number, access.member_with(player, token or "")
    claims = (report.claim for round_ in tournament.rounds for report in round_.reports)
    if any(claim and claim.player == number for claim in claims):
        raise RefusalError("stale", "claim-open")
    return [("link", {"player": number, "key": None, "member": member, "by": number})]


def proposal(tournament: Tournament, method: Method, random: Random) -> Fact:
    plan = draw(tournament, method, random)
    return "propose", {"number": len(tournament.rounds) + 1, "method": method, "plan": plan}


def patch(tournament: Tournament, token: str | None, random: Random) -> list[Fact]:
    access.require_organiser(tournament, token)
    plan, number = patched(tournament, random), len(tournament.rounds) + 1
    return [("propose", {"number": number, "method": tournament.settings.draw, "plan": plan})]


def _newcomer(tournament: Tournament, typed: Entry, namesake: bool, warning: str) -> Entry:
    names = checked_names([pair_name(typed.name, typed.members or ("", ""))])
    if not namesake and already_listed(tournament, names)[0]:
        raise RefusalError("namesake", warning, name=names[0])
    return typed._replace(name=names[0])


def _adding(entries: Sequence[Entry]) -> list[Fact]:
    data: dict[str, Any] = {"names": checked_names([entry.name for entry in entries])}
    if any(entry.members for entry in entries):
        data["members"] = [list(entry.members or ("", "")) for entry in entries]
    return [("add", data)] if entries else []


def _linking(number: int, token: str, by: int | None, member: int = 0) -> Fact:
    return "link", {"player": number, "key": key_of(token), "member": member, "by": by}
