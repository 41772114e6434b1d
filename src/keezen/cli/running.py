"""The web server, and the settings of this process that thousands of sockets need."""

import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from keezen.cli.garbage import collect_in_short_pauses

_OPEN_FILES = (65_536, 10_240)


def run_app(app: ASGIApp, listener: socket.socket, **options: Any) -> None:
    """`options` are uvicorn's."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        http="h11",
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
    allow_many_sockets()
    # A commit asks for the interpreter several times, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    collect_in_short_pauses()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def allow_many_sockets() -> None:
    """Linux starts a process with room for 1,024 open files, and macOS with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (*_OPEN_FILES, hard):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return None
