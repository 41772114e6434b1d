"""The application inside the test's own process, where a test decides on clock and address."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import httpx

ORIGIN = "http://localhost"


def client(app, address="192.0.2.1", **options):
    transport = httpx.ASGITransport(app, client=(address, 50_000))
    return httpx.AsyncClient(transport=transport, base_url=ORIGIN, **options)


@asynccontextmanager
async def socket(app, path, address="192.0.2.1"):
    """`say` and `hear` take and give ASGI messages."""
    path, _, query = path.partition("?")
    scope = {
        "type": "websocket",
        "scheme": "ws",
        "path": path,
        "query_string": query.encode(),
        "headers": [(b"host", b"localhost")],
        "client": (address, 50_000),
        "extensions": {"websocket.http.response": {}},
    }
    to_app, from_app = asyncio.Queue(), asyncio.Queue()
    to_app.put_nowait({"type": "websocket.connect"})
    running = asyncio.create_task(app(scope, to_app.get, from_app.put))
    # A server closes a socket whose handler has ended, so nobody waits on it for ever.
    running.add_done_callback(lambda _: from_app.put_nowait({"type": "websocket.close"}))
    try:
        yield SimpleNamespace(say=to_app.put_nowait, hear=from_app.get)
    finally:
        to_app.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await running
