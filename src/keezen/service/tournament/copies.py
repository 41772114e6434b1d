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

    def _write(self, stream: Stream[Tournament], number: int) -> None:
        if self.folder is None:
            return
        path = self.folder / f"{file_stem(stream.state)}-{stream.code}-{number}{archive.SUFFIX}"
        unfinished = path.with_suffix(".part")
        try:
            with self._lock:
                self.folder.mkdir(exist_ok=True)
                with unfinished.open("wb") as file:
                    file.write(archive.write(self._log.read(stream.id)))
                    file.flush()
                    os.fsync(file.fileno())
                unfinished.replace(path)
            self.failures.pop(stream.id, None)
        except (OSError, StoreError) as error:
            # The change itself is stored, so it is not refused; the organiser is told.
            _logger.warning("No copy was written to %s: %s", path, error)
            self.failures[stream.id] = str(error)
