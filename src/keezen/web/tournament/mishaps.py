"""What the organiser's page asks for when somebody leaves, or needs a seat of their own."""

from typing import Any

from fastapi import Request
from pydantic import Field

from keezen.service.tournament import commands, mishaps
from keezen.service.tournament.views.dialogs import (
    SubstituteDialog,
    WishesDialog,
    is_still_expected,
)
from keezen.service.views import View
from keezen.tournament.limits import MOST_PLAYERS
from keezen.tournament.state import Tournament
from keezen.tournament.substitutes import Substituted
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer, Body
from keezen.web.routing.context import TheSite, Token

router = limited_router(prefix="/page/tournaments/{tournament_id}", include_in_schema=False)


class Leaving(Body):
    number: int
    out: int = 0


class Replacing(Leaving):
    """An `into` of 0 is nobody."""

    into: int
    name: str = ""
    namesake: bool = False
    leaves: bool = False


class OnePlayer(Body):
    player: int


class Wishing(OnePlayer):
    """A `table` of 0 is any table."""

    table: int
    apart: list[int] = Field([], max_length=MOST_PLAYERS)


class Seen(Body):
    version: int


@router.post("/attend")
@limited(token="organising")
async def attend(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: dict[str, Any]
) -> Answer:
    """Offers a substitute at once for somebody who leaves in the middle of a round."""
    stream = await site.tournaments.command(tournament_id, commands.change, token, "attend", body)
    tournament, round_, player = stream.state, stream.state.current, body["player"]
    is_leaving = body["attendance"] == "left" and not tournament.closed
    if not (round_ and is_leaving and is_still_expected(round_, player)):
        return {}
    return _dialog(request, tournament, "substitute", SubstituteDialog(tournament, round_, player))


@router.post("/ask-substitute")
@limited(token="organising")
async def ask_substitute(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: Leaving
) -> Answer:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    view = SubstituteDialog(tournament, tournament.round(body.number), body.out)
    return _dialog(request, tournament, "substitute", view)


@router.post("/substitute")
@limited(token="organising")
async def substitute(site: TheSite, token: Token, tournament_id: str, body: Replacing) -> None:
    change = Substituted(body.number, body.out, body.into or None)
    await site.tournaments.command(
        tournament_id, mishaps.substitute, token, change, body.name, body.namesake, body.leaves
    )


@router.post("/ask-wishes")
@limited(token="organising")
async def ask_wishes(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: OnePlayer
) -> Answer:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    return _dialog(request, tournament, "wishes", WishesDialog(tournament, body.player))


@router.post("/wishes")
@limited(token="organising")
async def set_wishes(site: TheSite, token: Token, tournament_id: str, body: Wishing) -> None:
    apart = [other for other in body.apart if other]
    await site.tournaments.command(
        tournament_id, mishaps.set_wishes, token, body.player, body.table or None, apart
    )


@router.post("/start-without-names")
@limited(token="organising")
async def start_without_names(site: TheSite, token: Token, tournament_id: str, body: Seen) -> None:
    await site.tournaments.command(tournament_id, mishaps.start_without_names, token, body.version)


def _dialog(request: Request, tournament: Tournament, name: str, view: View) -> Answer:
    return {"dialog": show(request, f"organiser/{name}.html", view, tournament.settings.format)}
