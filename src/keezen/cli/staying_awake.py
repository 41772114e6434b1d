"""Keeping the computer and its screen awake while a round runs."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from keezen.service.tournament.stream_type import TournamentStreams
from keezen.store.errors import StoreError
from keezen.store.log import EventLog

# Results come in after the bell, when nobody has touched the laptop for a whole round.
AFTER_THE_BELL = 30 * 60.0
_LOOKS_EVERY = 10.0

_logger = logging.getLogger(__name__)


class StayAwake:
    def __init__(self, log: EventLog) -> None:
        self._log = log
        self._until = -math.inf
        self._request: ExitStack | None = None

    def look(self, now: float) -> None:
        with suppress(StoreError):
            if self._log.pending(TournamentStreams.kind):
                self._until = now + AFTER_THE_BELL
        if now >= self._until:
            self.release()
        elif self._request is None:
            self._request = _ask_the_system()

    def release(self) -> None:
        request, self._request = self._request, None
        if request is not None:
            with suppress(Exception):
                request.close()


@contextmanager
def awake_during_rounds(log: EventLog) -> Iterator[None]:
    stopping = threading.Event()

    def watch() -> None:
        awake = StayAwake(log)
        while not stopping.wait(_LOOKS_EVERY):
            awake.look(time.monotonic())
        awake.release()

    threading.Thread(target=watch, name="stay-awake", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _ask_the_system() -> ExitStack:
    """A server without a desktop cannot be asked, and does not need to be."""
    request, is_granted = ExitStack(), False
    with suppress(Exception):
        from wakepy import keep

        is_granted = bool(request.enter_context(keep.presenting(on_fail="pass")).active)
    _logger.info("A round runs; this computer %s", "stays awake" if is_granted else "may sleep")
    return request
