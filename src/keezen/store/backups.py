"""Taking everything out of a database, and putting it into another. A backup is a SQLite file."""

import hashlib
import json
import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import URL, Connection, Engine, MetaData, Table, func, insert, select
from sqlalchemy.exc import DBAPIError

from keezen.store import postgres, sqlite
from keezen.store.database import Database, for_writing, migrate, revision_of, shown
from keezen.store.errors import DatabaseUnusableError, Problem, cause
from keezen.store.schema import REVISION, streams

Progress: TypeAlias = Callable[[int, int], None]
"""Gets the rows done, and the rows in all."""

_ROWS_AT_ONCE = 5000
_REPLACED = "replaced"


def back_up(database: Database, file: Path, progress: Progress) -> None:
    """One moment of a database that may be in use, in the format that it has."""
    if file.exists():
        raise DatabaseUnusableError("exists", name=shown(file))
    with _blaming(file, "cannot-write"), sqlite.scratch_file(file.parent) as copy:
        if isinstance(database, Path):
            _take_checked_copy(database, copy)
        else:
            _export(database, copy, progress)
        sqlite.put_in_place(copy, file)


def restore(file: Path, database: Database, progress: Progress) -> Path | None:
    """Gives the name under which it has set aside what was there."""
    if isinstance(database, URL):
        _import(file, database, progress)
        return None
    with _blaming(database, "cannot-write"):
        database.parent.mkdir(parents=True, exist_ok=True)
        with _up_to_date_copy(file, database.parent) as copy:
            aside = _set_aside(database)
            sqlite.put_in_place(copy, database)
    return aside


def replaced_files(database: Path | None) -> dict[Path, float]:
    """What `restore` has set aside and when, newest first."""
    found = sqlite.dated_files(database, _REPLACED) if database else {}
    return dict(sorted(found.items(), key=lambda item: (item[1], len(item[0].name)), reverse=True))


def set_aside(database: Path) -> None:
    """As `restore` does, so that an empty database can take its place."""
    with _blaming(database, "cannot-write"):
        _set_aside(database)


def _set_aside(path: Path) -> Path | None:
    if path.exists() and sqlite.is_in_use(path):
        raise DatabaseUnusableError("in-use")
    aside = sqlite.dated_name(path, _REPLACED)
    # The main file goes last: SQLite deletes a write-ahead file that it finds without one.
    present = [end for end in (*sqlite.SIDE_FILES, "") if Path(f"{path}{end}").exists()]
    for end in present:
        Path(f"{path}{end}").rename(f"{aside}{end}")
    return aside if present else None


def _take_checked_copy(source: Path, copy: Path) -> None:
    with _blaming(source, "cannot-open"):
        if not source.is_file():
            raise DatabaseUnusableError("missing")
        sqlite.copy_file(source, copy)
        with _transaction(sqlite.engine_for(copy)) as connection:
            if revision_of(connection) is None:
                raise DatabaseUnusableError("missing")
            sqlite.require_sound(connection, copy, thorough=True)


@contextmanager
def _up_to_date_copy(source: Path, folder: Path) -> Iterator[Path]:
    with sqlite.scratch_file(folder) as copy:
        _take_checked_copy(source, copy)
        with _transaction(for_writing(sqlite.engine_for(copy))) as connection:
            if revision_of(connection) != REVISION:
                migrate(connection)
        yield copy


def _export(url: URL, copy: Path, progress: Progress) -> None:
    with _blaming(url, "cannot-open"):
        engine = postgres.engine_for(url).execution_options(isolation_level="REPEATABLE READ")
        with _transaction(engine) as source:
            postgres.take_time(source)
            if (revision := revision_of(source)) is None:
                raise DatabaseUnusableError("missing")
            with _transaction(for_writing(sqlite.engine_for(copy))) as target:
                migrate(target, revision)
                _transfer(source, target, progress)


def _import(file: Path, url: URL, progress: Progress) -> None:
    scratch = Path(tempfile.gettempdir())
    with _blaming(scratch, "cannot-write"), ExitStack() as stack:
        copy = stack.enter_context(_up_to_date_copy(file, scratch))
        stack.enter_context(_blaming(url, "cannot-write"))
        source = stack.enter_context(_transaction(sqlite.engine_for(copy)))
        target = stack.enter_context(_transaction(postgres.engine_for(url)))
        postgres.wait_for_other_migrations(target)
        if revision_of(target) != REVISION:
            migrate(target)
        # Asked before the lock too, which would hold up the games of a database in use.
        _require_empty(target)
        target.exec_driver_sql("LOCK TABLE streams IN EXCLUSIVE MODE")
        _require_empty(target)
        try:
            _transfer(source, target, progress)
        except json.JSONDecodeError:
            raise DatabaseUnusableError("bad-source", "JSON", shown(file)) from None
        target.exec_driver_sql("ANALYZE streams, events")


def _require_empty(connection: Connection) -> None:
    if connection.execute(select(streams.c.id).limit(1)).first():
        raise DatabaseUnusableError("not-empty")


def _transfer(source: Connection, target: Connection, progress: Progress) -> None:
    """Copies every row, and reads all of them back to compare."""
    pairs = list(zip(_tables(source), _tables(target), strict=True))
    total = sum(source.scalar(select(func.count()).select_from(old)) or 0 for old, _ in pairs)
    done = 0
    for old, new in pairs:
        written = 0
        for rows in _rows(source, old):
            target.execute(insert(new), rows)
            written += _fingerprint(rows)
            done += len(rows)
            progress(done, total)
        if written != sum(map(_fingerprint, _rows(target, new))):
            raise DatabaseUnusableError("differs", old.name)


def _tables(connection: Connection) -> list[Table]:
    """As the database has them, since its format may be an older one."""
    found = MetaData()
    found.reflect(connection, only=["streams", "events"])
    return found.sorted_tables


def _rows(connection: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    query = select(table).execution_options(yield_per=_ROWS_AT_ONCE)
    with connection.execute(query) as result:
        for rows in result.mappings().partitions():
            yield list(map(dict, rows))


def _fingerprint(rows: Sequence[dict[str, Any]]) -> int:
    """A sum, because the two databases give their rows in different orders."""
    texts = (json.dumps(sorted(row.items())).encode() for row in rows)
    return sum(int.from_bytes(hashlib.sha256(text).digest()) for text in texts)


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _blaming(database: Database, otherwise: Problem) -> Iterator[None]:
    """Names the database in what goes wrong, unless something nearer the cause has done so."""
    try:
        yield
    except DatabaseUnusableError as error:
        problem: Problem = "bad-source" if error.problem == "damaged" else error.problem
        raise DatabaseUnusableError(problem, error.detail, error.name or shown(database)) from None
    except (OSError, DBAPIError, sqlite3.Error) as error:
        if sqlite.is_about_writing(error) and otherwise != "cannot-write":
            raise
        problem = "locked" if sqlite.problem_behind(error) == "locked" else otherwise
        if sqlite.is_about_content(error):
            problem = "bad-source"
        # The system's own message would name a scratch file.
        detail = getattr(error, "strerror", None) or cause(error)
        raise DatabaseUnusableError(problem, detail, shown(database)) from None
