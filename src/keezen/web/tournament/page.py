"""A tournament's three pages. Each is an empty frame that a socket keeps filled with HTML."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket

from keezen.tournament.state import Settings
from keezen.tournament.timing import seconds_left
from keezen.web.context import TheSite
from keezen.web.render import render
from keezen.web.sockets import HEARTBEAT, push
from keezen.web.tournament.views import Page, Viewer, worked_example

router = APIRouter(include_in_schema=False)


@router.get("/organise")
async def setup_page(request: Request) -> Response:
    usual = Settings()
    example = worked_example(usual.scoring)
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
    ledger = site.tournaments.ledger

    async def frames(token: str | None) -> AsyncGenerator[dict[str, Any], None]:
        viewer, drawn, shown = Viewer(socket, site, token), None, None
        async with aclosing(ledger.follow(tournament_id, HEARTBEAT)) as streams:
            async for stream in streams:
                html, basis = (
                    shown,
                    (stream.revision, site.tournaments.copies.failures.get(stream.id)),
                )
                if basis != drawn:
                    html, drawn = await asyncio.to_thread(viewer.html, page, stream), basis
                current = stream.state.current
                yield {
                    "html": None if html == shown else html,
                    "phase": current.phase if current else "waiting",
                    "seconds": seconds_left(stream.state, ledger.now()),
                }
                shown = html

    await push(socket, frames)
