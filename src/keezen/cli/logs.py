"""Where a server's log lines go, and what is kept out of them.

Faults go to stderr. Routine lines go to stdout, unless that is a terminal: there they would push
the QR code off the screen, so they go to a file. Without a console, all lines go to that file.
"""

import logging
import re
import select
import sys
import threading
import traceback
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue
from time import monotonic
from typing import Any, TextIO

from keezen.web.protection.buckets import Buckets, Rate

ROUTINE, FAULTS = Rate(100, 10), Rate(10, 1)
_LARGEST_FILE = 1024 * 1024
_MOST_WAITING = 1000
_RECENT_LINES = 200
_WRITES_THE_REST_WITHIN = 1.0


class _Discreet(logging.Formatter):
    """An exception's own words may quote a name, a hand or a token, so they are left out."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage().rstrip()
        if record.name == "asyncio":  # Its further lines show the exception or a call's arguments.
            message = message.partition("\n")[0].partition("(")[0]
        if skipped := getattr(record, "skipped", 0):
            message += f" (after {skipped} such lines that were left out)"
        plain = {"msg": message, "args": None, "exc_text": None}
        return super().format(logging.makeLogRecord(record.__dict__ | plain))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        lines: list[str] = []
        error = ei[1]
        while error and len(lines) < 20:
            reason = f": {error.strerror}" if isinstance(error, OSError) else ""
            lines += [*traceback.format_tb(error.__traceback__, -8), type(error).__name__ + reason]
            lines.append("\n")
            error = error.__cause__
        return "".join(lines).rstrip()


class _Dispatcher(logging.Handler):
    """Holds back a flood of one kind of line, and hands the others on."""

    def __init__(self, outlets: list[logging.Handler]) -> None:
        super().__init__()
        self._outlets = outlets
        self._routine, self._faults = (Buckets(rate, monotonic) for rate in (ROUTINE, FAULTS))
        self._skipped: Counter[tuple[str, int]] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        buckets = self._routine if record.levelno < logging.WARNING else self._faults
        kind = record.pathname, record.lineno
        if buckets.wait(kind):
            self._skipped[kind] += 1
            return
        buckets.spend(kind)
        record.skipped = self._skipped.pop(kind, 0)
        for outlet in self._outlets:
            outlet.handle(record)


class _Unblocking(logging.Handler):
    """Writes on a thread of its own, and loses lines rather than stop the server.

    A write waits while nobody reads a pipe, or while text is selected in a Windows console.
    """

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._lines.qsize() < _MOST_WAITING:
            self._lines.put(self.format(record))

    def close(self) -> None:
        self._lines.put(None)
        self._writer.join(_WRITES_THE_REST_WITHIN)
        super().close()

    def _write_all(self) -> None:
        for line in iter(self._lines.get, None):
            if self._has_room():
                with suppress(OSError, ValueError):
                    self._stream.write(f"{line}\n")
                    self._stream.flush()

    def _has_room(self) -> bool:
        """A write that is stuck would hold up the end of the process."""
        with suppress(OSError, ValueError):  # Windows can tell this of sockets only.
            return bool(select.select([], [self._stream], [], 0)[1])
        return True


class _Recent(logging.Handler):
    """The last lines, for the owner's page, wherever else they go."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=_RECENT_LINES)

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record))

    def begin_with(self, file: Path) -> None:
        """After a crash, the lines of the run before are the ones that matter."""
        text = file.read_text(encoding="utf-8", errors="replace").strip()
        self.lines.extend(filter(None, re.split(r"\n(?=\d{4}-)", text)))


@contextmanager
def logging_to(file: Path) -> Iterator[tuple[Path | None, Sequence[str]]]:
    """Gives the file if that is used, and the last lines, which are kept up to date."""
    recent, used = _Recent(), None
    outlets: list[logging.Handler] = [recent]
    if sys.stderr:
        outlets.append(_Unblocking(sys.stderr))
        outlets[-1].addFilter(lambda record: record.levelno >= logging.WARNING)
    if not sys.stdout or sys.stdout.isatty():
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            outlets.append(RotatingFileHandler(file, "a", _LARGEST_FILE, 1, "utf-8"))
            recent.begin_with(used := file)
    else:
        outlets.append(_Unblocking(sys.stdout))
        outlets[-1].addFilter(lambda record: record.levelno < logging.WARNING)
    for outlet in outlets:
        outlet.setFormatter(_Discreet())
    dispatcher, ours = _Dispatcher(outlets), logging.getLogger("keezen")
    logging.root.addHandler(dispatcher)
    ours.setLevel(logging.INFO)
    # On a full disk, logging would print each line's raw arguments along with its own failure.
    logging.raiseExceptions, raised = False, logging.raiseExceptions
    try:
        yield used, recent.lines
    finally:
        logging.raiseExceptions = raised
        ours.setLevel(logging.NOTSET)
        logging.root.removeHandler(dispatcher)
        for outlet in outlets:
            with suppress(OSError):
                outlet.close()
