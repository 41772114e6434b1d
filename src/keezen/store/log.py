"""Streams of events. A write is committed before it returns, or changes nothing."""

import json
import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Condition, Lock
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from keezen.store import postgres, sqlite
from keezen.store.database import Database, for_writing, open_database
from keezen.store.errors import (
    ConflictError,
    DatabaseUnusableError,
    DiskFullError,
    StoreError,
    cause,
)
from keezen.store.reserve import Reserve
from keezen.store.schema import events, streams
from keezen.store.storage_cap import StorageCap

GONE = 2**31
"""The version of a stream that does not exist: newer than any that it had."""

_IDS_A_QUERY = 500
_CLOSES_WITHIN = 10.0

_ADD_EVENTS = insert(events)
# A database that has been set back lacks events that a running server remembers.
_MOVE_ON = update(streams).where(
    streams.c.id == bindparam("stream"),
    exists().where(events.c.stream == streams.c.id, events.c.version == bindparam("after")),
)
_VERSIONS = select(streams.c.id, streams.c.version).where(
    streams.c.id.in_(bindparam("ids", expanding=True))
)


class StoredEvent(NamedTuple):
    kind: str
    at: float
    data: dict[str, Any]


class Heading(NamedTuple):
    """A stream is deleted with its `parent`."""

    id: str
    kind: str
    code: str
    parent: str | None = None


class Append(NamedTuple):
    """With a `heading`, it begins a new stream."""

    stream: str
    after: int
    new: Sequence[StoredEvent]
    due: float | None = None
    summary: dict[str, Any] | None = None
    heading: Heading | None = None


class EventLog:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.path = database if isinstance(database, Path) else None
        self.reserve = Reserve(self.path) if self.path else None
        self.cap = StorageCap()
        self.commits = 0
        self.announcements = 0
        self._users = 0
        self._is_closed = False
        self._users_changed = Condition()
        try:
            self._engine = open_database(database)
        except DatabaseUnusableError as error:
            # Even to read, SQLite needs a little room for a file of its own.
            if not ("disk" in error.detail and self.reserve and self.reserve.give_a_little()):
                raise
            self._engine = open_database(database)
        self._writer = for_writing(self._engine)
        self._reader = self._engine
        # SQLite makes a second writer poll; a lock hands over at once.
        self._write_lock: AbstractContextManager[object] = Lock()
        self._listener: postgres.Listener | None = None
        self._subscribers: list[Callable[[str, int], None]] = []
        if self.path is None:
            self._reader = self._engine.execution_options(isolation_level="AUTOCOMMIT")
            self._write_lock = nullcontext()

    def append_all(self, appends: Sequence[Append]) -> None:
        """In one commit, which costs about as much for many as for one."""
        # In one order on every server, so that no two wait for each other.
        appends = sorted(appends, key=lambda append: append.stream)
        versions = {append.stream: append.after + len(append.new) for append in appends}
        begun, continued = [], []
        for stream, after, new, due, summary, heading in appends:
            row = {"version": versions[stream], "due": due, "summary": summary}
            if heading:
                begun.append(row | heading._asdict() | {"created_at": new[-1].at})
            else:
                continued.append(row | {"stream": stream, "after": after})
        rows = [row for append in appends for row in _rows(append)]
        with self._writing() as connection:
            if begun:
                connection.execute(insert(streams), begun)
            connection.execute(_ADD_EVENTS, rows)
            if continued and connection.execute(_MOVE_ON, continued).rowcount != len(continued):
                raise ConflictError
            self._announce(connection, versions)

    def delete(self, stream: str, version: int) -> None:
        """Deletes a stream that is still at this version, and those whose parent it is."""
        while True:
            try:
                self._delete(stream, version)
                break
            except DiskFullError:
                if not (self.reserve and self.reserve.give_half()):
                    raise
        # The write-ahead file still holds what was deleted, until this or a later checkpoint.
        with suppress(StoreError):
            self.checkpoint()

    def checkpoint(self, *, wait: bool = True) -> bool:
        """Whether the SQLite file now holds everything by itself."""
        if self.path is None:
            return True
        with self._write_lock, self._reading() as connection:
            return sqlite.checkpoint(connection, wait=wait)

    def _delete(self, stream: str, version: int) -> None:
        doomed = (streams.c.id == stream) | (streams.c.parent == stream)
        locking = select(streams.c.id, streams.c.version).where(doomed).order_by(streams.c.id)
        with self._writing() as connection:
            found = dict(connection.execute(locking.with_for_update()).all())
            if found.get(stream) != version:
                raise ConflictError
            for ids in _portions(list(found)):
                connection.execute(delete(events).where(events.c.stream.in_(ids)))
                connection.execute(delete(streams).where(streams.c.id.in_(ids)))
            self._announce(connection, dict.fromkeys(found, GONE))

    def read(self, stream: str, after: int = 0) -> list[StoredEvent]:
        query = (
            select(events.c.kind, events.c.at, events.c.data)
            .where(events.c.stream == stream, events.c.version > after)
            .order_by(events.c.version)
        )
        with self._reading() as connection:
            return [StoredEvent(*row) for row in connection.execute(query).all()]

    def find(self, id_or_code: str) -> Heading | None:
        if not _could_be_stored(id_or_code):
            return None
        query = select(streams.c.id, streams.c.kind, streams.c.code).where(
            (streams.c.id == id_or_code) | (streams.c.code == id_or_code)
        )
        with self._reading() as connection:
            row = connection.execute(query).first()
        return None if row is None else Heading(*row)

    def versions(self, ids: Collection[str]) -> dict[str, int]:
        """Of those streams that exist."""
        found: dict[str, int] = {}
        with self._reading() as connection:
            for some in _portions(list(filter(_could_be_stored, ids))):
                found.update(connection.execute(_VERSIONS, {"ids": some}).all())
        return found

    def summaries(self, kind: str, ids: Sequence[str] | None = None) -> list[tuple[str, Any]]:
        """Id and summary of these streams, or of all of their kind, newest first."""
        query = select(streams.c.id, streams.c.summary).where(streams.c.kind == kind)
        query = query if ids is None else query.where(streams.c.id.in_(ids))
        with self._reading() as connection:
            rows = connection.execute(query.order_by(streams.c.created_at.desc()))
            return [(row.id, row.summary) for row in rows]

    def count(self, kind: str) -> int:
        with self._reading() as connection:
            return connection.scalar(select(func.count()).where(streams.c.kind == kind)) or 0

    def bytes_in_use(self, exact_from: int) -> int:
        """A figure below `exact_from` may include what has been deleted."""
        with self._reading() as connection:
            if self.path:
                return sqlite.bytes_in_use(connection)
            return postgres.bytes_in_use(connection, exact_from)

    def changed_at(self) -> float | None:
        """When the newest event happened. It reads them all."""
        with self._reading() as connection:
            newest: float | None = connection.scalar(select(func.max(events.c.at)))
        return newest

    def put_summary(self, stream: str, version: int, summary: dict[str, Any]) -> None:
        """Does nothing if the stream has moved on."""
        unchanged = update(streams).where(streams.c.id == stream, streams.c.version == version)
        with self._writing() as connection:
            connection.execute(unchanged, {"summary": summary})

    def pending(self, kind: str, before: float = math.inf) -> dict[str, float]:
        """When each stream that waits for the server is due."""
        query = select(streams.c.id, streams.c.due).where(
            streams.c.kind == kind, streams.c.due < before
        )
        with self._reading() as connection:
            return {row.id: row.due for row in connection.execute(query)}

    def due_with(self, kind: str, name: str, before: float) -> dict[str, Any]:
        """This part of the summaries that have it, of the streams that are due, soonest first."""
        part = streams.c.summary[name]
        query = select(streams.c.id, part).where(
            streams.c.kind == kind, streams.c.due < before, part.as_string().is_not(None)
        )
        with self._reading() as connection:
            return dict(connection.execute(query.order_by(streams.c.due, streams.c.id)).all())

    def subscribe(self, tell: Callable[[str, int], None]) -> None:
        """On PostgreSQL, `tell` gets most new versions at once, on another thread."""
        self._subscribers.append(tell)
        if self.path is None and self._listener is None:
            self._listener = postgres.Listener(self._engine, self._tell_all)

    def close(self) -> None:
        """For good: a thread that comes late must not reopen a file that is being replaced."""
        if self._listener:
            self._listener.stop()
        with suppress(StoreError):
            self.checkpoint()
        with self._users_changed:
            self._is_closed = True
            self._users_changed.wait_for(lambda: not self._users, _CLOSES_WITHIN)
        self._engine.dispose()

    def _tell_all(self, stream: str, version: int) -> None:
        self.announcements += 1
        for tell in self._subscribers:
            tell(stream, version)

    def _announce(self, connection: Connection, versions: Mapping[str, int]) -> None:
        if self.path is None:
            postgres.announce(connection, versions)

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with self._in_use(), _own_errors(), self._reader.connect() as connection:
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._write_lock:
            with self._in_use(), _own_errors(), self._writer.begin() as connection:
                yield connection
            self.commits += 1

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        with self._users_changed:
            if self._is_closed:
                raise StoreError("the database is closed")
            self._users += 1
        try:
            yield
        finally:
            with self._users_changed:
                self._users -= 1
                self._users_changed.notify_all()


@contextmanager
def _own_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise ConflictError from None
    except (DBAPIError, PoolTimeoutError) as error:
        kind = DiskFullError if sqlite.is_about_writing(error) else StoreError
        raise kind(cause(error)) from None
    except json.JSONDecodeError:
        raise StoreError("a stored event is damaged") from None


def _could_be_stored(name: str) -> bool:
    """Names come from addresses, and PostgreSQL's driver fails on some characters."""
    return name.isascii() and name.isprintable()


def _portions(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + _IDS_A_QUERY] for start in range(0, len(ids), _IDS_A_QUERY))


def _rows(append: Append) -> list[dict[str, Any]]:
    return [
        {"stream": append.stream, "version": version, **event._asdict()}
        for version, event in enumerate(append.new, start=append.after + 1)
    ]
