"""What a club's pages ask for. An answer may hold `go`, an address, or `dialog`, to show."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field, Strict

from keezen.season.identity import identities
from keezen.service.club import commands
from keezen.service.club.line_up import line_up
from keezen.web.club.links import club_path
from keezen.web.rendering.templates import fragment
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import TheSite, Token, texts_for
from keezen.web.tournament.links import organiser_path
from keezen.web.tournament.requests import Answer, Names

router = APIRouter(prefix="/page/clubs", include_in_schema=False)

# A form sends the values of its ticked boxes as text.
Ticked = Annotated[int, Strict(False)]


class Founding(Body):
    club: str
    name: str
    counting: str
    best: int
    minimum: int


class Name(Body):
    name: str
    namesake: bool = False


class NewEvening(Name):
    """`guests` has one name on each line."""

    evening: int
    members: list[Ticked] = Field(default_factory=list)
    guests: str = ""


class OneMember(Body):
    member: int


class Merging(OneMember):
    into: int


class OnePlayer(Body):
    evening: int
    player: int


class Identifying(OnePlayer):
    """Member 0 is a guest."""

    member: int


class Enrolling(OnePlayer):
    namesake: bool = False


class Deleting(Body):
    evenings: bool = False


@router.post("/new")
async def found(site: TheSite, body: Founding) -> Answer:
    facts = commands.founding(body.club, body.model_dump(exclude={"club"}))
    return {"go": club_path(await site.clubs.found(facts))}


@router.post("/all")
async def list_all(request: Request, site: TheSite, token: Token) -> list[Answer]:
    """For whoever runs the server."""
    t, clubs = texts_for(request), await site.clubs.newest() if site.is_owner(token) else []
    return [
        {
            "id": one.id,
            "name": one.state.name,
            "link": club_path(one),
            "about": t(
                "club.about", members=len(one.state.labels), evenings=len(one.state.evenings)
            ),
        }
        for one in clubs
    ]


@router.post("/{club_id}/delete")
async def delete(site: TheSite, token: Token, club_id: str, body: Deleting) -> None:
    await site.clubs.delete(club_id, token, body.evenings)


@router.post("/{club_id}/add-list")
async def add_list(site: TheSite, token: Token, club_id: str, body: Names) -> None:
    await site.clubs.command(club_id, token, commands.add_list, body.names)


@router.post("/{club_id}/add-one")
async def add_one(site: TheSite, token: Token, club_id: str, body: Name) -> None:
    await site.clubs.command(club_id, token, commands.add_one, body.name, body.namesake)


@router.post("/{club_id}/remove-member")
async def remove_member(site: TheSite, token: Token, club_id: str, body: OneMember) -> None:
    await site.clubs.command_with_book(club_id, token, commands.remove, body.member)


@router.post("/{club_id}/merge")
async def merge(site: TheSite, token: Token, club_id: str, body: Merging) -> None:
    await site.clubs.command_with_book(club_id, token, commands.merge, body.member, body.into)


@router.post("/{club_id}/open-evening")
async def open_evening(site: TheSite, token: Token, club_id: str, body: NewEvening) -> Answer:
    club = (await site.clubs.as_organiser(club_id, token)).state
    guests = [line for line in body.guests.splitlines() if line.strip()]
    players = line_up(club, body.members, guests, body.namesake)
    opened = await site.clubs.open_evening(club_id, token, body.evening, body.name, players)
    return {"go": organiser_path(opened), "tournament": opened.id}


@router.post("/{club_id}/ask-who")
async def ask_who(
    request: Request, site: TheSite, token: Token, club_id: str, body: OnePlayer
) -> Answer:
    stream = await site.clubs.as_organiser(club_id, token)
    evening = stream.state.evening(body.evening)
    tournament = (await site.clubs.book(stream, [evening])).existing(evening)
    html = fragment(
        "club/who.html",
        texts_for(request),
        about=body.model_dump(),
        name=tournament.labels[tournament.player(body.player).number],
        names=stream.state.labels,
        chosen=identities(stream.state, evening, tournament)[body.player].member,
    )
    return {"dialog": html}


@router.post("/{club_id}/identify")
async def identify(site: TheSite, token: Token, club_id: str, body: Identifying) -> None:
    await site.clubs.command_with_book(
        club_id, token, commands.identify, body.evening, body.player, body.member or None
    )


@router.post("/{club_id}/enrol")
async def enrol(site: TheSite, token: Token, club_id: str, body: Enrolling) -> None:
    await site.clubs.command_with_book(
        club_id, token, commands.enrol, body.evening, body.player, body.namesake
    )


@router.post("/{club_id}/{kind}")
async def change(
    site: TheSite, token: Token, club_id: str, kind: str, body: dict[str, Any]
) -> None:
    await site.clubs.command(club_id, token, commands.change, kind, body)
