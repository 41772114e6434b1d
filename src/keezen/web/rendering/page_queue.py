"""Takes turns at drawing pages, so that a hall full of phones keeps nobody else waiting."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

T = TypeVar("T")

_WORK_BEFORE_A_BREAK = 0.005


class PageQueue:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._in_threads: set[asyncio.Future[Any]] = set()
        self._worked = 0.0

    @property
    def is_busy(self) -> bool:
        return self._queue.locked()

    async def at_once(self, draw: Callable[[], T]) -> T:
        """For a large page that somebody waits for."""
        drawing = asyncio.ensure_future(asyncio.to_thread(draw))
        self._in_threads.add(drawing)
        drawing.add_done_callback(self._in_threads.discard)
        return await drawing

    @asynccontextmanager
    async def in_turn(self) -> AsyncIterator[None]:
        """For small work in great numbers. It gets half of the time at most."""
        async with self._queue:
            if self._worked > _WORK_BEFORE_A_BREAK:
                await asyncio.sleep(self._worked)
                self._worked = 0
                if self._in_threads:
                    await asyncio.wait(self._in_threads)
            began = time.perf_counter()
            yield
            self._worked += time.perf_counter() - began
