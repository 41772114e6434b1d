"""Keeps one kind of stream: folds its events, takes commands and tells watchers."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Collection, Sequence
from contextlib import suppress
from functools import reduce
from typing import Generic, TypeVar

from keezen.refusal import RefusalError
from keezen.service.batches import Batches
from keezen.service.caretaker import Caretaker
from keezen.service.keys import new_code, new_id
from keezen.service.slots import Slot, Slots
from keezen.service.streams import Fact, Stream, Subject
from keezen.store.errors import ConflictError, StoreError
from keezen.store.log import GONE, Append, Event, EventLog, Heading

S = TypeVar("S")
Decide = Callable[[S, float], Sequence[Fact]]


class Ledger(Generic[S]):
    def __init__(
        self, log: EventLog, subject: Subject[S], now: Callable[[], float] = time.time
    ) -> None:
        self.log = log
        self.subject = subject
        self.now = now
        self.slots: Slots[S] = Slots(5000, 120) if subject.is_light else Slots(200, 3 * 3600)
        self.caretaker = Caretaker(self)
        self._appends: Batches[Append, None] = Batches(self._append_all, linger=0.015)
        self._versions: Batches[str, int] = Batches(self._versions_of)

    async def create(self, facts: Sequence[Fact], past: Sequence[Event] = ()) -> Stream[S]:
        """`past` is what happened before `facts`, on another server."""
        stream = await asyncio.to_thread(self._create, [*past, *_timed(facts, self.now())])
        slot = self.slots.hold(stream.id)
        slot.stream = slot.stream or stream
        self.slots.keep(stream.id, slot)
        self.caretaker.expect(stream.id, self.subject.due(slot.stream.state))
        return stream

    async def ensure(self, stream_id: str, facts: Sequence[Fact]) -> None:
        """Create the stream under this id, unless somebody has done so."""
        await asyncio.to_thread(self._create, _timed(facts, self.now()), stream_id)

    async def read(self, stream_id: str) -> Stream[S]:
        """The newest state. Readers wait for nobody unless something has to be stored first."""
        slot = self.slots.hold(stream_id)
        if slot.stream:
            version = await self._versions.ask(stream_id)
            stream = slot.stream
            if stream and stream.revision >= version and await self._is_settled(stream.state):
                self.slots.keep(stream_id, slot)
                return stream
        return await self.change(stream_id, lambda _state, _now: ())

    async def change(self, stream_id: str, decide: Decide[S]) -> Stream[S]:
        """Store what `decide` makes of the newest state. Whatever was overdue happens first."""
        # A caller that hangs up must not leave a stored change unpublished.
        outcome = await asyncio.shield(self._change(stream_id, decide))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def delete(self, stream: Stream[S], others: Collection[str] = ()) -> None:
        """Raises ConflictError if the stream has moved on. `others` may be of any kind."""
        await asyncio.to_thread(self.log.delete, stream.id, stream.revision, others)
        await self.catch_up(stream.id, GONE)

    async def follow(self, stream_id: str, heartbeat: float) -> AsyncGenerator[Stream[S], None]:
        """The newest state: at once, after changes, and at least every `heartbeat` seconds."""
        slot, changed = self.slots.hold(stream_id), asyncio.Event()
        slot.watchers.add(changed)
        try:
            await self.read(stream_id)
            while True:
                changed.clear()
                yield slot.stream or await self.read(stream_id)
                beat = asyncio.get_running_loop().call_later(heartbeat, changed.set)
                try:
                    await changed.wait()
                finally:
                    beat.cancel()
        finally:
            slot.watchers.discard(changed)
            if slot.stream:
                self.slots.keep(stream_id, slot)

    async def catch_up(self, stream_id: str, version: int) -> None:
        """Shows watchers what another server has stored, and leaves what is due to that server."""
        slot = self.slots.hold(stream_id)
        async with slot.lock:
            if slot.stream and slot.stream.revision < version:
                with suppress(RefusalError):
                    await self._refresh(stream_id, slot)

    def newest_known(self, stream: Stream[S]) -> Stream[S]:
        """Without asking the database."""
        return self.slots.hold(stream.id).stream or stream

    def is_due(self, stream: Stream[S]) -> bool:
        due = self.subject.due(stream.state)
        return due is not None and due <= self.now()

    def expiry(self, stream: Stream[S]) -> float | None:
        lifetime = self.subject.lifetime(stream.state)
        return None if lifetime is None else stream.changed_at + lifetime

    def wake_at(self, stream: Stream[S]) -> float | None:
        due = self.subject.due(stream.state)
        return self.expiry(stream) if due is None else due

    async def _change(self, stream_id: str, decide: Decide[S]) -> Stream[S] | Exception:
        slot = self.slots.hold(stream_id)
        async with slot.lock:
            try:
                return await self._transact(stream_id, slot, decide)
            except Exception as error:
                return error
            finally:
                if slot.stream:
                    self.slots.keep(stream_id, slot)
                    self.caretaker.expect(stream_id, self.subject.due(slot.stream.state))

    async def _transact(self, stream_id: str, slot: Slot[S], decide: Decide[S]) -> Stream[S]:
        """Decides on the state in memory. If that was old, the database refuses the append."""
        while True:
            before = slot.stream or await self._refresh(stream_id, slot)
            try:
                stream = await self._attempt(slot, before, decide)
                if stream is not before or await self._is_newest(before):
                    return stream
            except ConflictError:
                pass
            except StoreError:
                raise
            except Exception:
                if slot.stream is not before or await self._is_newest(before):
                    raise
            known = slot.stream
            if await self._refresh(stream_id, slot) is known:
                slot.stream = None
                slot.tell_watchers()
                raise StoreError(f"events of {self.subject.kind} {stream_id} are missing")

    async def _attempt(self, slot: Slot[S], stream: Stream[S], decide: Decide[S]) -> Stream[S]:
        if news := await self.subject.hear(stream.state):
            stream = await self._append(slot, stream, lambda _state, _now: news, self.now())
        now = self.now()
        if self.subject.is_behind(stream.state, now):
            stream = await self._append(slot, stream, self.subject.overdue, now)
        return await self._append(slot, stream, decide, now)

    async def _append(
        self, slot: Slot[S], stream: Stream[S], decide: Decide[S], now: float
    ) -> Stream[S]:
        def deciding() -> tuple[list[Event], Stream[S]]:
            # Folding comes first: an event that cannot be applied is never stored.
            events = _timed(decide(stream.state, now), now)
            return events, self._fold(stream, events)

        events, changed = deciding() if self.subject.is_light else await asyncio.to_thread(deciding)
        if events:
            try:
                await self._appends.ask(
                    Append(stream.id, stream.revision, events, self.wake_at(changed))
                )
            except StoreError:
                self.caretaker.note_break()
                raise
            slot.stream = changed
            slot.tell_watchers()
        return changed

    async def _is_settled(self, state: S) -> bool:
        return not (self.subject.is_behind(state, self.now()) or await self.subject.hear(state))

    async def _is_newest(self, stream: Stream[S]) -> bool:
        return await self._versions.ask(stream.id) <= stream.revision

    async def _refresh(self, stream_id: str, slot: Slot[S]) -> Stream[S]:
        known = slot.stream
        slot.stream = await asyncio.to_thread(self._caught_up, stream_id, known)
        if slot.stream is not known:
            slot.tell_watchers()
        if slot.stream is None:
            raise RefusalError("not-found", f"no-{self.subject.kind}")
        return slot.stream

    def _caught_up(self, stream_id: str, known: Stream[S] | None) -> Stream[S] | None:
        if known and (events := self.log.read(stream_id, known.revision)):
            return self._fold(known, events)
        heading = self.log.find(stream_id)
        if heading is None or (heading.id, heading.kind) != (stream_id, self.subject.kind):
            return None
        if known:
            return known
        events = self.log.read(stream_id)
        return self._fold(self._blank(heading), events) if events else None

    def _create(self, events: Sequence[Event], stream_id: str | None = None) -> Stream[S]:
        while True:
            if stream_id and (existing := self._caught_up(stream_id, None)):
                return existing
            heading = Heading(stream_id or new_id(), self.subject.kind, new_code())
            stream = self._fold(self._blank(heading), events)
            with suppress(ConflictError):
                self.log.create(heading, events, self.wake_at(stream))
                return stream

    def _blank(self, heading: Heading) -> Stream[S]:
        return Stream(heading.id, heading.code, 0, self.subject.blank)

    def _fold(self, stream: Stream[S], events: Sequence[Event]) -> Stream[S]:
        if not events:
            return stream
        state = reduce(self.subject.apply, events, stream.state)
        return Stream(stream.id, stream.code, stream.revision + len(events), state, events[-1].at)

    def _append_all(self, appends: Sequence[Append]) -> list[Exception | None]:
        """Together if that works, and otherwise each by itself, so that one cannot fail another."""
        try:
            self.log.append_all(appends)
        except Exception as error:
            if len(appends) == 1 or isinstance(error, StoreError):
                return [error] * len(appends)
            return [self._append_all([append])[0] for append in appends]
        return [None] * len(appends)

    def _versions_of(self, ids: Sequence[str]) -> list[int]:
        found = self.log.versions(set(ids))
        return [found.get(stream_id, GONE) for stream_id in ids]


def _timed(facts: Sequence[Fact], now: float) -> list[Event]:
    return [Event(kind, now, data) for kind, data in facts]
