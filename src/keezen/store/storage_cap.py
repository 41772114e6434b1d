"""The most that a host lets Keezen store. A move goes by the last measurement."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from threading import Lock

from keezen.store.errors import CapReachedError, StoreError

# What is under way may go on up to the ceiling, which is this many times the cap.
_CEILING = 1.1
# A server that hovers around its cap is not reported again until it has been this far below it.
_WELL_BELOW = 0.9
_MEASURES_EVERY = 1.0
# A measurement that takes longer than this is followed by a rest of so many times its length.
_SLOW, _RESTS = 0.1, 20
_REPORTS = (
    "The storage cap is reached (%.2f of %.2f MB), so nothing new can be made. "
    "Delete something, or raise --max-storage",
    "The storage cap is exceeded by a tenth (%.2f of %.2f MB), so games and evenings have stopped. "
    "Delete something, or raise --max-storage",
)

asked_by_owner = ContextVar("asked_by_owner", default=False)

_logger = logging.getLogger(__name__)


class StorageCap:
    """Without a `size`, in bytes, it measures and refuses nothing."""

    def __init__(self, size: int | None = None, in_use: Callable[[], int] = lambda: 0) -> None:
        self.is_reached = self.is_at_ceiling = False
        self.size = size
        self.used = 0
        self._in_use = in_use
        self._lock = Lock()
        self._rests_until = 0.0
        self._reported = 0

    def require_room_to_begin(self) -> None:
        """It may ask the database, so it belongs in a thread."""
        self.measure()
        if self.is_at_ceiling or (self.is_reached and not asked_by_owner.get()):
            raise CapReachedError("ceiling" if self.is_at_ceiling else "cap")

    def require_room_to_go_on(self) -> None:
        if self.is_at_ceiling:
            raise CapReachedError("ceiling")

    async def watch(self) -> None:
        while self.size:
            await asyncio.to_thread(self.measure)
            await asyncio.sleep(_MEASURES_EVERY)

    def measure(self) -> None:
        began = time.monotonic()
        if not self.size or began < self._rests_until or not self._lock.acquire(blocking=False):
            return
        try:
            with suppress(StoreError):
                self._note(self._in_use(), self.size)
            if (took := time.monotonic() - began) > _SLOW:
                self._rests_until = began + took * _RESTS
        finally:
            self._lock.release()

    def _note(self, used: int, size: int) -> None:
        self.used = used
        self.is_reached, self.is_at_ceiling = used >= size, used >= size * _CEILING
        if (level := self.is_reached + self.is_at_ceiling) > self._reported:
            self._reported = level
            _logger.warning(_REPORTS[level - 1], used / 1e6, size / 1e6)
        elif self._reported and used < size * _WELL_BELOW:
            self._reported = 0
            _logger.warning("The storage has room again (%.2f of %.2f MB)", used / 1e6, size / 1e6)
        elif not self.is_reached:
            self._reported = min(self._reported, 1)
