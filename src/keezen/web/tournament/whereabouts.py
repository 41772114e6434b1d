"""The socket by which every page of a player follows their tournament."""

import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import WebSocket

from keezen.refusal import RefusalError
from keezen.service.tournament.views.whereabouts import Whereabouts
from keezen.web.protection.costs import limited_router
from keezen.web.rendering.shapes import Json
from keezen.web.routing.context import TheSite, asked_by
from keezen.web.routing.sockets import HEARTBEAT, push

router = limited_router(include_in_schema=False)


@router.websocket("/page/tournaments/{tournament_id}/whereabouts")
async def follow(socket: WebSocket, site: TheSite, tournament_id: str) -> None:
    ledger, asked = site.tournaments.ledger, asked_by(socket)

    async def places(token: str | None) -> AsyncGenerator[Json | None, None]:
        sent, sent_at = None, 0.0
        try:
            async with aclosing(ledger.follow(tournament_id, HEARTBEAT)) as streams:
                async for stream in streams:
                    place, now = Whereabouts(stream, token, asked), time.monotonic()
                    # Most changes in a hall are somebody else's.
                    if place != sent or now - sent_at >= HEARTBEAT / 2:
                        yield None if place == sent else vars(place)
                        sent, sent_at = place, now
        except RefusalError:
            # Closing the socket as gone would reload a page that has nothing to do with it.
            yield {"game": None, "over": True, "known": False, "news": None}

    await push(socket, places)
