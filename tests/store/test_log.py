import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from sqlalchemy import insert

from keezen.store.database import database_at, open_database
from keezen.store.errors import ConflictError, StoreError
from keezen.store.log import Append, EventLog, Heading, StoredEvent
from keezen.store.schema import events
from tests.databases import append, connect, create, on_postgres, on_sqlite, sql, stored_ids

HEADING, OTHER = Heading("one", "table", "BCDFGH"), Heading("two", "table", "CDFGHJ")
FIRST = StoredEvent("a", 1798209849.1234567, {"name": "Zoë 🎲'; -- %s \0 \ud800"})
SECOND = StoredEvent("b", 2.5, {})


@pytest.fixture
def log(log):
    create(log, HEADING, [FIRST], None)
    return log


def test_events_come_back_in_order_after_reopening(log, database):
    append(log, "one", 1, [SECOND], 9.0)
    with closing(EventLog(database)) as again:
        assert again.read("one") == [FIRST, SECOND]
        assert again.read("one", after=1) == [SECOND]
        assert (again.pending("table"), again.pending("table", 9.0)) == ({"one": 9.0}, {})
        assert again.versions(["one", "none"]) == {"one": 2}


@pytest.mark.parametrize("after", [0, 2], ids=["twice", "after a gap"])
def test_only_the_next_version_can_be_written(log, after):
    create(log, OTHER, [FIRST], None)
    with pytest.raises(ConflictError):
        log.append_all([Append("two", 1, [SECOND], 9.0), Append("one", after, [SECOND] * 2, 9.0)])
    assert log.read("one") == log.read("two") == [FIRST]
    assert log.pending("table") == {}


@on_sqlite
@pytest.mark.skipif(sys.platform == "win32", reason="On Windows, a file has its folder's rights")
def test_a_new_database_can_be_read_by_its_owner_only(log, database):
    assert {file.stat().st_mode & 0o077 for file in database.parent.glob("*.sqlite*")} == {0}


def test_a_stream_is_found_by_id_and_by_code(log):
    assert log.find("one") == log.find("BCDFGH") == HEADING
    assert [log.find(name) for name in ("other", "\0", "\ud800")] == [None] * 3
    assert log.versions(["\0"]) == {}


def test_a_code_is_given_out_once(log):
    with pytest.raises(ConflictError):
        create(log, HEADING._replace(id="two"), [FIRST], None)
    assert log.find("two") is None


def test_a_stream_is_deleted_with_its_children_unless_it_has_moved_on(log):
    child = OTHER._replace(parent="one")
    create(log, child, [FIRST], None)
    with pytest.raises(ConflictError):
        log.delete("one", 0)
    assert log.versions(["one", "two"]) == {"one": 1, "two": 1}
    log.delete("one", 1)
    assert (stored_ids(log, "table"), log.read("two")) == ([], [])
    with pytest.raises(ConflictError):
        append(log, "one", 1, [SECOND], None)
    with pytest.raises(ConflictError):
        create(log, child, [FIRST], None)


def test_a_new_stream_and_a_change_to_another_are_stored_together_or_not_at_all(log):
    new = Append("two", 0, [FIRST], summary={"size": 1}, heading=OTHER)
    with pytest.raises(ConflictError):
        log.append_all([new, Append("one", 0, [SECOND])])
    assert log.summaries("table") == [("one", None)]
    log.append_all([new, Append("one", 1, [SECOND], summary={"size": 2})])
    log.put_summary("one", 1, {"size": "outdated"})
    assert dict(log.summaries("table")) == {"one": {"size": 2}, "two": {"size": 1}}


@on_sqlite
def test_what_is_deleted_leaves_the_files_and_a_reader_does_not_prevent_deleting(log, database):
    create(log, OTHER, [SECOND], None)
    with connect(database) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM events")
        log.delete("one", 1)
    log.delete("two", 1)
    assert not any(b"Zo" in file.read_bytes() for file in database.parent.iterdir())


def test_of_servers_that_write_the_same_versions_in_any_order_one_succeeds(log, database):
    create(log, OTHER, [FIRST], None)
    together = threading.Barrier(4, timeout=60)

    def compete(order):
        won = []
        with closing(EventLog(database)) as own:
            for after in range(1, 11):
                together.wait()
                with suppress(ConflictError):
                    own.append_all([Append(name, after, [SECOND], None) for name in order])
                    won.append(after)
        return won

    with ThreadPoolExecutor(4) as threads:
        wins = threads.map(compete, [("one", "two"), ("two", "one")] * 2)
        assert sorted(after for won in wins for after in won) == list(range(1, 11))


@on_postgres
def test_a_server_that_freezes_in_a_transaction_loses_its_lock(log, database):
    frozen = open_database(database)
    connection = frozen.connect()
    connection.execute(insert(events), {"stream": "one", "version": 2, **FIRST._asdict()})
    append(log, "one", 1, [SECOND], None)
    connection.invalidate()
    frozen.dispose()
    assert log.read("one") == [FIRST, SECOND]


def test_a_failure_to_write_does_not_quote_the_data(log, database):
    sql(database, "DROP TABLE events")
    with pytest.raises(
        StoreError, match=r'^(no such table: events|relation "events" does not exist)$'
    ):
        append(log, "one", 1, [FIRST], None)


def test_a_postgresql_database_without_an_encoding_works(cluster):
    made = cluster.new_database("TEMPLATE template0 ENCODING 'SQL_ASCII'")
    with made as url, closing(EventLog(database_at(url))) as log:
        create(log, HEADING, [FIRST], None)
        assert (log.find("one"), log.read("one")) == (HEADING, [FIRST])
