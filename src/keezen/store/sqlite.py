"""What is particular to SQLite: its settings, its checks and copying its file."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from keezen.store.errors import DatabaseUnusableError, Problem

WAITS_FOR_A_LOCK = 5.0
# Checking reads the whole file, which would hold up the start of a large server.
_LARGEST_TO_CHECK = 200 * 1024 * 1024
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


def require_sound(connection: Connection, path: Path) -> None:
    if path.stat().st_size <= _LARGEST_TO_CHECK:
        verdict = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
        if verdict != "ok":
            raise DatabaseUnusableError("damaged", verdict.splitlines()[-1])


def problem_behind(error: Exception) -> Problem:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return _PROBLEMS.get(code & 0xFF, "cannot-open")


def copy_file(source: Path, target: Path) -> None:
    """One moment of a database that may be in use, as a single file that is whole or absent."""
    unfinished = target.with_name(f"{target.name}.part")
    unfinished.unlink(missing_ok=True)
    try:
        with (
            closing(sqlite3.connect(source, WAITS_FOR_A_LOCK)) as original,
            closing(sqlite3.connect(unfinished)) as copy,
        ):
            # Left to take the lock by itself, a backup would wait for it without end.
            original.execute("BEGIN")
            original.execute("SELECT count(*) FROM sqlite_master")
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        with unfinished.open("rb+") as file:
            os.fsync(file.fileno())
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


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
