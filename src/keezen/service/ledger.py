"""Keeps one kind of stream: folds its events, takes commands, wakes it on time, tells watchers."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, Generic, Protocol, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from keezen.refusal import RefusalError
from keezen.service.keys import new_code, new_id
from keezen.store.log import ConflictError, Event, EventLog, Heading

S = TypeVar("S")

Fact: TypeAlias = tuple[str, dict[str, Any]]
"""An event that has yet to get its time."""

_KEPT_IN_MEMORY = 500
# Timers stand still while a laptop sleeps, so no wait is long.
_LONGEST_WAIT = 30.0
_RETRY_AFTER = 2.0

_logger = logging.getLogger(__name__)


class Subject(Protocol[S]):
    """What a ledger must know about the thing that it keeps."""

    kind: str
    blank: S

    def apply(self, state: S, event: Event) -> S: ...

    def due(self, state: S) -> float | None:
        """When the server next has to act by itself."""

    def overdue(self, state: S, now: float) -> Sequence[Fact]:
        """What the server does once that time has come, before any command."""


@dataclass(frozen=True)
class Stream(Generic[S]):
    id: str
    code: str
    revision: int
    state: S


@dataclass
class _Slot(Generic[S]):
    stream: Stream[S] | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[asyncio.Event] = field(default_factory=set)


class Ledger(Generic[S]):
    def __init__(
        self,
        log: EventLog,
        subject: Subject[S],
        now: Callable[[], float] = time.time,
        hear: Callable[[S], Awaitable[Sequence[Fact]]] | None = None,
        consider: Callable[[Stream[S]], Awaitable[Sequence[Fact]]] | None = None,
    ) -> None:
        """`hear` gives what another stream has decided for one of these; that comes first.

        `consider` gives what is due but takes a while. The stream stays open, and may move on.
        """
        self._hear = hear
        self._deliberate = consider
        self.now = now
        self._log = log
        self._subject = subject
        self._slots: WeakValueDictionary[str, _Slot[S]] = WeakValueDictionary()
        self._recent: OrderedDict[str, _Slot[S]] = OrderedDict()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._wakings: set[asyncio.Task[None]] = set()
        self._considering: set[str] = set()
        self._running = False

    async def start(self) -> None:
        """Pick up every clock and bot that was running when the server last stopped."""
        self._running = True
        pending = await asyncio.to_thread(self._log.pending, self._subject.kind)
        for stream_id, due in pending.items():
            self._wake_at(stream_id, due)

    async def stop(self) -> None:
        self._running = False
        for timer in self._timers.values():
            timer.cancel()
        await asyncio.gather(*self._wakings)

    async def create(self, facts: Sequence[Fact], past: Sequence[Event] = ()) -> Stream[S]:
        """`past` is what happened before `facts`, on another server."""
        stream = await asyncio.to_thread(self._create, [*past, *_timed(facts, self.now())])
        self._slot(stream.id).stream = stream
        self._wake_at(stream.id, self._subject.due(stream.state))
        return stream

    async def ensure(self, stream_id: str, facts: Sequence[Fact]) -> None:
        """Create the stream under this id, unless somebody has done so."""
        await asyncio.to_thread(self._create, _timed(facts, self.now()), stream_id)

    async def read(self, stream_id: str) -> Stream[S]:
        return await self.change(stream_id, lambda _state, _now: ())

    async def change(
        self, stream_id: str, decide: Callable[[S, float], Sequence[Fact]]
    ) -> Stream[S]:
        """Store what `decide` makes of the newest state. Whatever was overdue happens first."""
        # A caller that hangs up must not leave a stored change unpublished.
        outcome = await asyncio.shield(self._change(stream_id, decide))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def follow(self, stream_id: str, heartbeat: float) -> AsyncGenerator[Stream[S], None]:
        """The newest state: at once, after changes, and at least every `heartbeat` seconds."""
        slot, changed = self._slot(stream_id), asyncio.Event()
        slot.watchers.add(changed)
        try:
            while True:
                if not changed.is_set():
                    await self.read(stream_id)
                changed.clear()
                assert slot.stream
                yield slot.stream
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), heartbeat)
        finally:
            slot.watchers.discard(changed)

    def _slot(self, stream_id: str) -> _Slot[S]:
        slot = self._slots.setdefault(stream_id, _Slot())
        self._recent[stream_id] = slot
        self._recent.move_to_end(stream_id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return slot

    async def _change(
        self, stream_id: str, decide: Callable[[S, float], Sequence[Fact]]
    ) -> Stream[S] | Exception:
        slot = self._slot(stream_id)
        async with slot.lock:
            before = slot.stream
            try:
                return await self._transact(stream_id, slot, decide)
            except Exception as error:
                return error
            finally:
                if slot.stream is not before:
                    for watcher in slot.watchers:
                        watcher.set()
                if slot.stream:
                    self._wake_at(stream_id, self._subject.due(slot.stream.state))

    def _create(self, events: Sequence[Event], stream_id: str | None = None) -> Stream[S]:
        state = reduce(self._subject.apply, events, self._subject.blank)
        while True:
            if stream_id and self._log.find(stream_id):
                return self._caught_up(stream_id, None)
            heading = Heading(stream_id or new_id(), self._subject.kind, new_code())
            with suppress(ConflictError):
                self._log.create(heading, events, self._subject.due(state))
                return Stream(heading.id, heading.code, len(events), state)

    async def _transact(
        self, stream_id: str, slot: _Slot[S], decide: Callable[[S, float], Sequence[Fact]]
    ) -> Stream[S]:
        while True:
            with suppress(ConflictError):
                slot.stream = await asyncio.to_thread(self._caught_up, stream_id, slot.stream)
                news = await self._hear(slot.stream.state) if self._hear else ()
                return await asyncio.to_thread(self._decide, slot, news, decide)

    def _decide(
        self, slot: _Slot[S], news: Sequence[Fact], decide: Callable[[S, float], Sequence[Fact]]
    ) -> Stream[S]:
        assert slot.stream
        now = self.now()
        slot.stream = stream = self._append(slot.stream, _timed(news, now))
        due = self._subject.due(stream.state)
        if due is not None and due <= now:
            overdue = self._subject.overdue(stream.state, now)
            slot.stream = stream = self._append(stream, _timed(overdue, now))
        slot.stream = self._append(stream, _timed(decide(stream.state, now), now))
        return slot.stream

    def _caught_up(self, stream_id: str, known: Stream[S] | None) -> Stream[S]:
        stream = known or self._blank(stream_id)
        return self._fold(stream, self._log.read(stream_id, stream.revision))

    def _blank(self, stream_id: str) -> Stream[S]:
        heading = self._log.find(stream_id)
        if heading is None or (heading.id, heading.kind) != (stream_id, self._subject.kind):
            raise RefusalError("not-found", f"no-{self._subject.kind}")
        return Stream(stream_id, heading.code, 0, self._subject.blank)

    def _fold(self, stream: Stream[S], events: Sequence[Event]) -> Stream[S]:
        if not events:
            return stream
        state = reduce(self._subject.apply, events, stream.state)
        return Stream(stream.id, stream.code, stream.revision + len(events), state)

    def _append(self, stream: Stream[S], events: Sequence[Event]) -> Stream[S]:
        # Folding comes first: an event that cannot be applied is never stored.
        changed = self._fold(stream, events)
        if events:
            self._log.append(stream.id, stream.revision, events, self._subject.due(changed.state))
        return changed

    def _wake_at(self, stream_id: str, due: float | None) -> None:
        if timer := self._timers.pop(stream_id, None):
            timer.cancel()
        if due is not None and self._running and stream_id not in self._considering:
            delay = min(max(due - self.now(), 0), _LONGEST_WAIT)
            loop = asyncio.get_running_loop()
            self._timers[stream_id] = loop.call_later(delay, self._begin_waking, stream_id)

    def _begin_waking(self, stream_id: str) -> None:
        task = asyncio.create_task(self._wake(stream_id))
        self._wakings.add(task)
        task.add_done_callback(self._wakings.discard)

    async def _wake(self, stream_id: str) -> None:
        try:
            await self.read(stream_id)
            await self._consider(stream_id)
        except Exception:
            _logger.exception("%s %s is stuck; trying again", self._subject.kind, stream_id)
            self._wake_at(stream_id, self.now() + _RETRY_AFTER)

    async def _consider(self, stream_id: str) -> None:
        # The slot's state, not the one just read: an earlier thought may have been stored since.
        slot = self._slot(stream_id)
        assert slot.stream
        seen = slot.stream.state
        due = self._subject.due(seen)
        if not self._deliberate or due is None or due > self.now():
            return
        if stream_id in self._considering:
            return
        self._considering.add(stream_id)
        try:
            facts = await self._deliberate(slot.stream)
            await self.change(stream_id, lambda state, _now: facts if state == seen else ())
        finally:
            self._considering.discard(stream_id)
        self._wake_at(stream_id, self._subject.due(slot.stream.state))


def _timed(facts: Sequence[Fact], now: float) -> list[Event]:
    return [Event(kind, now, data) for kind, data in facts]
