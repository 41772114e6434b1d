"""Many callers, one trip to the database."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Q = TypeVar("Q")
A = TypeVar("A")

_PLENTY = 16


class Batches(Generic[Q, A]):
    """What is asked during one trip goes together on the next.

    Only after a trip with company does the next one `linger`, for more. The thread is its own,
    so slow work elsewhere never comes between a move and its commit.
    """

    def __init__(
        self, work: Callable[[Sequence[Q]], Sequence[A | Exception]], linger: float = 0
    ) -> None:
        self._linger = linger
        self._work = work
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[tuple[Q, asyncio.Future[A]]] = []
        self._going: asyncio.Task[None] | None = None

    async def ask(self, question: Q) -> A:
        answer: asyncio.Future[A] = asyncio.get_running_loop().create_future()
        self._waiting.append((question, answer))
        if self._going is None or self._going.done():
            self._going = asyncio.create_task(self._go())
        return await answer

    async def _go(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                found = await loop.run_in_executor(self._thread, self._work, [q for q, _ in batch])
            except Exception as error:
                found = [error] * len(batch)
            for (_, answer), outcome in zip(batch, found, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)
            if self._linger and 1 < len(batch) + len(self._waiting) < _PLENTY:
                await asyncio.sleep(self._linger)
