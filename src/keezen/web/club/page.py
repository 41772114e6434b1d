"""A club's pages. Like a tournament's, they are empty frames that a socket keeps filled."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from datetime import date

from fastapi import APIRouter, Request, Response, WebSocket

from keezen.season import limits
from keezen.season.state import Season
from keezen.service.club.following import follow
from keezen.web.club.views import Page, Viewer, number_asked
from keezen.web.rendering.templates import render
from keezen.web.routing.context import TheSite, texts_for
from keezen.web.routing.sockets import HEARTBEAT, push

router = APIRouter(include_in_schema=False)


@router.get("/club")
async def founding_page(request: Request) -> Response:
    first = Season(1, texts_for(request)("club.usual-season", year=date.today().year))
    return render(request, "club/new.html", season=first, club_limits=limits)


@router.get("/c/{club_id}")
@router.get("/c/{club_id}/{page}")
async def frame(request: Request, site: TheSite, club_id: str, page: Page = "season") -> Response:
    club = (await site.clubs.ledger.read(club_id)).state
    first = "evenings" if club.members else "members"
    return render(request, "club/frame.html", id=club_id, page=page, name=club.name, first=first)


@router.websocket("/page/clubs/{club_id}/socket")
async def keep_filled(socket: WebSocket, site: TheSite, club_id: str, page: Page) -> None:
    async def frames(token: str | None) -> AsyncGenerator[dict[str, str | None], None]:
        viewer, drawn, shown = Viewer(socket, token), None, None
        season = number_asked(socket, "season")
        async with aclosing(follow(site.clubs, club_id, season, HEARTBEAT)) as books:
            async for book in books:
                html = shown if book == drawn else await asyncio.to_thread(viewer.html, page, book)
                yield {"html": None if html == shown else html}
                drawn, shown = book, html

    await push(socket, frames)
