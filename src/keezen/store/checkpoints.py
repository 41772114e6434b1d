"""Keeping a SQLite file whole by itself while a server runs.

SQLite first writes each change to a second file, whose name ends in `-wal`. A checkpoint moves the
changes to the database file, which is the only one that somebody would think of copying.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from keezen.store.errors import StoreError
from keezen.store.log import EventLog

IDLE_AFTER = 2.0
AT_LEAST_EVERY = 30.0
_LOOKS_EVERY = 1.0


class Checkpoints:
    def __init__(self, log: EventLog, now: float) -> None:
        self._log = log
        self._seen = log.commits
        # A crash may have left changes behind, so the first quiet moment gets a checkpoint too.
        self._saved: int | None = None
        self._changed_at = self._saved_at = now

    def look(self, now: float) -> None:
        commits = self._log.commits
        if commits != self._seen:
            self._seen, self._changed_at = commits, now
        is_idle = now - self._changed_at >= IDLE_AFTER
        if commits == self._saved:
            self._saved_at = now
        elif is_idle or now - self._saved_at >= AT_LEAST_EVERY:
            self._saved_at = now
            with suppress(StoreError):
                if self._log.checkpoint(wait=is_idle) and is_idle:
                    self._saved = commits
            if self._log.reserve:
                self._log.reserve.fill()


@contextmanager
def checkpointing(log: EventLog) -> Iterator[None]:
    stopping = threading.Event()

    def watch() -> None:
        checkpoints = Checkpoints(log, time.monotonic())
        while not stopping.wait(_LOOKS_EVERY):
            checkpoints.look(time.monotonic())

    thread = threading.Thread(target=watch, name="checkpoints", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
