"""The socket by which every page of a player follows their tournament."""

import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import Request, Response, WebSocket

from keezen.refusal import RefusalError
from keezen.service.tournament.views.whereabouts import Whereabouts
from keezen.service.views import Asked
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.shapes import Json
from keezen.web.routing.context import Site, TheSite, Token, asked_by
from keezen.web.routing.sockets import HEARTBEAT, first_of, push

router = limited_router(include_in_schema=False)


@router.websocket("/page/tournaments/{tournament_id}/whereabouts")
async def follow(socket: WebSocket, site: TheSite, tournament_id: str) -> None:
    await push(socket, lambda token: _places(site, tournament_id, token, asked_by(socket)))


@router.post("/page/tournaments/{tournament_id}/whereabouts")
@limited()
async def poll(request: Request, site: TheSite, token: Token, tournament_id: str) -> Response:
    return await first_of(_places(site, tournament_id, token, asked_by(request)))


async def _places(
    site: Site, tournament_id: str, token: str | None, asked: Asked
) -> AsyncGenerator[Json | None, None]:
    sent, sent_at = None, 0.0
    try:
        async with aclosing(site.tournaments.ledger.follow(tournament_id, HEARTBEAT)) as streams:
            async for stream in streams:
                place, now = Whereabouts(stream, token, asked), time.monotonic()
                # Most changes in a hall are somebody else's.
                if place != sent or now - sent_at >= HEARTBEAT / 2:
                    yield None if place == sent else vars(place)
                    sent, sent_at = place, now
    except RefusalError:
        # Closing the socket as gone would reload a page that has nothing to do with it.
        yield {"game": None, "over": True, "known": False, "news": None}
