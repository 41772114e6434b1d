"""What is particular to PostgreSQL: its settings, and the news that servers send each other."""

import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, text
from sqlalchemy.exc import ArgumentError

from keezen.store.errors import DatabaseUnusableError

_CHANNEL = "keezen"
_MIGRATION_LOCK = int.from_bytes(b"keezen")
_LISTEN_AGAIN_AFTER = 0.5
_POOL = {"pool_size": 8, "max_overflow": 0, "pool_timeout": 10, "pool_pre_ping": True}

# So that a database which has vanished is noticed in seconds. The URL may say otherwise.
_CONNECTION = {
    "application_name": "keezen",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "2",
    "tcp_user_timeout": "10000",
}
# A server that freezes or loses power inside a transaction must not keep its streams locked.
_SESSION = """
    SET idle_in_transaction_session_timeout = '3s';
    SET lock_timeout = '5s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', line) FROM unnest(CAST(:lines AS text[])) line")
_FILES = "SELECT pg_total_relation_size('events') + pg_total_relation_size('streams')"
# The numbers are what a row takes beside its JSON: a header, the other columns and the indexes.
_ROWS = """
    SELECT (SELECT coalesce(sum(pg_column_size(data) + 120), 0) FROM events)
        + (SELECT coalesce(sum(coalesce(pg_column_size(summary), 0) + 250), 0) FROM streams)
"""


def engine_for(url: URL) -> Engine:
    # From a database that was made without an encoding, the driver would give bytes for text.
    query = {**_CONNECTION, **url.query, "client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=query)
    try:
        # After waiting for a lock, a transaction must see what the other server has done.
        engine = create_engine(url, isolation_level="READ COMMITTED", hide_parameters=True, **_POOL)
    except ImportError:
        raise DatabaseUnusableError("no-driver") from None
    except (ArgumentError, ValueError):
        raise DatabaseUnusableError("unknown-kind") from None
    event.listen(engine, "connect", _prepare)
    # The driver warns each time that another server was first, which is no fault.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    return engine


def take_time(connection: Connection) -> None:
    """Frees this transaction from the time limits that suit a move."""
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")


def wait_for_other_migrations(connection: Connection) -> None:
    take_time(connection)
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def bytes_in_use(connection: Connection, exact_from: int) -> int:
    """The files keep their size after a deletion, so from `exact_from` the rows are added up."""
    files = int(connection.exec_driver_sql(_FILES).scalar_one())
    return files if files < exact_from else int(connection.exec_driver_sql(_ROWS).scalar_one())


def announce(connection: Connection, versions: Mapping[str, int]) -> None:
    """Is heard if and when the transaction commits."""
    connection.execute(_NOTIFY, {"lines": [f"{id_} {n}" for id_, n in versions.items()]})


class Listener:
    """Passes announcements on from a thread. Those that are made while it reconnects are lost."""

    def __init__(self, engine: Engine, tell: Callable[[str, int], None]) -> None:
        self._engine = engine
        self._tell = tell
        self._stopped = threading.Event()
        threading.Thread(target=self._run, name="listener", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        import psycopg

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._stopped.is_set():
            with (
                suppress(psycopg.Error),
                closing(psycopg.connect(*arguments, **options, autocommit=True)) as connection,
            ):
                connection.execute(f"LISTEN {_CHANNEL}")
                while not self._stopped.is_set():
                    for news in connection.notifies(timeout=_LISTEN_AGAIN_AFTER):
                        stream, _, version = news.payload.partition(" ")
                        if version.isdecimal() and not self._stopped.is_set():
                            self._tell(stream, int(version))
            self._stopped.wait(_LISTEN_AGAIN_AFTER)


def _prepare(connection: Any, _record: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
