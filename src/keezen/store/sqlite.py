"""What is particular to SQLite: its settings, its checks and copying its file."""

import os
import re
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from keezen.store.errors import DatabaseUnusableError, Problem

WAITS_FOR_A_LOCK = 5.0
_WAITS_FOR_READERS = 0.2
SIDE_FILES = ("-wal", "-shm", "-journal")
# Checking reads the whole file, which would hold up the start of a large server.
_LARGEST_TO_CHECK = 200 * 1024 * 1024
_DATE = "%Y%m%d-%H%M%S"
_PROBLEMS: dict[int, Problem] = {sqlite3.SQLITE_BUSY: "locked", sqlite3.SQLITE_CORRUPT: "damaged"}


def engine_for(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": WAITS_FOR_A_LOCK},
        max_overflow=-1,
        hide_parameters=True,
    )
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "begin", _begin)
    return engine


def use_wal(engine: Engine) -> None:
    """SQLite does not always wait for the lock that this takes."""
    deadline = time.monotonic() + WAITS_FOR_A_LOCK
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                return
        except OperationalError as error:
            if problem_behind(error) != "locked" or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def checkpoint(connection: Connection, *, wait: bool) -> bool:
    """With `wait` it empties the write-ahead file too. False if a reader was in the way.

    No move is stored meanwhile, so a long reader such as a backup is not waited for.
    """
    mode = "TRUNCATE" if wait else "PASSIVE"
    connection.exec_driver_sql(f"PRAGMA busy_timeout={_WAITS_FOR_READERS * 1000:.0f}")
    try:
        is_busy, pages, done = connection.exec_driver_sql(f"PRAGMA wal_checkpoint({mode})").one()
        return bool(not is_busy and pages == done)
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={WAITS_FOR_A_LOCK * 1000:.0f}")


def bytes_in_use(connection: Connection) -> int:
    """The file never shrinks, but the pages that a deletion frees are used again."""
    query = """
        SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size
    """
    return int(connection.exec_driver_sql(query).scalar_one())


def require_sound(connection: Connection, path: Path, *, thorough: bool = False) -> None:
    if thorough or path.stat().st_size <= _LARGEST_TO_CHECK:
        check = "integrity_check" if thorough else "quick_check"
        verdict = str(connection.exec_driver_sql(f"PRAGMA {check}(1)").scalar())
        if verdict != "ok":
            raise DatabaseUnusableError("damaged", verdict.splitlines()[-1])


def problem_behind(error: Exception) -> Problem:
    return _PROBLEMS.get(_code_of(error) & 0xFF, "cannot-open")


def is_about_writing(error: Exception) -> bool:
    codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
    return _code_of(error) in codes


def is_about_content(error: Exception) -> bool:
    return _code_of(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def copy_file(source: Path, target: Path) -> None:
    """One moment of a database that may be in use, as a single file. The source stays as it is."""
    # A writer folds a write-ahead file in when it closes; a reader leaves an empty one behind.
    mode = "ro" if Path(f"{source}-wal").exists() else "rw"
    address = f"file:{quote(os.fsencode(source))}?mode={mode}"
    with (
        closing(sqlite3.connect(address, WAITS_FOR_A_LOCK, uri=True)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        # Left to take the lock by itself, a backup would wait for it without end.
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master")
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """Only its owner can read it, since a database holds keys."""
    handle, name = tempfile.mkstemp(".part", "keezen-", folder)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for suffix in ("", *SIDE_FILES):
            Path(name + suffix).unlink(missing_ok=True)


def put_in_place(finished: Path, target: Path) -> None:
    """Even after a power cut, `target` is whole or absent."""
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    finished.replace(target)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def dated_name(path: Path, label: str) -> Path:
    """A name beside `path` that nothing has."""
    stem = f"{path.stem}-{label}-{time.strftime(_DATE)}"
    while any(path.with_name(stem + path.suffix + end).exists() for end in ("", *SIDE_FILES)):
        stem += "+"
    return path.with_name(stem + path.suffix)


def dated_files(path: Path, label: str) -> dict[Path, float]:
    """Those that `dated_name` has named, with the moment in each name."""
    start, end = re.escape(f"{path.stem}-{label}-"), re.escape(path.suffix)
    found = {}
    with suppress(OSError):
        for file in path.parent.iterdir():
            if name := re.fullmatch(rf"{start}([0-9-]+)\+*{end}", file.name):
                with suppress(ValueError, OverflowError):
                    found[file] = time.mktime(time.strptime(name[1], _DATE))
    return found


def is_in_use(path: Path) -> bool:
    """By another process. SQLite is not asked: it would write to the file, even a damaged one."""
    if sys.platform == "win32":
        try:
            path.rename(path)
        except PermissionError:
            return True
    else:
        import fcntl

        with path.open("rb+") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                return True
    return False


def _code_of(error: Exception) -> int:
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, the driver would run a migration's statements outside any transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # Without it, macOS leaves a commit in its cache.
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get("writing"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
