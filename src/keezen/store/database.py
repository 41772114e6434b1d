"""Opening a database and bringing its tables up to date."""

import re
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from sqlalchemy import URL, Connection, Engine, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from keezen.store import postgres, sqlite
from keezen.store.errors import DatabaseUnusableError, cause
from keezen.store.schema import REVISION

Database: TypeAlias = Path | URL
"""A SQLite file, or a PostgreSQL database."""

_KNOWN_REVISIONS = [str(number) for number in range(1, int(REVISION) + 1)]
_MISTYPED_URL = re.compile(r"^postgres(ql)?\b[^\\/]*:|\b(password|dbname)=")


def database_at(path_or_url: str) -> Database:
    if "://" not in path_or_url:
        if _MISTYPED_URL.search(path_or_url):
            raise DatabaseUnusableError("unknown-kind")
        return Path(path_or_url).expanduser().absolute()
    try:
        url = make_url(path_or_url)
    except (ArgumentError, ValueError):
        raise DatabaseUnusableError("unknown-kind") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        # What follows an @ in a password would be taken for the host, and shown.
        if path_or_url.count("@") > 1:
            raise DatabaseUnusableError("unknown-kind")
        return url
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseUnusableError("unknown-kind")
    return Path(str(url.database)).absolute()


def shown(database: Database) -> str:
    """Without a password, which may also stand in a URL's query."""
    return str(database.set(query={}) if isinstance(database, URL) else database)


def open_database(database: Database) -> Engine:
    engine = (
        sqlite.engine_for(database) if isinstance(database, Path) else postgres.engine_for(database)
    )
    try:
        if isinstance(database, Path):
            _open_file(engine, database)
        else:
            with engine.begin() as connection:
                postgres.wait_for_other_migrations(connection)
                if revision_of(connection) != REVISION:
                    migrate(connection)
    except Exception as error:
        engine.dispose()
        if isinstance(error, OSError | DBAPIError | sqlite3.Error):
            raise DatabaseUnusableError(sqlite.problem_behind(error), cause(error)) from None
        raise
    return engine


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writing=True)


def _open_file(engine: Engine, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)  # It holds names and organisers' links.
    with engine.connect() as connection:
        is_current = revision_of(connection) == REVISION
        sqlite.require_sound(connection, path)
    if not is_current:
        with for_writing(engine).begin() as connection:
            # Asked again under the lock: another server may have been first.
            if (revision := revision_of(connection)) != REVISION:
                if revision:
                    _back_up(path, revision)
                migrate(connection)
    sqlite.use_wal(engine)


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    if not {"alembic_version", "streams"} <= set(tables):
        raise DatabaseUnusableError("foreign")
    revision = str(connection.scalar(text("SELECT version_num FROM alembic_version")))
    if revision not in _KNOWN_REVISIONS:
        raise DatabaseUnusableError("newer")
    return revision


def _back_up(path: Path, revision: str) -> None:
    try:
        with sqlite.scratch_file(path.parent) as copy:
            sqlite.copy_file(path, copy)
            sqlite.put_in_place(copy, sqlite.dated_name(path, f"format-{revision}"))
    except (OSError, sqlite3.Error) as error:
        raise DatabaseUnusableError("no-backup", cause(error)) from None


def migrate(connection: Connection, revision: str = REVISION) -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "keezen.store:migrations")
    command.upgrade(config, revision)
