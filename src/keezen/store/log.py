"""Streams of events. An append is committed before it returns, or changes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from keezen.store.database import for_writing, open_database
from keezen.store.schema import events, streams


class Event(NamedTuple):
    kind: str
    at: float
    data: dict[str, Any]


class Heading(NamedTuple):
    id: str
    kind: str
    code: str


class ConflictError(Exception):
    """Somebody else wrote this version, or took this id or code, first."""


class StoreError(Exception):
    """The database did not answer or could not write."""


class EventLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = open_database(path)
        self._writer = for_writing(self._engine)
        # SQLite makes a second writer poll; a lock hands over at once.
        self._write_lock = Lock()

    def create(self, heading: Heading, first: Sequence[Event], due: float | None) -> None:
        with self._writing() as connection:
            row = {**heading._asdict(), "created_at": first[-1].at, "due": due}
            connection.execute(insert(streams), row)
            _insert(connection, heading.id, 0, first)

    def append(self, stream: str, after: int, new: Sequence[Event], due: float | None) -> None:
        with self._writing() as connection:
            _insert(connection, stream, after, new)
            connection.execute(update(streams).where(streams.c.id == stream).values(due=due))

    def read(self, stream: str, after: int = 0) -> list[Event]:
        query = (
            select(events.c.kind, events.c.at, events.c.data)
            .where(events.c.stream == stream, events.c.version > after)
            .order_by(events.c.version)
        )
        with self._reading() as connection:
            return [Event(*row) for row in connection.execute(query)]

    def find(self, id_or_code: str) -> Heading | None:
        query = select(streams.c.id, streams.c.kind, streams.c.code).where(
            (streams.c.id == id_or_code) | (streams.c.code == id_or_code)
        )
        with self._reading() as connection:
            row = connection.execute(query).first()
        return None if row is None else Heading(*row)

    def newest(self, kind: str) -> list[str]:
        """The ids of all streams of one kind, newest first."""
        query = select(streams.c.id).where(streams.c.kind == kind)
        with self._reading() as connection:
            return list(connection.scalars(query.order_by(streams.c.created_at.desc())))

    def pending(self, kind: str) -> dict[str, float]:
        """When each stream that waits for the server is due."""
        query = select(streams.c.id, streams.c.due).where(
            streams.c.kind == kind, streams.c.due.is_not(None)
        )
        with self._reading() as connection:
            return {row.id: row.due for row in connection.execute(query)}

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with _own_errors(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with _own_errors(), self._write_lock, self._writer.begin() as connection:
            yield connection


@contextmanager
def _own_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise ConflictError from error
    except DBAPIError as error:
        # SQLAlchemy's own message quotes the row, and with it hands of cards.
        raise StoreError(str(error.orig)) from None


def _insert(connection: Connection, stream: str, after: int, new: Sequence[Event]) -> None:
    rows = [
        {"stream": stream, "version": version, **event._asdict()}
        for version, event in enumerate(new, start=after + 1)
    ]
    connection.execute(insert(events), rows)
