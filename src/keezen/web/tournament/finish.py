"""What the organiser asks at the end of the evening, and the day after."""

from fastapi import Request

from keezen.service.tournament.next_edition import Taken, next_edition
from keezen.service.tournament.views.dialogs import FinalDialog
from keezen.tournament.highlights import ArticleEdited
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.links import organiser_path
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer, Body
from keezen.web.routing.context import TheSite, Token

router = limited_router(prefix="/page/tournaments/{tournament_id}", include_in_schema=False)


class Text(Body):
    text: str


class Edition(Body):
    names: Taken = "everybody"


@router.post("/ask-final")
@limited(token="organising")
async def ask_final(request: Request, site: TheSite, token: Token, tournament_id: str) -> Answer:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    view, format = FinalDialog(tournament), tournament.settings.format
    return {"dialog": show(request, "organiser/final.html", view, format)}


@router.post("/edit-article")
@limited(token="organising")
async def edit_article(site: TheSite, token: Token, tournament_id: str, body: Text) -> None:
    await site.tournaments.as_organiser(tournament_id, token)
    edited = ArticleEdited(tuple(body.text.strip().splitlines()))
    await site.tournaments.command(tournament_id, lambda _: [edited])


@router.post("/next-edition")
@limited("events", "heavy")
async def open_next_edition(
    site: TheSite, token: Token, tournament_id: str, body: Edition
) -> Answer:
    old = (await site.tournaments.as_organiser(tournament_id, token)).state
    stream = await site.tournaments.open(next_edition(old, body.names))
    return {"go": organiser_path(stream.id, stream.state.token)}
