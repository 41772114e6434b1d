import asyncio
import json
import socket
from contextlib import closing

import pytest
import uvicorn
from websockets.asyncio.client import connect

from keezen.cli.network import listen
from keezen.service.table.state import Settings
from keezen.web.app import create_app
from tests.databases import on_sqlite
from tests.service.halls import first_move, until

pytestmark = pytest.mark.anyio

MOVES = 100


@pytest.fixture
async def served(log):
    """With buffers so small that a few views fill them."""
    app = create_app(log)
    server = uvicorn.Server(uvicorn.Config(app, ws="websockets-sansio", log_config=None))
    with closing(listen("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        serving = asyncio.create_task(server.serve([listener]))
        await until(lambda: server.started)
        yield app.state.site.tables, listener.getsockname()
        server.should_exit = True
        await serving


async def following(address, table):
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small.connect(address)
    url = f"ws://127.0.0.1:{address[1]}/page/tables/{table}/socket"
    client = await connect(url, sock=small, compression=None)
    await client.send("")
    await versions_up_to(1, client)
    return client


async def versions_up_to(last, client):
    seen = []
    while last not in seen:
        if message := await asyncio.wait_for(client.recv(), 60):
            seen.append(json.loads(message)["version"])
    return seen


@on_sqlite
async def test_a_client_that_stops_reading_holds_up_nobody_and_piles_up_nothing(served):
    tables, address = served
    table, tokens = await tables.start_game(["human"] * 4, Settings(patience=None))
    async with await following(address, table) as deaf, await following(address, table) as other:
        deaf.transport.pause_reading()
        for _ in range(MOVES):
            view = await first_move(tables, table, tokens)
            await versions_up_to(view.version, other)
        deaf.transport.resume_reading()
        assert len(await versions_up_to(MOVES + 1, deaf)) < MOVES * 0.8
