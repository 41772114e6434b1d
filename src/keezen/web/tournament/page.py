"""A tournament's three pages. Each is an empty frame that a socket keeps filled with HTML."""

import asyncio
import time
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

_LOOK_AT_TABLES = 1.0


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
    ledger = site.tournaments.ledger

    async def frames(token: str | None) -> AsyncGenerator[dict[str, Any], None]:
        viewer, shown = Viewer(socket, site, token), None
        drawn: object = None
        boards: object = None
        watching, sent_at = viewer.watches_tables(page), 0.0
        beat = _LOOK_AT_TABLES if watching else HEARTBEAT
        async with aclosing(ledger.follow(tournament_id, beat)) as streams:
            async for stream in streams:
                glances = await site.tournaments.online.glances(stream) if watching else {}
                company = [glance.away for glance in glances.values()]
                basis = stream.revision, site.tournaments.copies.failures.get(stream.id), company
                seen = {table: [glance.pawns, glance.turn] for table, glance in glances.items()}
                is_fresh = time.monotonic() - sent_at < HEARTBEAT - beat / 2
                if is_fresh and (basis, seen) == (drawn, boards):
                    continue
                html = shown
                if basis != drawn:
                    html = await asyncio.to_thread(viewer.html, page, stream, glances)
                current = stream.state.current
                yield {
                    "html": None if html == shown else html,
                    "phase": current.phase if current else "waiting",
                    "seconds": seconds_left(stream.state, ledger.now()),
                    "boards": seen,
                }
                drawn, shown, boards, sent_at = basis, html, seen, time.monotonic()

    await push(socket, frames)
