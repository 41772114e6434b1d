"""The web server, and the settings of this process that thousands of sockets need."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import FrameType
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from keezen.cli.accepting import Acceptor
from keezen.cli.garbage import Collector, take_over_full_collections

LARGEST_HEADERS = 64 * 1024
ACCEPTS_BY_ITSELF = sys.platform == "win32"
_TICK = 0.5
_OPEN_FILES = (65_536, 10_240)


class _Http(HttpToolsProtocol):
    """uvicorn's quick parser, which by itself would take headers without end."""

    _since_progress = 0

    def data_received(self, data: bytes) -> None:
        self._since_progress += len(data)
        super().data_received(data)
        if self._since_progress > LARGEST_HEADERS and not self.transport.is_closing():
            self.send_400_response(f"Headers have at most {LARGEST_HEADERS >> 10} KB.")

    def on_headers_complete(self) -> None:
        self._since_progress = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._since_progress = 0
        super().on_body(body)


class _Server(uvicorn.Server):
    should_stop: Callable[[], bool]
    _wake: Callable[[], object] | None = None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if not ACCEPTS_BY_ITSELF:
            return await super().startup(sockets)
        await super().startup([])
        if self.started:
            acceptors: list[Any] = [Acceptor(one, self._protocol) for one in sockets or ()]
            self.servers += acceptors
        return None

    async def main_loop(self) -> None:
        """uvicorn's own would wake an idle laptop ten times a second, to look for a signal."""
        loop, signalled, collector = asyncio.get_running_loop(), asyncio.Event(), Collector()
        self._wake = lambda: loop.call_soon_threadsafe(signalled.set)
        while not (await self.on_tick(0) or self.should_stop()):
            collector.tick(len(self.server_state.connections))
            with suppress(TimeoutError):
                await asyncio.wait_for(signalled.wait(), _TICK)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if self._wake:
            self._wake()

    def _protocol(self) -> asyncio.Protocol:
        return _Http(self.config, self.server_state, self.lifespan.state)


def run_app(
    app: ASGIApp,
    listener: socket.socket,
    should_stop: Callable[[], bool] = lambda: False,
    **options: Any,
) -> bool:
    """Until a signal or `should_stop`; False after a signal. `options` are uvicorn's."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        server_header=False,
        http=_Http,
        loop="asyncio",
        ws="websockets-sansio",
        ws_ping_interval=60,
        ws_max_size=1024,
        # A compressor costs each socket more memory than all else about it.
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
        **options,
    )
    _tune_process()
    server = _Server(config)
    server.should_stop = should_stop
    with suppress(KeyboardInterrupt):
        server.run([listener])
    return not server.should_exit


@cache
def _tune_process() -> None:
    allow_many_sockets()
    # A commit asks for the interpreter several times, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    take_over_full_collections()


def allow_many_sockets() -> None:
    """Linux starts a process with room for 1,024 open files, and macOS with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (*_OPEN_FILES, hard):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return None
