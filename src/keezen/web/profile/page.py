"""The page Mijn keezen and its requests. Each but the first takes the profile's token."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from keezen.service.profile.commands import TournamentClaim
from keezen.service.profile.download import as_file
from keezen.service.profile.events import MOST_GAMES
from keezen.service.table.lobby import LONGEST_NAME
from keezen.web.profile import wording
from keezen.web.profile.plot import plot
from keezen.web.protection.costs import limited, limited_router
from keezen.web.protection.limits import address_of, limits_of
from keezen.web.rendering.links import profile_path
from keezen.web.rendering.shapes import Json
from keezen.web.rendering.templates import render, show
from keezen.web.routing.bodies import Body, attachment
from keezen.web.routing.context import TheSite, Token, shared_origin

router = limited_router(include_in_schema=False)

_AT_ONCE = 20

Id = Annotated[str, Field(max_length=64)]
Secret = Annotated[str, Field(max_length=200)]


class Claim(Body):
    token: Secret | None = None
    player: int | None = None
    organiser: Secret | None = None


class Remembered(Body):
    """What a browser holds: the name that it last typed, and a token for each table."""

    name: str = ""
    tables: dict[Id, Secret] = Field({}, max_length=_AT_ONCE)
    tournaments: dict[Id, Claim] = Field({}, max_length=_AT_ONCE)


class Shown(Body):
    games: int = Field(10, ge=1, le=2 * MOST_GAMES)


class NewName(Body):
    name: str


class Other(Body):
    token: Secret


@router.get("/me")
async def profile_page(request: Request) -> Response:
    return render(request, "profile/page.html", longest_name=LONGEST_NAME)


@router.post("/page/profile/new")
@limited("profiles")
async def create(site: TheSite) -> Json:
    return {"token": await site.profiles.create()}


@router.post("/page/profile/take-in")
async def take_in(request: Request, site: TheSite, token: Token, body: Remembered) -> None:
    streams = len(body.tables) + len(body.tournaments)
    limits_of(request).take("taken-in", address_of(request.scope), streams)
    claims = {one: TournamentClaim(**vars(claim)) for one, claim in body.tournaments.items()}
    await site.profiles.take_in(token, body.name, body.tables, claims)


@router.post("/page/profile/whose")
async def whose(site: TheSite, token: Token) -> Json:
    """Enough for a page to ask whether this device should use a link's profile."""
    profile = (await site.profiles.read(token)).state
    return {"name": profile.name, "hasGames": bool(profile.games or profile.tournaments)}


@router.post("/page/profile/view")
@limited("heavy")
async def view(request: Request, site: TheSite, token: Token, body: Shown) -> Json:
    """`seats` and `tournaments` are for the browser's storage, from which it plays on."""
    profile = await site.profiles.view(token, body.games)
    course = plot([after.form for after in profile.course], profile.levels)
    return {
        "html": show(request, "profile/overview.html", profile, plot=course, wording=wording),
        "name": profile.name,
        "weighing": profile.being_weighed > 0,
        "seats": [
            {"id": game.table, "token": game.token, "seat": game.company.seat}
            for game in profile.running
            if game.status != "secret"
        ],
        "tournaments": [
            {"id": one.id, "token": one.token, "player": one.player} for one in profile.tournaments
        ],
    }


@router.post("/page/profile/name")
@limited("profiles")
async def rename(site: TheSite, token: Token, body: NewName) -> Json:
    return {"name": await site.profiles.rename(token, body.name)}


@router.post("/page/profile/link")
async def link(request: Request, site: TheSite, token: Token) -> Json:
    await site.profiles.read(token)
    address = shared_origin(request) + profile_path(token or "")
    return {"html": show(request, "profile/link.html", link=address)}


@router.post("/page/profile/renew-link")
@limited("profiles")
async def renew_link(site: TheSite, token: Token) -> Json:
    return {"token": await site.profiles.renew_link(token)}


@router.post("/page/profile/merge")
@limited("profiles", "heavy")
async def merge(site: TheSite, token: Token, body: Other) -> None:
    await site.profiles.merge(token, body.token)


@router.post("/page/profile/download")
@limited("heavy")
async def download(request: Request, site: TheSite, token: Token) -> Response:
    profile = await site.profiles.up_to_date(token)
    return attachment("mijn-keezen.json", as_file(profile, shared_origin(request)))


@router.post("/page/profile/delete")
@limited("heavy")
async def delete(site: TheSite, token: Token) -> None:
    await site.profiles.delete(token)
