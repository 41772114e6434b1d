"""A tournament's pages. Each is an empty frame that a socket keeps filled with HTML."""

from collections.abc import AsyncGenerator

from fastapi import Request, Response, WebSocket

from keezen.service.tournament.views.organiser import SettingsForm
from keezen.tournament.settings import Settings
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.templates import render
from keezen.web.routing.context import TheSite, Token, texts_for
from keezen.web.routing.sockets import first_of, push
from keezen.web.tournament.frames import Frames
from keezen.web.tournament.viewer import Page, Viewer

router = limited_router(include_in_schema=False)


@router.get("/organise")
async def setup_page(request: Request) -> Response:
    usual = Settings(name=texts_for(request)("setup.usual-name"))
    return render(request, "tournament/new.html", form=SettingsForm(usual))


@router.get("/e/{tournament_id}")
@router.get("/e/{tournament_id}/{page}")
async def frame(
    request: Request, site: TheSite, tournament_id: str, page: Page = "player"
) -> Response:
    tournament = (await site.tournaments.ledger.read(tournament_id)).state
    first = "round" if tournament.rounds or tournament.draft else "players"
    name = tournament.settings.name
    return render(
        request, "tournament/frame.html", id=tournament_id, page=page, name=name, first=first
    )


@router.websocket("/page/tournaments/{tournament_id}/socket")
async def follow(socket: WebSocket, site: TheSite, tournament_id: str, page: Page) -> None:
    def frames(token: str | None) -> AsyncGenerator[object, None]:
        viewer = Viewer(socket, site, page, token)
        return Frames(viewer, socket.app.state.page_queue).follow(tournament_id)

    await push(socket, frames)


@router.post("/page/tournaments/{tournament_id}/socket")
@limited()
async def poll(request: Request, site: TheSite, token: Token, tournament_id: str) -> Response:
    """Only a player's page, which is small enough to draw for every asking."""
    viewer = Viewer(request, site, "player", token)
    return await first_of(Frames(viewer, request.app.state.page_queue).follow(tournament_id))
