"""The streams that are in memory: those in use, and those that were a short while ago."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from keezen.service.streams import Stream

S = TypeVar("S")


@dataclass
class Cached(Generic[S]):
    stream: Stream[S] | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: int = 0
    used_at: float = 0
    _news: dict[float, tuple[asyncio.Event, asyncio.TimerHandle]] = field(default_factory=dict)

    def news(self, heartbeat: float) -> asyncio.Event:
        """Is set at the next change or heartbeat. Watchers share it, and so share its timer."""
        if heartbeat not in self._news:
            timer = asyncio.get_running_loop().call_later(heartbeat, self._tell, heartbeat)
            self._news[heartbeat] = asyncio.Event(), timer
        return self._news[heartbeat][0]

    def tell_watchers(self) -> None:
        for heartbeat in list(self._news):
            self._tell(heartbeat)

    def _tell(self, heartbeat: float) -> None:
        news, timer = self._news.pop(heartbeat)
        timer.cancel()
        news.set()


class StreamCache(Generic[S]):
    def __init__(self, most_idle: int, idle_for: float) -> None:
        self._most_idle = most_idle
        self._idle_for = idle_for
        self._all: WeakValueDictionary[str, Cached[S]] = WeakValueDictionary()
        self._recent: OrderedDict[str, Cached[S]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._all)

    def get(self, stream_id: str) -> Cached[S] | None:
        return self._all.get(stream_id)

    def hold(self, stream_id: str) -> Cached[S]:
        """The one entry for this id, for as long as the caller keeps it."""
        return self._all.get(stream_id) or self._all.setdefault(stream_id, Cached())

    def keep(self, stream_id: str, cached: Cached[S]) -> None:
        cached.used_at = time.monotonic()
        self._recent[stream_id] = cached
        self._recent.move_to_end(stream_id)
        if len(self._recent) > self._most_idle:
            self._recent.popitem(last=False)

    def watched(self) -> list[str]:
        return [stream_id for stream_id, cached in self._all.items() if cached.watchers]

    def let_idle_ones_go(self) -> None:
        long_ago = time.monotonic() - self._idle_for
        while self._recent and next(iter(self._recent.values())).used_at < long_ago:
            self._recent.popitem(last=False)
