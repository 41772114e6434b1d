"""What the organiser asks for her helpers, and what the door asks."""

from fastapi import Request

from keezen.service.tournament import access, commands
from keezen.tournament.helpers import HelperAdded, helper_numbered
from keezen.tournament.state import Job, Tournament
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.links import helper_path
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer, Body
from keezen.web.routing.context import TheSite, Token
from keezen.web.tournament.requests import Newcomer

router = limited_router(prefix="/page/tournaments/{tournament_id}", include_in_schema=False)


class NewHelper(Body):
    name: str
    job: Job


class OneHelper(Body):
    number: int


@router.post("/add-helper")
@limited(token="organising")
async def add_helper(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: NewHelper
) -> Answer:
    await site.tournaments.as_organiser(tournament_id, token)
    added = HelperAdded(body.name, body.job)
    tournament = (await site.tournaments.command(tournament_id, lambda _: [added])).state
    return _link(request, tournament_id, tournament, tournament.last_helper)


@router.post("/show-helper")
@limited(token="organising")
async def show_helper(
    request: Request, site: TheSite, token: Token, tournament_id: str, body: OneHelper
) -> Answer:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    return _link(request, tournament_id, tournament, body.number)


@router.post("/let-in")
@limited(token="organising")
async def let_in(site: TheSite, token: Token, tournament_id: str, body: Newcomer) -> None:
    await site.tournaments.command(
        tournament_id, commands.let_in, token, body.entrant, body.namesake
    )


def _link(request: Request, tournament_id: str, tournament: Tournament, number: int) -> Answer:
    helper = helper_numbered(tournament, number)
    path = helper_path(tournament_id, helper.job, access.helper_token(tournament, number))
    return {"dialog": show(request, "organiser/helper_link.html", helper=helper, path=path)}
