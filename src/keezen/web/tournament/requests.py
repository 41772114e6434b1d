"""What a tournament's pages ask for."""

import asyncio
from random import SystemRandom
from typing import Any

from fastapi import Request
from pydantic import Field

from keezen.events import after
from keezen.service.keys import new_token
from keezen.service.tournament import commands, mishaps
from keezen.service.tournament.commands import Entrant
from keezen.service.tournament.demo import demo
from keezen.service.tournament.list_details import Details
from keezen.service.tournament.views.organiser import worked_example
from keezen.tournament.evening import SettingsChanged
from keezen.tournament.formats.protocol import Method
from keezen.tournament.state import Tournament
from keezen.web.protection.body_size import LIST_OF_NAMES
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.links import organiser_path, player_path
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer, Body, Name, Names
from keezen.web.routing.context import TheSite, Token, texts_for
from keezen.web.tournament.api import delete_tournament

router = limited_router(prefix="/page/tournaments", include_in_schema=False)


class Form(Body):
    settings: dict[str, Any]
    scoring: dict[str, Any]


class ListedDetails(Body):
    name: str
    paid: bool = False
    note: str = ""


class NameList(Names):
    details: list[ListedDetails] = Field([], fail_fast=True)


class Newcomer(Name):
    members: list[str] | None = None

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.name, self.members or ())


class Drawing(Body):
    number: int
    method: Method | None = None


class Member(Body):
    player: int
    member: int = 0


class AtTable(Body):
    player: int
    table: int
    key: str = ""


@router.post("/new")
@limited("events")
async def open_tournament(site: TheSite, body: Form) -> Answer:
    stream = await site.tournaments.open(commands.opening(body.settings | body.scoring))
    return {"go": organiser_path(stream.id, stream.state.token)}


@router.post("/demo")
@limited("events", "heavy")
async def open_demo(request: Request, site: TheSite) -> Answer:
    events = await asyncio.to_thread(demo, texts_for(request)("setup.demo-name"), SystemRandom())
    stream = await site.tournaments.open(events)
    return {"go": organiser_path(stream.id, stream.state.token)}


@router.post("/example")
async def example(request: Request, body: Form) -> Answer:
    chosen = after(Tournament(), SettingsChanged(body.settings | body.scoring)).settings
    lines = worked_example(chosen)
    return {"html": show(request, "tournament/example.html", None, chosen.format, example=lines)}


@router.post("/all")
async def list_all(request: Request, site: TheSite, token: Token) -> list[Answer]:
    """For whoever runs the server."""
    found = await site.tournaments.ledger.summaries() if site.is_owner(token) else {}
    return [
        {"id": id_, "name": one["name"], "link": organiser_path(id_, one["token"])}
        | {"about": texts_for(request)("organise.about", **one)}
        for id_, one in found.items()
    ]


# The pages hear of it on their sockets, this one too.
router.post("/{tournament_id}/delete")(delete_tournament)


@router.post("/{tournament_id}/settings")
@limited(token="organising")
async def change_settings(site: TheSite, token: Token, tournament_id: str, body: Form) -> None:
    values = body.settings | body.scoring
    await site.tournaments.command(tournament_id, commands.change_settings, token, values)


@router.post("/{tournament_id}/add-list")
@limited(token="organising", body=LIST_OF_NAMES)
async def add_list(site: TheSite, token: Token, tournament_id: str, body: NameList) -> None:
    details = [Details(**one.model_dump()) for one in body.details]
    await site.tournaments.command(tournament_id, commands.add_list, token, body.names, details)


@router.post("/{tournament_id}/add-one")
@limited(token="organising")
async def add_one(site: TheSite, token: Token, tournament_id: str, body: Newcomer) -> None:
    await site.tournaments.command(
        tournament_id, commands.add_one, token, body.entrant, body.namesake
    )


@router.post("/{tournament_id}/draw")
@limited("heavy", token="draws")
async def draw(site: TheSite, token: Token, tournament_id: str, body: Drawing) -> None:
    await site.tournaments.draw(tournament_id, token, number=body.number, method=body.method)


@router.post("/{tournament_id}/patch")
@limited("heavy", token="draws")
async def fill_in(site: TheSite, token: Token, tournament_id: str) -> None:
    await site.tournaments.draw(tournament_id, token, keep=True)


@router.post("/{tournament_id}/link-anew")
@limited(token="organising")
async def link_anew(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: Member
) -> Answer:
    new = {(body.player, body.member): new_token()}
    stream = await site.tournaments.command(tournament_id, commands.link_anew, token, new)
    [(name, path)], online = (
        _links(tournament_id, stream.state, new),
        stream.state.settings.venue != "wood",
    )
    return {"dialog": show(request, "organiser/phone.html", name=name, path=path, online=online)}


@router.post("/{tournament_id}/link-all")
@limited(token="organising")
async def link_all(request: Request, site: TheSite, token: Token, tournament_id: str) -> Answer:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    new = {who: new_token() for who in commands.unlinked(tournament)}
    await site.tournaments.command(tournament_id, commands.link_anew, token, new)
    links = _links(tournament_id, tournament, new)
    return {"dialog": show(request, "organiser/links.html", addressed=links)}


@router.post("/{tournament_id}/sign-up")
@limited(stream="joining")
async def sign_up(site: TheSite, tournament_id: str, body: Newcomer) -> Answer:
    new = new_token()
    await site.tournaments.command(
        tournament_id, commands.sign_up, new, body.entrant, body.namesake
    )
    return {"token": new}


@router.post("/{tournament_id}/link-at-table")
@limited(stream="joining")
async def link_at_table(site: TheSite, tournament_id: str, body: AtTable) -> Answer:
    new = new_token()
    await site.tournaments.command(
        tournament_id, commands.link_at_table, new, body.table, body.key, body.player
    )
    return {"token": new}


@router.post("/{tournament_id}/unlink")
@limited(token="claims")
async def unlink(site: TheSite, token: Token, tournament_id: str) -> None:
    await site.tournaments.command(tournament_id, commands.unlink, token)


@router.post("/{tournament_id}/link-partner")
@limited(token="claims")
async def link_partner(request: Request, site: TheSite, token: Token, tournament_id: str) -> Answer:
    new = new_token()
    await site.tournaments.command(tournament_id, commands.link_partner, token, new)
    return {"dialog": show(request, "player/partner.html", path=player_path(tournament_id, new))}


@router.post("/{tournament_id}/enter-card")
@router.post("/{tournament_id}/enter-seat")
@limited(token="cards")
async def enter_card(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: dict[str, Any]
) -> None:
    await report(request, site, token, tournament_id, body)


@router.post("/{tournament_id}/claim")
@router.post("/{tournament_id}/confirm")
@router.post("/{tournament_id}/dispute")
@router.post("/{tournament_id}/cancel")
@limited(token="claims")
async def report(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: dict[str, Any]
) -> None:
    await change(site, token, tournament_id, request.url.path.rpartition("/")[2], body)


@router.post("/{tournament_id}/{kind}")
@limited(token="organising")
async def change(
    site: TheSite, token: Token, tournament_id: str, kind: str, body: dict[str, Any]
) -> None:
    await site.tournaments.command(tournament_id, mishaps.change, token, kind, body)


def _links(
    id_: str, tournament: Tournament, new: dict[tuple[int, int], str]
) -> list[tuple[str, str]]:
    links = []
    for (number, member), token in new.items():
        name, label = tournament.member_name(number, member), tournament.labels[number]
        links.append(
            (name if name.startswith(label) else f"{name} ({label})", player_path(id_, token))
        )
    return links
