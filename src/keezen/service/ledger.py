"""Keeps one type of stream: folds its events, takes commands and tells watchers."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from keezen.events import Event, accept
from keezen.refusal import RefusalError, unless_gone
from keezen.service import codec
from keezen.service.batches import Batches
from keezen.service.keys import new_code, new_id
from keezen.service.stream_cache import Cached, StreamCache
from keezen.service.streams import Stream, StreamType
from keezen.store.errors import ConflictError, DiskFullError, StoreError
from keezen.store.log import GONE, Append, EventLog, Heading, StoredEvent

S = TypeVar("S")
Decide = Callable[[S], Sequence[Event[S]]]

_logger = logging.getLogger(__name__)


class Ledger(Generic[S]):
    def __init__(
        self, log: EventLog, stream_type: StreamType[S], now: Callable[[], float] = time.time
    ) -> None:
        self.log = log
        self.type = stream_type
        self.now = now
        self.cache = StreamCache[S](*((5000, 120) if stream_type.is_light else (200, 3 * 3600)))
        self.on_due: Callable[[str, float | None], None] = lambda _stream_id, _due: None
        self.failed_at = 0.0
        self._appends: Batches[Sequence[Append], None] = Batches(self._append_all, linger=0.035)
        self._versions: Batches[str, int] = Batches(self._versions_of)

    async def prepare(
        self,
        events: Sequence[Event[S]],
        stream_id: str | None = None,
        parent: str | None = None,
        past: tuple[Sequence[StoredEvent], S] | None = None,
    ) -> tuple[Append, Stream[S]]:
        """A new stream, not yet stored. `past` has accepted events, and the state they gave."""

        def preparing() -> tuple[Append, Stream[S]]:
            # What has a parent is part of something that is under way.
            (self.log.cap.require_room_to_go_on if parent else self.log.cap.require_room_to_begin)()
            code = next(code for code in iter(new_code, None) if not self.log.find(code))
            heading = Heading(stream_id or new_id(), self.type.kind, code, parent)
            earlier, state = past or ((), self.type.blank)
            append, stream = self._accept(Stream(heading.id, code, len(earlier), state), events)
            return append._replace(after=0, new=[*earlier, *append.new], heading=heading), stream

        return await asyncio.to_thread(preparing)

    async def create(self, events: Sequence[Event[S]], **how: Any) -> Stream[S]:
        """Takes what `prepare` takes. Raises ConflictError if a given id is taken."""
        append, stream = await self.prepare(events, **how)
        await asyncio.to_thread(self.log.append_all, [append])
        cached = self.cache.hold(stream.id)
        cached.stream = cached.stream or stream
        self._keep(stream.id, cached)
        _logger.info(f"Made {self.type.kind} %s", stream.id)
        return stream

    async def read(self, stream_id: str) -> Stream[S]:
        """The newest state. Readers wait for nobody unless something has to be stored first."""
        cached = self.cache.hold(stream_id)
        if cached.stream:
            version = await self._versions.ask(stream_id)
            stream = cached.stream
            if stream and stream.revision >= version and await self._is_settled(stream.state):
                self.cache.keep(stream_id, cached)
                return stream
        try:
            return await self.change(stream_id, lambda _: ())
        except DiskFullError:
            # A bell that cannot be stored would keep an organiser from the page that deletes.
            reserve = None if self.type.is_light else self.log.reserve
            if reserve is None or not await asyncio.to_thread(reserve.give_a_little):
                raise
            return await self.change(stream_id, lambda _: ())

    async def summaries(self, ids: Sequence[str] | None = None) -> dict[str, dict[str, Any]]:
        """Of these streams or of all, newest first. Only one without a summary is folded, once."""
        found, names = {}, self.type.summary(self.type.blank).keys()
        for stream_id, summary in await asyncio.to_thread(self.log.summaries, self.type.kind, ids):
            if summary and summary.keys() >= names:
                found[stream_id] = summary
            elif stream := await unless_gone(self.read(stream_id)):
                new = found[stream_id] = self.type.summary(stream.state)
                await asyncio.to_thread(self.log.put_summary, stream_id, stream.revision, new)
        return found

    async def change(self, stream_id: str, decide: Decide[S], *along: Append) -> Stream[S]:
        """Store what `decide` makes of the newest state. Whatever was overdue happens first.

        If there is anything to store, `along` is stored in the same transaction.
        """
        # A caller that hangs up must not leave a stored change unpublished.
        outcome = await asyncio.shield(self._change(stream_id, decide, along))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def delete(self, stream_id: str, deletion: Event[S]) -> None:
        """The event comes first, so that after a crash the next reader or timer does the rest."""
        while True:
            try:
                await self.change(stream_id, lambda _: [deletion])
                break
            except DiskFullError:
                reserve = self.log.reserve
                if reserve is None or not await asyncio.to_thread(reserve.give_half):
                    raise
        await unless_gone(self.read(stream_id))
        _logger.info(f"Deleted {self.type.kind} %s", stream_id)

    async def follow(self, stream_id: str, heartbeat: float) -> AsyncGenerator[Stream[S], None]:
        """The newest state: at once, after changes, and at least every `heartbeat` seconds."""
        cached = self.cache.hold(stream_id)
        cached.watchers += 1
        try:
            await self.read(stream_id)
            while True:
                news = cached.news(heartbeat)
                yield cached.stream or await self.read(stream_id)
                await news.wait()
        finally:
            cached.watchers -= 1
            if not cached.watchers:
                cached.tell_watchers()  # Or a timer would keep the stream in memory.
            if cached.stream:
                self.cache.keep(stream_id, cached)

    async def catch_up(self, stream_id: str, version: int) -> None:
        """Shows watchers what another server has stored, and leaves what is due to that server."""
        cached = self.cache.hold(stream_id)
        async with cached.lock:
            if cached.stream and cached.stream.revision < version:
                await unless_gone(self._refresh(stream_id, cached))

    def newest_known(self, stream: Stream[S]) -> Stream[S]:
        """Without asking the database."""
        return self.cache.hold(stream.id).stream or stream

    def due(self, state: S) -> float | None:
        return 0 if self.type.is_deleted(state) else self.type.due(state)

    def wake_at(self, stream: Stream[S]) -> float | None:
        """When something is due, or else when the stream expires."""
        due = self.due(stream.state)
        lifetime = self.type.lifetime(stream.state) if due is None else None
        return stream.changed_at + lifetime if lifetime else due

    def _keep(self, stream_id: str, cached: Cached[S]) -> None:
        if cached.stream:
            self.cache.keep(stream_id, cached)
            self.on_due(stream_id, self.due(cached.stream.state))

    async def _change(
        self, stream_id: str, decide: Decide[S], along: Sequence[Append]
    ) -> Stream[S] | Exception:
        cached = self.cache.hold(stream_id)
        async with cached.lock:
            try:
                return await self._transact(stream_id, cached, decide, along)
            except Exception as error:
                return error
            finally:
                self._keep(stream_id, cached)

    async def _transact(
        self, stream_id: str, cached: Cached[S], decide: Decide[S], along: Sequence[Append]
    ) -> Stream[S]:
        """Decides on the state in memory. If that was old, the database refuses the append."""
        while True:
            before = cached.stream or await self._refresh(stream_id, cached)
            if self.type.is_deleted(before.state):
                await self.type.clear_up(before)
                with suppress(ConflictError):
                    await asyncio.to_thread(self.log.delete, stream_id, before.revision)
                await self._refresh(stream_id, cached)
                continue
            try:
                stream = await self._attempt(cached, before, decide, along)
                if stream is not before or await self._is_newest(before):
                    return stream
            except ConflictError:
                pass
            except StoreError:
                raise
            except Exception:
                if cached.stream is not before or await self._is_newest(before):
                    raise
            known = cached.stream
            if await self._refresh(stream_id, cached) is known:
                cached.stream = None
                cached.tell_watchers()
                raise StoreError(f"events of {self.type.kind} {stream_id} are missing")

    async def _attempt(
        self, cached: Cached[S], stream: Stream[S], decide: Decide[S], along: Sequence[Append]
    ) -> Stream[S]:
        if news := await self.type.follow_parent(stream.state):
            stream = await self._append(cached, stream, lambda _: news)
        if self.type.is_behind(stream.state, now := self.now()):
            stream = await self._append(cached, stream, lambda state: self.type.overdue(state, now))
        if self.log.cap.is_at_ceiling:
            decide = partial(self._unless_full, decide)
        return await self._append(cached, stream, decide, *along)

    def _unless_full(self, decide: Decide[S], state: S) -> Sequence[Event[S]]:
        if (events := decide(state)) and not self.type.passes_ceiling(events):
            self.log.cap.require_room_to_go_on()
        return events

    async def _append(
        self, cached: Cached[S], stream: Stream[S], decide: Decide[S], *along: Append
    ) -> Stream[S]:
        def deciding() -> tuple[Append, Stream[S]]:
            return self._accept(stream, decide(stream.state))

        append, changed = deciding() if self.type.is_light else await asyncio.to_thread(deciding)
        if not append.new:
            return stream
        try:
            await self._appends.ask([append, *along])
        except StoreError:
            self.failed_at = self.now()
            raise
        cached.stream = changed
        cached.tell_watchers()
        return changed

    def _accept(self, stream: Stream[S], events: Sequence[Event[S]]) -> tuple[Append, Stream[S]]:
        """Applying comes first: an event that cannot be applied is never stored."""
        state, now, new = stream.state, self.now(), []
        for event in events:
            accepted, state = accept(state, event, now)
            new.append(codec.dump(accepted, now))
        changed = Stream(stream.id, stream.code, stream.revision + len(new), state, now)
        summary = None if self.type.is_deleted(state) else self.type.summary(state)
        return Append(stream.id, stream.revision, new, self.wake_at(changed), summary), changed

    async def _is_settled(self, state: S) -> bool:
        is_behind = self.type.is_deleted(state) or self.type.is_behind(state, self.now())
        return not (is_behind or await self.type.follow_parent(state))

    async def _is_newest(self, stream: Stream[S]) -> bool:
        return await self._versions.ask(stream.id) <= stream.revision

    async def _refresh(self, stream_id: str, cached: Cached[S]) -> Stream[S]:
        known = cached.stream
        cached.stream = await asyncio.to_thread(self._caught_up, stream_id, known)
        if cached.stream is not known:
            cached.tell_watchers()
        if cached.stream is None:
            raise RefusalError("not-found", f"no-{self.type.kind}")
        return cached.stream

    def _caught_up(self, stream_id: str, known: Stream[S] | None) -> Stream[S] | None:
        if known and (events := self.log.read(stream_id, known.revision)):
            return self._fold(known, events)
        heading = self.log.find(stream_id)
        if heading is None or (heading.id, heading.kind) != (stream_id, self.type.kind):
            return None
        if known or not (events := self.log.read(stream_id)):
            return known
        return self._fold(Stream(heading.id, heading.code, 0, self.type.blank), events)

    def _fold(self, stream: Stream[S], events: Sequence[StoredEvent]) -> Stream[S]:
        state = stream.state
        for stored in events:
            state = codec.load(self.type.events, stored).apply(state, stored.at)
        return Stream(stream.id, stream.code, stream.revision + len(events), state, events[-1].at)

    def _append_all(self, changes: Sequence[Sequence[Append]]) -> list[Exception | None]:
        """Together if that works, and otherwise each by itself, so that one cannot fail another."""
        try:
            self.log.append_all([append for change in changes for append in change])
        except Exception as error:
            if len(changes) == 1 or isinstance(error, StoreError):
                return [error] * len(changes)
            return [self._append_all([change])[0] for change in changes]
        return [None] * len(changes)

    def _versions_of(self, ids: Sequence[str]) -> list[int]:
        found = self.log.versions(set(ids))
        return [found.get(stream_id, GONE) for stream_id in ids]
