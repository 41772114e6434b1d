"""One server for each SQLite file. A second start learns the owner's link of the first."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

# The other server may be converting its database, or stopping.
WAITS_FOR_THE_OTHER = 30.0


class AlreadyRunningError(Exception):
    """`link` is None if the other server does not answer, or could not note its link."""

    def __init__(self, link: str | None) -> None:
        super().__init__()
        self.link = link


@contextmanager
def only_server_of(database: Path) -> Iterator[None]:
    """The system drops the lock when the process ends, so a crash leaves nothing in the way."""
    lock = FileLock(f"{database.resolve()}.lock")
    # If no lock can be made here, opening the database gives the better message.
    with suppress(OSError, NotImplementedError):
        database.parent.mkdir(parents=True, exist_ok=True)
        _acquire(lock, database)
    _forget_link(database)
    try:
        yield
    finally:
        _forget_link(database)
        lock.release()


def note_owners_link(database: Path, link: str) -> None:
    """As private as the database, which holds every link that this one leads to."""
    with suppress(OSError):
        _link_file(database).touch(0o600)
        _link_file(database).write_text(f"{link}\n", encoding="utf-8")


def _acquire(lock: FileLock, database: Path) -> None:
    deadline = time.monotonic() + WAITS_FOR_THE_OTHER
    while time.monotonic() < deadline:
        with suppress(Timeout):
            lock.acquire(timeout=0.1)
            return
        # A server removes the link that a crash has left before it begins to listen.
        if (link := _noted_link(database)) and _listens(link) and link == _noted_link(database):
            raise AlreadyRunningError(link)
    raise AlreadyRunningError(None)


def _noted_link(database: Path) -> str | None:
    with suppress(OSError, UnicodeError):
        link, is_whole, _ = _link_file(database).read_text(encoding="utf-8").partition("\n")
        return link if is_whole and link.startswith("http://") else None
    return None


def _listens(link: str) -> bool:
    with suppress(OSError, ValueError):
        address = urlsplit(link)
        socket.create_connection((address.hostname, address.port or 80), timeout=1).close()
        return True
    return False


def _forget_link(database: Path) -> None:
    with suppress(OSError):
        _link_file(database).unlink()


def _link_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.owner")
