"""A socket carries whole states one way. The page speaks once, to show its token.

A state goes as JSON, and one of bytes is JSON already. A state of None goes as an empty
message, which says only that the server is still there.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

from fastapi import Response, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from keezen.refusal import RefusalError
from keezen.store.errors import StoreError
from keezen.web.protection.costs import holder_of
from keezen.web.protection.limits import address_of, limits_of

# A page that hears nothing for much longer than this knows that its connection is dead.
HEARTBEAT = 6.0
_GREETING_WITHIN = 10.0
_GONE, _TRY_AGAIN_LATER = 4404, 1013


async def push(
    socket: WebSocket,
    follow: Callable[[str | None], AsyncGenerator[object, None]],
    *address: str,
    token: str | None = None,
) -> None:
    """`address` and `token` name further limits, as they do for `limited`."""
    limits, sender = limits_of(socket), address_of(socket.scope)
    with (
        limits.place("sockets", sender),
        limits.place("all-sockets", "this server"),
        suppress(TimeoutError, WebSocketDisconnect, StoreError),
    ):
        for name in address:
            limits.take(name, sender)
        await socket.accept()
        greeting = await asyncio.wait_for(socket.receive(), _GREETING_WITHIN)
        if greeting["type"] == "websocket.disconnect":
            return
        try:
            if token and greeting.get("text"):
                limits.take(token, holder_of(greeting["text"], socket))
        except RefusalError:
            await socket.close(_TRY_AGAIN_LATER)
            return
        sending = asyncio.create_task(_send(socket, follow(greeting.get("text") or None)))
        hanging_up = asyncio.create_task(socket.receive())
        try:
            await asyncio.wait((sending, hanging_up), return_when=asyncio.FIRST_COMPLETED)
        finally:
            sending.cancel()
            hanging_up.cancel()
        with suppress(asyncio.CancelledError):
            await sending


async def first_of(states: AsyncGenerator[object, None]) -> Response:
    """For a page whose socket fails: it posts to the same address, and gets the first message."""
    async with aclosing(states):
        return Response(_json(await anext(states)), media_type="application/json")


async def _send(socket: WebSocket, views: AsyncGenerator[object, None]) -> None:
    try:
        async with aclosing(views):
            async for view in views:
                await socket.send_text("" if view is None else _json(view).decode())
    except RefusalError:
        await socket.close(_GONE)


def _json(state: object) -> bytes:
    return state if isinstance(state, bytes) else to_json(state)
