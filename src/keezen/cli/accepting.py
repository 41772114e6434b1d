"""Accepting connections in a way that outlives a failed one.

On Windows, asyncio closes the listening socket for good at any error in accepting a connection,
and a client that resets at that moment causes one (CPython issue 93821). Its other event loop has
room for only 512 sockets. So this does the accepting, through the loop's public calls.
"""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# How a reset on a socket that is being accepted is reported: as ERROR_NETNAME_DELETED by Windows,
# as ERROR_UNEXP_NET_ERR by Wine, and as WSAENOTCONN if it comes just after the accepting.
_RESET_ON_WINDOWS = (64, 59, 10057)
_REST_WHEN_EXHAUSTED = 0.1

_logger = logging.getLogger(__name__)


class Acceptor:
    """Takes the place of an `asyncio.Server`."""

    def __init__(self, listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        self._listener, self._protocol = listener, protocol
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(_report_unless_reset)
        self._arriving: set[asyncio.Task[None]] = set()
        listener.setblocking(False)
        self._accepting = asyncio.create_task(self._accept_all())

    def close(self) -> None:
        self._accepting.cancel()

    async def wait_closed(self) -> None:
        with suppress(asyncio.CancelledError):
            await self._accepting

    async def _accept_all(self) -> None:
        while self._listener.fileno() != -1:
            try:
                connection, _ = await self._loop.sock_accept(self._listener)
            except OSError as error:
                if not _is_reset(error):
                    _logger.warning("A connection could not be accepted: %s", error.strerror)
                await asyncio.sleep(0 if _is_reset(error) else _REST_WHEN_EXHAUSTED)
            else:
                self._arriving.add(task := asyncio.create_task(self._serve(connection)))
                task.add_done_callback(self._arriving.discard)

    async def _serve(self, connection: socket.socket) -> None:
        try:
            await self._loop.connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()


def _is_reset(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) in _RESET_ON_WINDOWS


def _report_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The loop's own helper tasks get the same error, and would each log it as a fault."""
    if not _is_reset(context.get("exception")):
        loop.default_exception_handler(context)
