"""The copies that the server writes by itself, one file a round."""

import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from threading import Lock

from keezen.names import folded
from keezen.service.streams import Stream
from keezen.service.tournament import archive
from keezen.store.errors import StoreError
from keezen.store.log import EventLog
from keezen.tournament.evening import DeletionBegun
from keezen.tournament.state import Tournament

_UNFINISHED = ".part"

_logger = logging.getLogger(__name__)


def file_stem(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", folded(name)))[:40] or "keezen"


class Copies:
    def __init__(self, log: EventLog) -> None:
        # With several servers there is no one disk to keep them on.
        self.folder = log.path and log.path.with_name("copies")
        self.failures: dict[str, str] = {}
        self._written: dict[str, int] = {}
        self._log = log
        self._lock = Lock()

    def bring_up_to_date(self, stream: Stream[Tournament]) -> None:
        """A round is over when its results are in, when the next is published, or at the close.

        This goes by the state alone, so a copy that a crash has cut short is written next time.
        """
        state = stream.state
        if self.folder and (current := state.current):
            number = current.number - bool(
                (current.missing or current.unnamed) and not state.closed
            )
            rounds = [
                (one.seating, one.substitutions, *(report.version for report in one.reports))
                for one in state.rounds[:number]
            ]
            names = [player.name for player in state.players.values()]
            stage = state.next_round, current.first_version, state.closed, state.settings
            door = [(player.paid, player.note) for player in state.players.values()]
            content = hash((*stage, *rounds, *names, *door, *state.adjustments, state.revealed_to))
            if self._written.get(stream.id) != content:
                self._write(stream, self.folder, number, content)

    def bytes_in_use(self) -> int:
        size = 0
        for path in self.folder.glob("*") if self.folder else ():
            with suppress(OSError):  # It has just been erased or renamed.
                size += path.stat().st_size
        return size

    def erase(self, stream: Stream[Tournament]) -> None:
        """Under whichever names the tournament has had."""
        self.failures.pop(stream.id, None)
        own = re.compile(rf".+-{stream.code}-\d+(\{archive.SUFFIX}|{_UNFINISHED})")
        with self._lock:
            for path in self.folder.glob("*") if self.folder else ():
                try:
                    if own.fullmatch(path.name):
                        path.unlink(missing_ok=True)
                except OSError as error:
                    _logger.warning("A copy of %s is left: %s", stream.id, error.strerror)

    def _write(self, stream: Stream[Tournament], folder: Path, number: int, content: int) -> None:
        name = file_stem(stream.state.settings.name)
        path = folder / f"{name}-{stream.code}-{number}{archive.SUFFIX}"
        unfinished = path.with_suffix(_UNFINISHED)
        try:
            with self._lock:
                events = self._log.read(stream.id)
                if not events or events[-1].kind == DeletionBegun.kind:
                    return
                folder.mkdir(0o700, exist_ok=True)
                with unfinished.open("wb") as file:
                    file.write(archive.write(events))
                    file.flush()
                    os.fsync(file.fileno())
                unfinished.replace(path)
            self._written[stream.id] = content
            self.failures.pop(stream.id, None)
        except (OSError, StoreError) as error:
            # The change itself is stored, so it is not refused; the organiser is told.
            cause = getattr(error, "strerror", None) or str(error)
            _logger.warning("No copy of %s was written to %s: %s", stream.id, self.folder, cause)
            self.failures[stream.id] = cause
