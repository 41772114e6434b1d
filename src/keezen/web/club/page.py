"""A club's pages. Like a tournament's, they are empty frames that a socket keeps filled."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from datetime import date
from typing import Literal, TypeAlias

from fastapi import Request, Response, WebSocket

from keezen.season.state import Season
from keezen.service.club.following import follow
from keezen.service.club.history import ClubHistory
from keezen.service.club.views import club_view
from keezen.service.tournament.access import is_organiser
from keezen.web.club.plot import plot
from keezen.web.protection.costs import limited_router
from keezen.web.rendering.templates import render, show
from keezen.web.routing.context import TheSite, asked_by, texts_for
from keezen.web.routing.sockets import HEARTBEAT, push

Page: TypeAlias = Literal["season", "organise"]

router = limited_router(include_in_schema=False)


@router.get("/club")
async def founding_page(request: Request) -> Response:
    first = Season(1, texts_for(request)("club.usual-season", year=date.today().year))
    return render(request, "club/new.html", season=first)


@router.get("/c/{club_id}")
@router.get("/c/{club_id}/{page}")
async def frame(request: Request, site: TheSite, club_id: str, page: Page = "season") -> Response:
    club = (await site.clubs.ledger.read(club_id)).state
    first = "evenings" if club.members else "members"
    return render(request, "club/frame.html", id=club_id, page=page, name=club.name, first=first)


@router.websocket("/page/clubs/{club_id}/socket")
async def keep_filled(socket: WebSocket, site: TheSite, club_id: str, page: Page) -> None:
    asked = asked_by(socket)

    def html(history: ClubHistory, token: str | None) -> str:
        if page == "organise" and not is_organiser(history.club, token):
            return show(socket, "club/locked.html", title=history.club.name, id=club_id)
        name, view = club_view(history, asked, organising=page == "organise")
        return show(socket, f"club/{name}.html", view, history.club.format, page=name, plot=plot)

    async def frames(token: str | None) -> AsyncGenerator[dict[str, str | None], None]:
        drawn, shown = None, None
        async with aclosing(follow(site.clubs, club_id, asked.season, HEARTBEAT)) as histories:
            async for history in histories:
                new = shown if history == drawn else await asyncio.to_thread(html, history, token)
                yield {"html": None if new == shown else new}
                drawn, shown = history, new

    await push(socket, frames)
