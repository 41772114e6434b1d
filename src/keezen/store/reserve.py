"""Disk space that is set aside beside a SQLite file, because deleting has to write too."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from threading import Lock

_MB = 1024 * 1024
# A deletion overwrites all that it deletes, by way of the write-ahead file.
_LARGEST_DELETION = 60 * _MB
_MARGIN = 5 * _MB
_A_LITTLE = _MB // 4
_LEAST = 2 * _MB
# What has been given up must not be taken back before it has been used.
_RESTS = 60.0


class Reserve:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.file = Path(f"{database}.reserve")
        self._lock = Lock()
        self._rests_until = 0.0

    def fill(self) -> None:
        """Never with the last room on the disk."""
        with self._lock, suppress(OSError):
            wanted = min(self._database.stat().st_size, _LARGEST_DELETION) + _MARGIN
            missing = (wanted - self._size()) // _MB
            if missing <= 0 or time.monotonic() < self._rests_until:
                return
            if shutil.disk_usage(self._database.parent).free > missing * _MB + _MARGIN:
                with self.file.open("ab") as file:
                    # Zeros would take no room on a disk that compresses.
                    file.writelines(os.urandom(_MB) for _ in range(missing))

    def give_half(self) -> bool:
        """Whether that made any room. The rest is kept, as another program may take all room."""
        with self._lock:
            half = self._size() // 2
            return self._shrink_to(half if half >= _A_LITTLE else 0)

    def give_a_little(self) -> bool:
        """For what must be stored on the way to a deletion. It leaves room for that deletion."""
        with self._lock:
            return self._shrink_to(max(self._size() - _A_LITTLE, _LEAST))

    def _shrink_to(self, size: int) -> bool:
        with suppress(OSError):
            if size < self._size():
                os.truncate(self.file, size)
                self._rests_until = time.monotonic() + _RESTS
                return True
        return False

    def _size(self) -> int:
        return self.file.stat().st_size if self.file.exists() else 0
