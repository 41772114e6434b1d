"""What a tournament's pages ask for.

An answer may hold `go`, an address to open; `token`, this phone's new one; or `dialog`, to show.
"""

import asyncio
from random import SystemRandom
from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from keezen.service.keys import new_token
from keezen.service.streams import Fact
from keezen.service.tournament import commands
from keezen.service.tournament.commands import Entry
from keezen.service.tournament.demo import demo
from keezen.tournament import settings
from keezen.tournament.state import Format, Method, Tournament
from keezen.web.rendering.templates import fragment
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import TheSite, Token, only_this_computer, shared_origin, texts_for
from keezen.web.tournament.api import NewScoring, delete_tournament
from keezen.web.tournament.links import organiser_path, player_path
from keezen.web.tournament.views import worked_example

router = APIRouter(prefix="/page/tournaments", include_in_schema=False)

Answer = dict[str, str]


class Opening(Body):
    settings: dict[str, Any]
    scoring: dict[str, Any]


class Example(Body):
    scoring: NewScoring
    format: Format = "individual"


class Names(Body):
    """A pair comes as its name and its two members, with tabs between."""

    names: list[str]


class Name(Body):
    name: str
    members: list[str] = Field(default_factory=list)
    namesake: bool = False

    @property
    def entry(self) -> Entry:
        return Entry(self.name, self.members)


class Drawing(Body):
    number: int
    method: Method | None = None


class Somebody(Body):
    player: int


class Member(Somebody):
    member: int = 0


class AtTable(Somebody):
    table: int
    key: str = ""


@router.post("/new")
async def open_tournament(site: TheSite, body: Opening) -> Answer:
    stream = await site.tournaments.open(commands.opening(body.settings, body.scoring, []))
    return {"go": organiser_path(stream)}


@router.post("/demo")
async def open_demo(request: Request, site: TheSite) -> Answer:
    facts = await asyncio.to_thread(demo, texts_for(request)("setup.demo-name"), SystemRandom())
    return {"go": organiser_path(await site.tournaments.open(facts))}


@router.post("/example")
async def example(request: Request, body: Example) -> Answer:
    blank = settings.set_up(Tournament(), format=body.format)
    chosen = settings.score(blank, **body.scoring.model_dump()).settings
    html = fragment("tournament/example.html", texts_for(request), example=worked_example(chosen))
    return {"html": html}


@router.post("/all")
async def list_all(request: Request, site: TheSite, token: Token) -> list[Answer]:
    """For whoever runs the server."""
    if not site.is_owner(token):
        return []
    t = texts_for(request)
    return [
        {
            "id": stream.id,
            "name": stream.state.settings.name,
            "link": organiser_path(stream),
            "about": t(
                "organise.about", players=len(stream.state.players), rounds=len(stream.state.rounds)
            ),
        }
        for stream in await site.tournaments.newest()
    ]


@router.post("/{tournament_id}/delete")
async def delete(site: TheSite, token: Token, tournament_id: str) -> None:
    """The pages hear of it on their sockets, this one too."""
    await delete_tournament(site, token, tournament_id)


@router.post("/{tournament_id}/settings")
async def change_settings(site: TheSite, token: Token, tournament_id: str, body: Opening) -> None:
    await site.tournaments.command(
        tournament_id,
        lambda tournament: [
            *commands.change(tournament, token, "set-up", body.settings),
            *commands.change(tournament, token, "score", body.scoring),
        ],
    )


@router.post("/{tournament_id}/add-list")
async def add_list(site: TheSite, token: Token, tournament_id: str, body: Names) -> None:

    def adding(tournament: Tournament) -> list[Fact]:
        lines = (line.split("\t") if tournament.settings.pairs else [line] for line in body.names)
        return commands.add_list(tournament, token, [Entry(name, two) for name, *two in lines])

    await site.tournaments.command(tournament_id, adding)


@router.post("/{tournament_id}/add-one")
async def add_one(site: TheSite, token: Token, tournament_id: str, body: Name) -> None:
    await site.tournaments.command(
        tournament_id, commands.add_one, token, body.entry, body.namesake
    )


@router.post("/{tournament_id}/draw")
async def draw(site: TheSite, token: Token, tournament_id: str, body: Drawing) -> None:
    await site.tournaments.draw(tournament_id, token, number=body.number, method=body.method)


@router.post("/{tournament_id}/patch")
async def patch(site: TheSite, token: Token, tournament_id: str) -> None:
    await site.tournaments.command(tournament_id, commands.patch, token, SystemRandom())


@router.post("/{tournament_id}/link-anew")
async def link_anew(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: Member
) -> Answer:
    new = new_token()
    stream = await site.tournaments.command(
        tournament_id, commands.link_anew, token, {(body.player, body.member): new}
    )
    html = fragment(
        "organiser/phone.html",
        texts_for(request),
        name=_addressee(stream.state, body.player, body.member),
        online=stream.state.settings.venue != "wood",
        link=shared_origin(request) + player_path(stream, new),
        only_here=only_this_computer(request),
    )
    return {"dialog": html}


@router.post("/{tournament_id}/link-all")
async def link_all(request: Request, site: TheSite, token: Token, tournament_id: str) -> Answer:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    new = {who: new_token() for who in commands.unlinked(tournament)}
    stream = await site.tournaments.command(tournament_id, commands.link_anew, token, new)
    origin = shared_origin(request)
    links = [(_addressee(tournament, *who), origin + player_path(stream, new[who])) for who in new]
    t, only_here = texts_for(request), only_this_computer(request)
    return {"dialog": fragment("organiser/links.html", t, links=links, only_here=only_here)}


@router.post("/{tournament_id}/sign-up")
async def sign_up(site: TheSite, tournament_id: str, body: Name) -> Answer:
    new = new_token()
    await site.tournaments.command(tournament_id, commands.sign_up, new, body.entry, body.namesake)
    return {"token": new}


@router.post("/{tournament_id}/link-at-table")
async def link_at_table(site: TheSite, tournament_id: str, body: AtTable) -> Answer:
    new = new_token()
    await site.tournaments.command(
        tournament_id, commands.link_at_table, new, body.table, body.key, body.player
    )
    return {"token": new}


@router.post("/{tournament_id}/unlink")
async def unlink(site: TheSite, token: Token, tournament_id: str) -> None:
    await site.tournaments.command(tournament_id, commands.unlink, token)


@router.post("/{tournament_id}/{kind}")
async def change(
    site: TheSite, token: Token, tournament_id: str, kind: str, body: dict[str, Any]
) -> None:
    await site.tournaments.command(tournament_id, commands.change, token, kind, body)


def _addressee(tournament: Tournament, number: int, member: int) -> str:
    name, label = tournament.member_name(number, member), tournament.labels[number]
    return name if name.startswith(label) else f"{name} ({label})"
