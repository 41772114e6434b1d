"""The least that a move could cost on this stack: one row committed and four messages pushed."""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path
from threading import Lock

from clients import HOST
from fastapi import FastAPI, WebSocket
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, String, Table, insert

from keezen.cli.network import listen
from keezen.cli.running import run_app
from keezen.store import sqlite
from keezen.store.database import for_writing


class Move(BaseModel):
    move: str
    version: int


def bare_app(database: Path) -> FastAPI:
    engine, writing = sqlite.engine_for(database), Lock()
    columns = Column("name", String), Column("move", String), Column("version", Integer)
    moves = Table("moves", MetaData(), *columns)
    sqlite.use_wal(engine)
    moves.create(engine)
    writer, add = for_writing(engine), insert(moves)
    app, sockets = FastAPI(), defaultdict[str, list[WebSocket]](list)

    def commit(row: dict[str, object]) -> None:
        with writing, writer.begin() as connection:
            connection.execute(add, row)

    @app.websocket("/{name}/socket")
    async def follow(socket: WebSocket, name: str) -> None:
        await socket.accept()
        await socket.receive()
        sockets[name].append(socket)
        await socket.send_json({"version": 0})
        await socket.receive()

    @app.post("/{name}/move")
    async def move(name: str, body: Move) -> None:
        await asyncio.to_thread(commit, {"name": name, **body.model_dump()})
        for socket in sockets[name]:
            await socket.send_json({"version": body.version + 1})

    return app


if __name__ == "__main__":
    listener = listen(HOST, 0)
    print(f"{HOST}:{listener.getsockname()[1]}", flush=True)
    run_app(bare_app(Path(sys.argv[1])), listener)
