"""A socket carries whole states one way. The page speaks once, to show its token.

A state that is a string goes as it is. The empty one says only that the server is still there.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from keezen.refusal import RefusalError
from keezen.store.errors import StoreError

# A page that hears nothing for much longer than this knows that its connection is dead.
HEARTBEAT = 6.0
_GREETING_WITHIN = 10.0
_GONE = 4404


def as_json(value: object) -> str:
    return to_json(value).decode()


async def push(
    socket: WebSocket,
    follow: Callable[[str | None], AsyncGenerator[object, None]],
) -> None:
    await socket.accept()
    with suppress(TimeoutError, WebSocketDisconnect, StoreError):
        greeting = await asyncio.wait_for(socket.receive(), _GREETING_WITHIN)
        if greeting["type"] == "websocket.disconnect":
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


async def _send(socket: WebSocket, views: AsyncGenerator[object, None]) -> None:
    try:
        async with aclosing(views):
            async for view in views:
                await socket.send_text(view if isinstance(view, str) else as_json(view))
    except RefusalError:
        await socket.close(_GONE)
