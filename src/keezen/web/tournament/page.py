"""A tournament's three pages. Each is an empty frame that a socket keeps filled with HTML."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from fastapi import APIRouter, Request, Response, WebSocket

from keezen.refusal import RefusalError
from keezen.store.errors import StoreError
from keezen.tournament.state import Settings
from keezen.web.rendering.page_queue import Renders
from keezen.web.rendering.templates import qr, render
from keezen.web.routing.context import TheSite, shared_origin
from keezen.web.routing.sockets import push
from keezen.web.tournament.frames import Frames
from keezen.web.tournament.links import table_path
from keezen.web.tournament.views import Page, Viewer, tables_with_a_card, worked_example

router = APIRouter(include_in_schema=False)


@router.get("/organise")
async def setup_page(request: Request) -> Response:
    usual = Settings()
    example = worked_example(usual)
    return render(request, "tournament/new.html", settings=usual, example=example)


@router.get("/e/{tournament_id}")
@router.get("/e/{tournament_id}/{page}")
async def frame(
    request: Request, site: TheSite, tournament_id: str, page: Page = "player"
) -> Response:
    tournament = (await site.tournaments.ledger.read(tournament_id)).state
    return render(
        request,
        "tournament/frame.html",
        tournament_id=tournament_id,
        page=page,
        name=tournament.settings.name,
        first_view="round" if tournament.rounds or tournament.draft else "players",
    )


@router.websocket("/page/tournaments/{tournament_id}/socket")
async def follow(socket: WebSocket, site: TheSite, tournament_id: str, page: Page) -> None:
    frames: Frames = socket.app.state.frames

    async def for_token(token: str | None) -> AsyncGenerator[object, None]:
        viewer = Viewer(socket, site, token)
        preparing = asyncio.create_task(_prepare_codes(frames.renders, viewer, page, tournament_id))
        try:
            async with aclosing(frames.follow(viewer, page, tournament_id)) as each:
                async for frame in each:
                    yield frame
        finally:
            preparing.cancel()

    await push(socket, for_token)


async def _prepare_codes(renders: Renders, viewer: Viewer, page: Page, tournament_id: str) -> None:
    """The QR codes of a large hall take seconds, so they are made before they are asked for."""
    if page == "organise":
        with suppress(RefusalError, StoreError):
            stream = await viewer.site.tournaments.as_organiser(tournament_id, viewer.token)
            for table in tables_with_a_card(stream.state):
                async with renders.in_turn():
                    qr(shared_origin(viewer.connection) + table_path(stream, table))
