import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from keezen.store.database import database_at, open_database
from keezen.store.errors import ConflictError, DatabaseUnusableError, StoreError
from keezen.store.log import Event, EventLog, Heading
from keezen.store.schema import REVISION, metadata

HEADING = Heading("one", "table", "BCDFGH")
FIRST, SECOND = Event("a", 1.5, {"name": "Zoë 🎲'; --"}), Event("b", 2.5, {})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a folder?" / "keezen #1%.sqlite"


@pytest.fixture
def log(path):
    with closing(EventLog(path)) as log:
        log.create(HEADING, [FIRST], None)
        yield log


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def problem_with(path):
    with pytest.raises(DatabaseUnusableError) as caught:
        EventLog(path)
    return caught.value.problem


def test_events_come_back_in_order_after_reopening(log, path):
    log.append("one", 1, [SECOND], 9.0)
    with closing(EventLog(path)) as again:
        assert again.read("one") == [FIRST, SECOND]
        assert again.read("one", after=1) == [SECOND]
        assert again.pending("table") == {"one": 9.0}


def test_a_version_can_be_written_only_once(log):
    with pytest.raises(ConflictError):
        log.append("one", 0, [SECOND, SECOND], 9.0)
    assert log.read("one") == [FIRST]
    assert log.pending("table") == {}


def test_a_stream_is_found_by_id_and_by_code(log):
    assert log.find("one") == log.find("BCDFGH") == HEADING
    assert log.find("other") is None


def test_a_code_is_given_out_once(log):
    with pytest.raises(ConflictError):
        log.create(HEADING._replace(id="two"), [FIRST], None)
    assert log.find("two") is None


def test_a_failure_to_write_does_not_quote_the_data(log, path):
    sql(path, "DROP TABLE events")
    with pytest.raises(StoreError, match=r"^no such table: events$"):
        log.append("one", 1, [FIRST], None)


def test_the_database_is_in_wal_with_full_sync_and_matches_the_schema(path):
    engine = open_database(path)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused(log, path):
    sql(path, "UPDATE alembic_version SET version_num = 'later'")
    assert problem_with(path) == "newer"


def test_other_files_are_refused_and_left_alone(tmp_path):
    letter, foreign = tmp_path / "letter.txt", tmp_path / "other.sqlite"
    letter.write_text("Dear club," * 100)
    sql(foreign, "CREATE TABLE recipes (name)")
    before = letter.read_bytes(), foreign.read_bytes()
    assert (problem_with(letter), problem_with(foreign)) == ("cannot-open", "foreign")
    assert (letter.read_bytes(), foreign.read_bytes()) == before


def test_a_database_is_named_by_path_or_url(tmp_path):
    path = tmp_path / "k.sqlite"
    assert database_at(str(path)) == database_at(f"sqlite:///{path}") == path
    with pytest.raises(DatabaseUnusableError):
        database_at("mysql://localhost/keezen")
