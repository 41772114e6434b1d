"""What happens while nobody asks: leaving memory, expiring, and waking from sleep."""

import gc
from contextlib import aclosing
from types import SimpleNamespace

import pytest

from keezen.refusal import RefusalError
from keezen.service import stream_cache
from keezen.service.table import play
from keezen.service.table.state import Settings
from keezen.store.errors import StoreError
from tests.databases import sql, stored_ids
from tests.service.halls import first_move, kinds_in, until

pytestmark = pytest.mark.anyio

PEOPLE = ["human"] * 4
ENDLESS = Settings(minutes=None, patience=None)
DAY = 24 * 3600


async def test_idle_and_finished_tables_leave_memory_and_come_back(start, time, monkeypatch):
    monkeypatch.setattr(stream_cache, "time", SimpleNamespace(monotonic=time))
    hall = await start()
    tables = hall.tables
    (idle, tokens), (watched, _) = [await tables.start_game(PEOPLE, ENDLESS) for _ in range(2)]
    finished, _ = await tables.start_game(PEOPLE, Settings(minutes=1))
    await first_move(tables, idle, tokens)
    async with aclosing(tables.follow(watched, None, heartbeat=3600)) as views:
        await anext(views)
        time.seconds += 60
        assert (await tables.view(finished, None)).game.result
        await hall.make_rounds()
        assert len(tables.ledger.cache) == 3
        time.seconds += 121
        await hall.make_rounds()
        gc.collect()
        assert (len(tables.ledger.cache), tables.ledger.cache.watched()) == (1, [watched])
    assert (await first_move(tables, idle, tokens)).version == 3


def test_only_so_many_idle_streams_stay_in_memory():
    few = stream_cache.StreamCache(most_idle=2, idle_for=3600)
    for name in "abac":
        few.keep(name, few.hold(name))
    assert [name for name in "abc" if few.get(name)] == ["a", "c"]


async def test_only_abandoned_tables_expire_thirty_days_after_their_last_change(start, log, time):
    hall = await (await start()).open(4)
    tables = hall.tables
    lobby, _ = await tables.gather("Anna", Settings())
    paused, tokens = await tables.start_game(["human", *["greedy"] * 3], Settings(pace=10))
    await tables.command(paused, tokens[0], play.set_paused, True)
    finished, _ = await tables.start_game(PEOPLE, Settings())
    resumed, tokens = await tables.start_game(PEOPLE, ENDLESS)
    time.seconds += 30 * DAY - 5
    await until(lambda: "bell" in kinds_in(log, finished), hall)
    await first_move(tables, resumed, tokens)
    await tables.scheduler.wake(lobby)
    assert len(stored_ids(log, "table")) == 5

    time.seconds += 10
    await until(lambda: not log.versions([lobby, paused]), hall)
    assert set(stored_ids(log, "table")) == {finished, resumed, hall.table()}
    with pytest.raises(RefusalError, match="no-table"):
        await tables.view(lobby, None)

    time.seconds += 3650 * DAY
    await until(lambda: not log.pending("table"), await start())
    assert set(stored_ids(log, "table")) == {finished, hall.table()}
    assert stored_ids(log, "tournament") == [hall.id]


async def test_after_sleep_the_bell_rings_and_nobody_has_been_silent(start, log, time):
    hall = await (await start()).open(4, minutes=5)
    await hall.ask("start", number=1)
    await hall.wake()
    ended, _ = await hall.tables.start_game(PEOPLE, Settings(minutes=5))
    running, _ = await hall.tables.start_game(PEOPLE, Settings())
    # The timers do not notice: their clock stands still while a computer sleeps.
    time.seconds += 600
    await until(lambda: "hand-in" in hall.kinds() and "bell" in kinds_in(log, ended), hall)
    assert (await hall.tables.view(running, None)).stand_in_after == 60
    assert not any("played" in kinds_in(log, table) for table in (ended, running, hall.table()))

    for _ in range(13):
        time.seconds += 5
        await hall.make_rounds()
    await until(lambda: "played" in kinds_in(log, running), hall)


async def test_a_move_that_comes_first_after_sleep_is_the_players_own(start, time):
    tables = (await start()).tables
    table, tokens = await tables.start_game(PEOPLE, Settings())
    time.seconds += 600
    view = await first_move(tables, table, tokens)
    assert (view.version, view.recent[-1].stand_in) == (2, False)


async def test_nobody_is_silent_while_moves_cannot_be_stored(tables, log, time, monkeypatch):
    def full_disk(_):
        raise StoreError("database or disk is full")

    table, tokens = await tables.start_game(PEOPLE, Settings())
    time.seconds += 59
    with monkeypatch.context() as patch:
        patch.setattr(log, "append_all", full_disk)
        with pytest.raises(StoreError):
            await first_move(tables, table, tokens)
    time.seconds += 2
    view = await tables.view(table, None)
    assert (view.version, view.stand_in_after) == (1, 58)


async def test_a_table_that_cannot_be_read_holds_up_no_other(start, log, database, time, caplog):
    before = await start()
    broken, sound = [(await before.tables.start_game(PEOPLE, Settings()))[0] for _ in range(2)]
    await before.stop()
    sql(database, f"UPDATE events SET kind = 'garbled' WHERE stream = '{broken}'")
    time.seconds += 3600
    await start()
    await until(lambda: "bell" in kinds_in(log, sound) and "is stuck" in caplog.text)
    assert caplog.text.count("is stuck") == 1
