import shutil

import pytest

from keezen.store.checkpoints import AT_LEAST_EVERY, IDLE_AFTER, Checkpoints
from keezen.store.errors import StoreError
from keezen.store.log import Heading, StoredEvent
from tests.databases import connect, create, on_sqlite, sql

pytestmark = on_sqlite


def add(log, name):
    create(log, Heading(name, "table", name), [StoredEvent("opened", 1, {})], None)


def in_a_copy(log):
    copy = shutil.copy(log.path, log.path.with_name("copy.sqlite"))
    return sql(copy, "SELECT count(*) FROM streams")[0][0]


def test_the_file_alone_is_whole_once_nothing_happens_and_no_reader_is_in_the_way(log):
    checkpoints = Checkpoints(log, 0)
    with connect(log.path) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM streams")
        add(log, "one")
        checkpoints.look(1)
        checkpoints.look(1 + IDLE_AFTER)
        assert in_a_copy(log) == 0
        reader.execute("ROLLBACK")
        checkpoints.look(2 + IDLE_AFTER)
        assert in_a_copy(log) == 1


def test_the_file_keeps_up_with_play_that_never_pauses(log):
    checkpoints = Checkpoints(log, 0)
    for number, (now, copied) in enumerate([(1, 0), (AT_LEAST_EVERY - 1, 0), (AT_LEAST_EVERY, 3)]):
        add(log, str(number))
        checkpoints.look(now)
        assert in_a_copy(log) == copied


def test_a_closed_log_does_not_open_its_file_again(log):
    log.close()
    with pytest.raises(StoreError):
        log.find("one")
