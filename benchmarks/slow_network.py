"""A proxy on loopback that is as slow as a poor mobile network.

It delays bytes and not requests, so a new connection, a socket's handshake and each of its messages
pay too. It loses no packets, and has no slow start.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from clients import HOST

BITS_DOWN, BITS_UP, ROUND_TRIP = 1_600_000, 750_000, 0.150
_PACKET = 1460


class Direction:
    """All connections share it, packet by packet."""

    def __init__(self, bits_a_second: int) -> None:
        self.bytes = 0
        self._bits_a_second, self._free_at = bits_a_second, 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        await asyncio.gather(self._send(reader, under_way), _deliver(under_way, writer))

    async def _send(
        self, reader: asyncio.StreamReader, under_way: asyncio.Queue[tuple[float, bytes]]
    ) -> None:
        with suppress(ConnectionError):
            while packet := await reader.read(_PACKET):
                self.bytes += len(packet)
                begins = max(self._free_at, time.monotonic())
                self._free_at = begins + 8 * len(packet) / self._bits_a_second
                under_way.put_nowait((self._free_at + ROUND_TRIP / 2, packet))
                # Waking as this packet begins, not as it ends, leaves no gap before the next.
                await asyncio.sleep(begins - time.monotonic())
        under_way.put_nowait((time.monotonic() + ROUND_TRIP / 2, b""))


async def _deliver(
    under_way: asyncio.Queue[tuple[float, bytes]], writer: asyncio.StreamWriter
) -> None:
    while not writer.is_closing():
        arrives, packet = await under_way.get()
        await asyncio.sleep(arrives - time.monotonic())
        if packet:
            writer.write(packet)
        else:
            writer.close()


@asynccontextmanager
async def slow_network(port: int) -> AsyncIterator[tuple[str, Direction]]:
    """Gives the origin at which the server on `port` is slow, and the way down from it."""
    down, up = Direction(BITS_DOWN), Direction(BITS_UP)

    async def connect(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        # TCP's own handshake.
        await asyncio.sleep(ROUND_TRIP)
        from_server, to_server = await asyncio.open_connection(HOST, port)
        await asyncio.gather(up.carry(from_phone, to_server), down.carry(from_server, to_phone))

    connections: list[asyncio.Task[None]] = []
    proxy = await asyncio.start_server(
        lambda *streams: connections.append(asyncio.create_task(connect(*streams))), HOST, 0
    )
    try:
        yield f"http://{HOST}:{proxy.sockets[0].getsockname()[1]}", down
    finally:
        proxy.close()
        await asyncio.gather(*connections)
