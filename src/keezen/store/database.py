"""Opening a database and bringing its tables up to date."""

import sqlite3
from pathlib import Path
from typing import Literal

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from keezen.store.schema import REVISION


class DatabaseUnusableError(Exception):
    def __init__(
        self, problem: Literal["not-sqlite", "cannot-open", "foreign", "newer"], detail: str = ""
    ) -> None:
        super().__init__(problem, detail)
        self.problem = problem
        self.detail = detail


def database_path(path_or_url: str) -> Path:
    if "://" not in path_or_url:
        return Path(path_or_url).expanduser().absolute()
    try:
        url = make_url(path_or_url)
    except (ArgumentError, ValueError):
        raise DatabaseUnusableError("not-sqlite") from None
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseUnusableError("not-sqlite")
    return Path(str(url.database)).absolute()


def open_database(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 10})
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with for_writing(engine).begin() as connection:
            _migrate(connection)
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except (OSError, DBAPIError, sqlite3.Error) as error:
        raise DatabaseUnusableError("cannot-open", str(getattr(error, "orig", error))) from error
    return engine


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writing=True)


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, the driver would run a migration's statements outside any transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get("writing"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _migrate(connection: Connection) -> None:
    tables = inspect(connection).get_table_names()
    if tables and not {"alembic_version", "streams"} <= set(tables):
        raise DatabaseUnusableError("foreign")
    if tables and connection.scalar(text("SELECT version_num FROM alembic_version")) == REVISION:
        return

    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "keezen.store:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise DatabaseUnusableError("newer") from error
