"""The copies that the server writes by itself, one file a round."""

import logging
import os
import re
from threading import Lock

from keezen.names import folded
from keezen.service.streams import Stream
from keezen.service.tournament import archive
from keezen.store.errors import StoreError
from keezen.store.log import EventLog
from keezen.tournament.state import Tournament

_UNFINISHED = ".part"

_logger = logging.getLogger(__name__)


def file_stem(tournament: Tournament) -> str:
    return "-".join(re.findall("[a-z0-9]+", folded(tournament.settings.name)))[:40] or "keezen"


class Copies:
    def __init__(self, log: EventLog) -> None:
        # With several servers there is no one disk to keep them on.
        self.folder = log.path and log.path.with_name("copies")
        self.failures: dict[str, str] = {}
        self._log = log
        self._lock = Lock()

    def follow(self, stream: Stream[Tournament], kinds: set[str]) -> None:
        """A round is over when its results are in, when the next is published, or at the close."""
        rounds = stream.state.rounds
        if "publish" in kinds:
            self._write(stream, len(rounds) - 1)
        elif "close" in kinds or (kinds and rounds and not rounds[-1].missing):
            self._write(stream, len(rounds))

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

    def _write(self, stream: Stream[Tournament], number: int) -> None:
        if self.folder is None:
            return
        path = self.folder / f"{file_stem(stream.state)}-{stream.code}-{number}{archive.SUFFIX}"
        unfinished = path.with_suffix(_UNFINISHED)
        try:
            with self._lock:
                if not (events := self._log.read(stream.id)):
                    return  # It was deleted just now.
                self.folder.mkdir(0o700, exist_ok=True)
                with unfinished.open("wb") as file:
                    file.write(archive.write(events))
                    file.flush()
                    os.fsync(file.fileno())
                unfinished.replace(path)
            self.failures.pop(stream.id, None)
        except (OSError, StoreError) as error:
            # The change itself is stored, so it is not refused; the organiser is told.
            cause = getattr(error, "strerror", None) or str(error)
            _logger.warning("No copy of %s was written to %s: %s", stream.id, self.folder, cause)
            self.failures[stream.id] = cause
