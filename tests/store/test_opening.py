import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from keezen.store import database as opening
from keezen.store import postgres, sqlite
from keezen.store.database import database_at, migrate, open_database, shown
from keezen.store.errors import DatabaseUnusableError
from keezen.store.log import EventLog
from keezen.store.schema import REVISION, metadata
from tests.databases import ODD_NAME, on_postgres, released, rows, sql


def problem_with(database):
    with pytest.raises(DatabaseUnusableError) as caught:
        EventLog(database)
    return caught.value.problem


def revision(database):
    return sql(database, "SELECT version_num FROM alembic_version")[0][0]


def in_first_format(database):
    engine = (sqlite if isinstance(database, Path) else postgres).engine_for(database)
    with engine.begin() as connection:
        migrate(connection, "1")
    engine.dispose()
    sql(database, "INSERT INTO streams VALUES ('one', 'table', 'BCDFGH', 1, NULL)")
    sql(database, "INSERT INTO events VALUES ('one', 1, 'a', 1, '{}'), ('one', 2, 'b', 2, '{}')")


def test_the_migrations_give_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        differences = [change for change, *_ in compare_metadata(context, metadata)]
        # SQLAlchemy does not read from SQLite that a column's own foreign key is deferred.
        assert differences == ["remove_fk", "add_fk"] * (engine.name == "sqlite")
        assert context.get_current_revision() == REVISION
    engine.dispose()


def test_a_file_with_any_name_is_in_wal_with_full_sync(tmp_path):
    engine = open_database(tmp_path / ODD_NAME / "keezen #1%.sqlite")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


@on_postgres
def test_postgresql_is_made_to_wait_for_its_disk(database):
    sql(database, f"ALTER DATABASE {database.database} SET synchronous_commit = off")
    engine = open_database(database)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()


@pytest.mark.parametrize("is_old", [False, True], ids=["empty", "old"])
def test_of_servers_that_start_together_one_migrates(database, monkeypatch, is_old):
    if is_old:
        in_first_format(database)
    together, migrations = threading.Barrier(4, timeout=60), []
    monkeypatch.setattr(sqlite, "WAITS_FOR_A_LOCK", 60)
    monkeypatch.setattr(opening, "migrate", lambda one: migrations.append(migrate(one)))

    def start(_):
        together.wait()
        log = EventLog(database)
        found = log.versions(["one"])
        log.close()
        return found

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(start, range(4))) == [{"one": 2} if is_old else {}] * 4
    assert len(migrations) == 1


def test_a_migration_that_fails_halfway_changes_nothing(database):
    in_first_format(database)
    sql(database, "DROP INDEX ix_streams_due")
    assert problem_with(database) == "cannot-open"
    assert (revision(database), len(sql(database, "SELECT * FROM streams")[0])) == ("1", 5)


def test_a_backup_precedes_a_migration_and_no_other_start(tmp_path):
    path, _ = released(1, tmp_path)
    before = rows(path)
    for _ in range(2):
        EventLog(path).close()
    (backup,) = set(tmp_path.iterdir()) - {path}
    assert backup.match("format-1-format-1-*.sqlite")
    assert (revision(backup), revision(path)) == ("1", REVISION)
    assert rows(backup) == rows(path) == before


def test_without_a_backup_there_is_no_migration(tmp_path, monkeypatch):
    def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    path, _ = released(1, tmp_path)
    monkeypatch.setattr(sqlite, "copy_file", full_disk)
    assert problem_with(path) == "no-backup"
    assert (revision(path), list(tmp_path.iterdir())) == ("1", [path])


def test_another_programs_database_is_refused_and_left_alone(database):
    sql(database, "CREATE TABLE recipes (name text)")
    assert problem_with(database) == "foreign"
    with pytest.raises(Exception, match="streams"):
        sql(database, "SELECT * FROM streams")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear club," * 100)
    assert problem_with(letter) == "cannot-open"
    assert letter.read_text() == "Dear club," * 100


def test_a_database_is_named_by_path_or_url(tmp_path):
    path = tmp_path / "k.sqlite"
    assert database_at(str(path)) == database_at(f"sqlite:///{path}") == path
    assert database_at("postgres.sqlite").name == "postgres.sqlite"
    assert shown(database_at("postgres://me:geheim@h/k?password=geheim")) == "postgres://me:***@h/k"


@pytest.mark.parametrize(
    "name",
    [
        "mysql://localhost/keezen",
        "sqlite://",
        "postgresql://me:ge@heim@localhost/keezen",
        "postgresql:/me:geheim@localhost/keezen",
        "host=localhost password=geheim",
    ],
)
def test_a_name_that_would_be_misread_is_refused(name):
    with pytest.raises(DatabaseUnusableError, match="unknown-kind"):
        database_at(name)
