"""Opening a table to everyone, and the front page's list of such tables."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import WebSocket

from keezen.service.table import listing
from keezen.service.table.open_table import OpenTable
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.shapes import Json
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import TheSite, Token
from keezen.web.routing.sockets import HEARTBEAT, push

router = limited_router(prefix="/page", include_in_schema=False)


class Joining(Body):
    ticket: str
    name: str


@router.post("/tables/{table_id}/open-to-all")
@limited(stream="table-changes")
async def open_to_all(site: TheSite, token: Token, table_id: str) -> None:
    site.open_tables.require_on()
    await site.tables.carry_out(table_id, token, listing.open_to_all, site.tables.ledger.now())


@router.post("/tables/{table_id}/close-to-all")
@limited(stream="table-changes")
async def close_to_all(site: TheSite, token: Token, table_id: str) -> None:
    await site.tables.carry_out(table_id, token, listing.close)


@router.post("/tables/{table_id}/wait-longer")
@limited(stream="table-changes")
async def wait_longer(site: TheSite, token: Token, table_id: str) -> None:
    await site.tables.carry_out(table_id, token, listing.wait_longer, site.tables.ledger.now())


@router.post("/open-tables/join")
@limited("open-seats")
async def join(site: TheSite, body: Joining) -> Json:
    table_id, token = await site.open_tables.join(body.ticket, body.name)
    return {"id": table_id, "token": token}


@router.websocket("/open-tables/socket")
async def follow(socket: WebSocket, site: TheSite) -> None:
    async def lists(_token: str | None) -> AsyncGenerator[list[Json] | None, None]:
        async with aclosing(site.open_tables.follow(HEARTBEAT)) as news:
            async for shown in news:
                now = site.tables.ledger.now()
                yield None if shown is None else [_shape(*one, now) for one in shown]

    await push(socket, lists)


def _shape(ticket: str, table: OpenTable, now: float) -> Json:
    return {
        "ticket": ticket,
        "host": table.host,
        "freeSeats": table.free_seats,
        "match": table.match,
        "minutes": table.minutes,
        "startsIn": max(0, table.starts_at - now),
    }
