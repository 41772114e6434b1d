"""Several servers on one database."""

import asyncio
from contextlib import aclosing

import pytest

from keezen.refusal import RefusalError
from keezen.service.table.state import Settings
from keezen.store import postgres
from keezen.store.errors import StoreError
from tests.databases import on_postgres, sql
from tests.service.halls import first_move, kinds_in, until

pytestmark = pytest.mark.anyio

PEOPLE, BOTS = ["human"] * 4, ["greedy"] * 4
OURS = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'keezen'"


def listeners(database):
    listening = "state = 'idle' AND query = 'LISTEN keezen'"
    return {pid for (pid,) in sql(database, f"SELECT pid {OURS} AND {listening}")}


async def heard(views):
    return (await asyncio.wait_for(anext(views), 60)).version


@pytest.fixture
async def watched(start):
    """One server to move at, and another with somebody who follows that table."""
    here, there = await start(), await start()
    table, tokens = await here.tables.start_game(PEOPLE, Settings())
    async with aclosing(there.tables.follow(table, None, heartbeat=3600)) as views:
        assert await heard(views) == 1
        yield lambda: first_move(here.tables, table, tokens), there, views


async def test_any_server_takes_the_next_move_and_shows_the_last(start):
    halls = [await start() for _ in range(3)]
    table, tokens = await halls[0].tables.start_game(PEOPLE, Settings())
    for turn in range(1, 25):
        moved = await first_move(halls[turn % 3].tables, table, tokens)
        seen = await halls[turn % 2].tables.view(table, None)
        assert (seen.version, seen.game.position) == (turn + 1, moved.game.position)


@on_postgres
async def test_news_reaches_another_servers_followers_without_a_round(watched, database):
    move, _, views = watched
    await until(lambda: len(listeners(database)) == 2)
    sql(database, "NOTIFY keezen, 'not one of ours'")
    await move()
    assert await heard(views) == 2


async def test_a_round_makes_up_for_a_lost_notification(watched, monkeypatch):
    move, there, views = watched
    monkeypatch.setattr(postgres, "announce", lambda *_: None)
    await move()
    await there.make_rounds()
    assert await heard(views) == 2


@on_postgres
async def test_lost_connections_are_made_again_and_carry_news(watched, database):
    move, _, views = watched
    await until(lambda: len(listeners(database)) == 2)
    lost = listeners(database)
    sql(database, f"SELECT pg_terminate_backend(pid, 30000) {OURS}")
    await until(lambda: len(listeners(database) - lost) == 2)
    await move()
    assert await heard(views) == 2


async def test_each_bot_turn_and_the_bell_happen_once_though_all_servers_try(start, log, time):
    halls = [await start() for _ in range(3)]
    table, _ = await halls[0].tables.start_game(BOTS, Settings(minutes=10, pace=10))
    for turns in range(1, 9):
        time.seconds += 20
        await asyncio.gather(*(hall.tables.scheduler.wake(table) for hall in halls * 2))
        assert kinds_in(log, table).count("played") == turns
    time.seconds += 600
    await asyncio.gather(*(hall.tables.scheduler.wake(table) for hall in halls * 2))
    assert (kinds_in(log, table).count("played"), kinds_in(log, table).count("bell")) == (8, 1)


async def test_a_rounds_bell_and_each_online_result_come_once(start, log, time):
    hall, *others = halls = [await start() for _ in range(3)]
    await hall.open(12)
    await hall.ask("start", number=1)
    await until(lambda: min(log.pending("tournament").values()) > 0, *halls)
    for other in others:
        other.id = hall.id
        await other.move()
    time.seconds += 46 * 60
    await until(lambda: not (log.pending("table") or log.pending("tournament")), *halls)
    await asyncio.gather(*(one.stop() for one in halls))
    assert (hall.kinds().count("time-up"), hall.kinds().count("hand-in")) == (1, 3)
    for number in (1, 2, 3):
        kinds = kinds_in(log, hall.table(number))
        assert (kinds.count("started"), kinds.count("bell"), kinds.count("handed-in")) == (1, 1, 1)


async def test_another_server_takes_over_the_bots_of_one_that_dies(start, log, time):
    dying, other = await start(), await start()
    table, _ = await dying.tables.start_game(BOTS, Settings(pace=10))
    await dying.stop()
    time.seconds += 22
    await until(lambda: "played" in kinds_in(log, table), other)
    assert (await other.tables.view(table, None)).version == 2


async def test_what_one_server_deletes_is_gone_on_another(start):
    here, there = await start(), await start()
    ids = [(await here.tables.start_game(PEOPLE, Settings()))[0] for _ in range(2)]
    await there.tables.view(ids[0], None)
    async with aclosing(there.tables.follow(ids[1], None, heartbeat=3600)) as views:
        await heard(views)
        for table, version in here.log.versions(ids).items():
            here.log.delete(table, version)
        with pytest.raises(RefusalError, match="no-table"):
            await there.tables.view(ids[0], None)
        await there.make_rounds()
        with pytest.raises(RefusalError, match="no-table"):
            await heard(views)


async def test_a_server_does_not_write_past_a_database_that_was_set_back(tables, log, database):
    table, tokens = await tables.start_game(PEOPLE, Settings())
    kept = len(log.read(table))
    await first_move(tables, table, tokens)
    sql(database, f"DELETE FROM events WHERE version > {kept}")
    sql(database, f"UPDATE streams SET version = {kept}")
    with pytest.raises(StoreError, match="missing"):
        await first_move(tables, table, tokens)
    assert (await first_move(tables, table, tokens)).version == 2
    assert sql(database, "SELECT count(*), max(version) FROM events") == [(kept + 1, kept + 1)]
