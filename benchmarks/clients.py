"""What the load benchmarks share: a server in another process, and cheap clients on loopback."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from websockets.asyncio.client import ClientConnection, connect

HOST = "127.0.0.1"


class Server(NamedTuple):
    port: int
    process: psutil.Process

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)

    @property
    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


@contextmanager
def started(*arguments: str, checkout: Path | None = None) -> Iterator[Server]:
    """The first line that it prints ends in its port."""
    env = os.environ | {"PYTHONPATH": str(checkout / "src")} if checkout else None
    process = psutil.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True, env=env)
    try:
        yield Server(int(process.stdout.readline().rpartition(":")[2]), process)
    finally:
        process.terminate()
        process.communicate()


@contextmanager
def keezen(database: Path, checkout: Path | None = None) -> Iterator[Server]:
    flags = ("--no-browser", "--no-lan", "--port", "0", "--database", str(database))
    with started("-m", "keezen", "serve", *flags, checkout=checkout) as server:
        yield server


class Http:
    """One connection that stays open. A full client would cost more than the server does."""

    def __init__(self, server: Server) -> None:
        self._port = server.port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, body: object = None, token: str = "") -> bytes:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection(HOST, self._port)
        reader, writer = self._streams
        content = b"" if body is None else body
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        lines = [
            f"{method} {path} HTTP/1.1",
            f"Host: {HOST}:{self._port}",
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
            *[f"Authorization: Bearer {token}"] * bool(token),
        ]
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{method} {path}: {answer.decode()[:300]}")
        return answer

    async def post(self, path: str, body: object, token: str = "") -> Any:
        return json.loads(await self.ask("POST", path, body, token))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


async def socket_to(server: Server, path: str, token: str) -> ClientConnection:
    address = f"ws://{HOST}:{server.port}{path}"
    socket = await connect(
        address, proxy=None, ping_interval=None, max_size=None, max_queue=None, open_timeout=60
    )
    await socket.send(token)
    return socket


def spread(seconds: Sequence[float]) -> str:
    ordered = sorted(1000 * one for one in seconds)
    half, most = (ordered[int(share * len(ordered))] for share in (0.5, 0.99))
    return f"median {half:.1f} ms, 99% within {most:.1f} ms, slowest {ordered[-1]:.0f} ms"
