"""The requests that take more deciding than passing on one event."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from keezen.refusal import RefusalError
from keezen.service.keys import key_of
from keezen.service.ledger import Fact
from keezen.service.tournament import access
from keezen.service.tournament.events import checked_fact
from keezen.tournament.draw import draw, patched
from keezen.tournament.players import already_listed, checked_names
from keezen.tournament.state import Method, Settings, Tournament


def opening(settings: dict[str, Any], scoring: dict[str, Any], names: Sequence[str]) -> list[Fact]:
    """Defaults are stored too, so that changing one later leaves old tournaments alone."""
    usual = asdict(Settings())
    usual_scoring = usual.pop("scoring")
    return [
        checked_fact("set-up", usual | settings),
        checked_fact("score", usual_scoring | scoring),
        *_adding(checked_names(names)),
    ]


def change(
    tournament: Tournament, token: str | None, kind: str, arguments: dict[str, Any]
) -> list[Fact]:
    if kind in access.ORGANISER_MAY and access.is_organiser(tournament, token):
        return [checked_fact(kind, arguments)]
    player = access.require_player(tournament, token)
    if kind not in access.PLAYER_MAY or arguments.get("player") not in (None, player.number):
        raise access.turned_away(token)
    return [checked_fact(kind, arguments, player.number)]


def add_list(tournament: Tournament, token: str | None, typed: Sequence[str]) -> list[Fact]:
    access.require_organiser(tournament, token)
    names = checked_names(typed)
    listed = already_listed(tournament, names)
    return _adding([name for name, known in zip(names, listed, strict=True) if not known])


def add_one(tournament: Tournament, token: str | None, typed: str, namesake: bool) -> list[Fact]:
    access.require_organiser(tournament, token)
    return _adding(_newcomer(tournament, typed, namesake, "namesake"))


def sign_up(tournament: Tournament, token: str, typed: str, namesake: bool) -> list[Fact]:
    """The phone's token is made by the server, and is new."""
    if not tournament.sign_up:
        raise RefusalError("forbidden", "sign-up-closed")
    names, number = (
        _newcomer(tournament, typed, namesake, "your-namesake"),
        tournament.last_number + 1,
    )
    return [("add", {"names": names, "by": number}), _linking(number, token, by=number)]


def link_at_table(
    tournament: Tournament, token: str, table: int, table_key: str, number: int
) -> list[Fact]:
    if key_of(table_key) != key_of(access.table_key(tournament, table)):
        raise RefusalError("forbidden", "scan-table")
    if number not in access.expected_at(tournament, table):
        raise RefusalError("forbidden", "not-your-table")
    if tournament.player(number).key:
        raise RefusalError("forbidden", "other-phone", name=tournament.labels[number])
    return [_linking(number, token, by=number)]


def link_anew(tournament: Tournament, token: str | None, number: int, new: str) -> list[Fact]:
    access.require_organiser(tournament, token)
    return [_linking(number, new, by=None)]


def unlink(tournament: Tournament, token: str | None) -> list[Fact]:
    """Not while a claim is open, or one phone could speak for both teams."""
    number = access.require_player(tournament, token).number
    claims = (report.claim for round_ in tournament.rounds for report in round_.reports)
    if any(claim and claim.player == number for claim in claims):
        raise RefusalError("stale", "claim-open")
    return [("link", {"player": number, "key": None, "by": number})]


def proposal(tournament: Tournament, method: Method, random: Random) -> Fact:
    plan = draw(tournament, method, random)
    return "propose", {"number": len(tournament.rounds) + 1, "method": method, "plan": plan}


def patch(tournament: Tournament, token: str | None, random: Random) -> list[Fact]:
    access.require_organiser(tournament, token)
    plan, number = patched(tournament, random), len(tournament.rounds) + 1
    return [("propose", {"number": number, "method": tournament.settings.draw, "plan": plan})]


def _newcomer(tournament: Tournament, typed: str, namesake: bool, warning: str) -> list[str]:
    names = checked_names([typed])
    if not namesake and already_listed(tournament, names)[0]:
        raise RefusalError("namesake", warning, name=names[0])
    return names


def _adding(names: list[str]) -> list[Fact]:
    return [("add", {"names": names})] if names else []


def _linking(number: int, token: str, by: int | None) -> Fact:
    return "link", {"player": number, "key": key_of(token), "by": by}
