"""What happens to a ledger's streams while nobody asks: timers, news and regular rounds.

Timers and news make things prompt; the round makes them certain. It finds what another server
left undone, what a lost notification hid, and what came due while this computer slept.
"""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import nullcontext, suppress
from typing import Generic, TypeVar

from keezen.refusal import RefusalError
from keezen.service.ledger import Ledger
from keezen.store.errors import CapReachedError, ConflictError, StoreError
from keezen.store.log import GONE

S = TypeVar("S")

ROUND = 1.0
# A SQLite file has one server, which misses no news, so its rounds are this much further apart.
_ALONE = 3
# The server that stored the last change has a timer, and gets this long to act on it.
_HEAD_START = 1.0
_LONGEST_TIMER = 2 * 3600.0
# With no round for this long, the computer was asleep or the database out of reach.
_ABSENCE = 10.0
_REST_WHEN_STUCK = 30.0
_COMPLAINS_EVERY = 60.0
_FINISHES_WITHIN = 2.0

_logger = logging.getLogger(__name__)


class Scheduler(Generic[S]):
    def __init__(self, ledger: Ledger[S]) -> None:
        self._ledger = ledger
        ledger.on_due = self.expect
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[object]] = set()
        self._waking: set[str] = set()
        self._rounds: asyncio.Task[None] | None = None
        # After a restart everything is due at once, and players' own requests must get through.
        self._loading = asyncio.Semaphore(2)
        self._awake_since = self._last_round = ledger.now()
        self._complained_at = -_COMPLAINS_EVERY

    @property
    def awake_since(self) -> float:
        """Since when players have been able to reach the streams without a break."""
        now = self._ledger.now()
        was_away = self._rounds and now - self._last_round > _ABSENCE
        # A full or locked database still answers each round, but nobody can move.
        if was_away or self._ledger.log.cap.is_at_ceiling:
            return now
        return max(self._awake_since, self._ledger.failed_at)

    async def start(self) -> None:
        """Pick up every clock and bot that was running when the server last stopped."""
        ledger, loop = self._ledger, asyncio.get_running_loop()

        def tell(stream_id: str, version: int) -> None:
            if ledger.cache.get(stream_id):
                with suppress(RuntimeError):  # The loop has closed.
                    loop.call_soon_threadsafe(self._note_version, stream_id, version)

        ledger.log.subscribe(tell)
        soon = ledger.now() + _LONGEST_TIMER
        pending = await asyncio.to_thread(ledger.log.pending, ledger.type.kind, soon)
        self._rounds = asyncio.create_task(self._make_rounds())
        for stream_id, due in pending.items():
            self.expect(stream_id, due)

    async def stop(self) -> None:
        if self._rounds:
            self._rounds.cancel()
            self._rounds = None
        for timer in self._timers.values():
            timer.cancel()
        if self._tasks:
            # Whatever is cut short is still due when a server next starts.
            _, unfinished = await asyncio.wait(self._tasks, timeout=_FINISHES_WITHIN)
            for task in unfinished:
                task.cancel()

    def expect(self, stream_id: str, due: float | None) -> None:
        if stream_id in self._waking:
            return
        if timer := self._timers.pop(stream_id, None):
            timer.cancel()
        if due is not None and self._rounds:
            delay = max(due - self._ledger.now(), 0)
            if delay < _LONGEST_TIMER:
                loop = asyncio.get_running_loop()
                self._timers[stream_id] = loop.call_later(delay, self._begin_waking, stream_id)

    async def wake(self, stream_id: str) -> None:
        """Does what is due for this stream."""
        ledger, cached = self._ledger, self._ledger.cache.hold(stream_id)
        async with nullcontext() if cached.stream else self._loading:
            seen = await ledger.read(stream_id)
        if (wake_at := ledger.wake_at(seen)) is None or wake_at > ledger.now():
            return
        if ledger.due(seen.state) is None:
            await asyncio.to_thread(ledger.log.delete, stream_id, seen.revision)
            await ledger.catch_up(stream_id, GONE)
            _logger.info("Deleted abandoned %s %s", ledger.type.kind, stream_id)
        elif events := await ledger.type.slow_work(seen):
            await ledger.change(stream_id, lambda state: events if state == seen.state else ())

    async def make_round(self) -> None:
        ledger = self._ledger
        ledger.cache.let_idle_ones_go()
        late, watched = ledger.now() - _HEAD_START, ledger.cache.watched()

        def look() -> tuple[list[str], dict[str, int]]:
            overdue = list(ledger.log.pending(ledger.type.kind, late))
            return overdue, ledger.log.versions({*overdue, *watched})

        overdue, versions = await asyncio.to_thread(look)
        self._awake_since, self._last_round = self.awake_since, ledger.now()
        for stream_id in watched:
            self._note_version(stream_id, versions.get(stream_id, GONE))
        for stream_id in overdue:
            cached = ledger.cache.get(stream_id)
            known = cached and cached.stream
            # The stored time may be too early: after an absence, players get their time anew.
            is_current = known and known.revision >= versions.get(stream_id, GONE)
            if not (known and is_current and (ledger.wake_at(known) or 0) > ledger.now()):
                self._begin_waking(stream_id)

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(ROUND * (_ALONE if self._ledger.log.path else 1))
            await self._guarded(self.make_round(), "round")

    def _note_version(self, stream_id: str, version: int) -> None:
        cached = self._ledger.cache.get(stream_id)
        if not (self._rounds and cached and cached.stream and cached.stream.revision < version):
            return
        if cached.watchers or version == GONE:
            self._spawn(self._guarded(self._ledger.catch_up(stream_id, version), stream_id))

    def _begin_waking(self, stream_id: str) -> None:
        if stream_id not in self._waking:
            self.expect(stream_id, None)
            self._waking.add(stream_id)
            self._spawn(self._wake_and_expect(stream_id))

    async def _wake_and_expect(self, stream_id: str) -> None:
        cached = self._ledger.cache.hold(stream_id)
        rest = await self._guarded(self.wake(stream_id), stream_id)

        def expect_again() -> None:
            self._waking.discard(stream_id)
            if cached.stream:
                self.expect(stream_id, self._ledger.due(cached.stream.state))

        if rest:
            asyncio.get_running_loop().call_later(rest, expect_again)
        else:
            expect_again()

    async def _guarded(self, work: Coroutine[None, None, None], name: str) -> float:
        """Gives the seconds to wait before trying again."""
        try:
            await work
        except (ConflictError, CapReachedError):
            return ROUND
        except StoreError as error:
            if self._ledger.now() > self._complained_at + _COMPLAINS_EVERY:
                self._complained_at = self._ledger.now()
                _logger.warning("The database failed, and is tried again: %s", error)
            return ROUND
        except Exception as error:
            if isinstance(error, RefusalError) and error.code == "not-found":
                return ROUND
            _logger.exception("%s %s is stuck; trying again", self._ledger.type.kind, name)
            return _REST_WHEN_STUCK
        return 0

    def _spawn(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
