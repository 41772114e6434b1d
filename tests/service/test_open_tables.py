"""Tables that are open to everyone: the list, joining, and the start after a wait."""

import asyncio
from contextlib import aclosing

import pytest
from sqlalchemy import event

from keezen.refusal import RefusalError
from keezen.service.table import listing, lobby, open_tables
from keezen.service.table.listing import LONGEST_WAIT, SETTLING, WAIT
from keezen.service.table.open_table import ticket_for
from keezen.service.table.open_tables import OpenTables
from keezen.service.table.state import Settings
from keezen.service.table.tables import Tables
from tests.databases import on_sqlite
from tests.service.pages import opened

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _quick_looks(monkeypatch):
    monkeypatch.setattr(open_tables, "LOOKS_EVERY", 0.001)


def list_of(tables):
    return OpenTables(tables.ledger, lambda: True)


async def open_one(tables, name="Anja", **settings):
    table, token = await tables.gather(name, Settings(**settings))
    await tables.carry_out(table, token, listing.open_to_all, tables.ledger.now())
    return table, token


async def hosts_listed(tables):
    return [table.host for _, table in await list_of(tables).shown()]


async def join(tables, table, name):
    return (await list_of(tables).join(ticket_for(table), name))[1]


async def starts_in(tables, table):
    return (await tables.view(table, None)).listing.starts_in


async def test_only_open_tables_are_listed_and_a_closed_one_lets_nobody_in(tables, time):
    private, _ = await tables.gather("Privé", Settings())
    await tables.start_game(["human"] * 4, Settings())
    table, host = await open_one(tables)
    time.seconds += 1
    await open_one(tables, "Bert")
    assert await hosts_listed(tables) == ["Anja", "Bert"]
    await join(tables, table, "Cor")
    await tables.carry_out(table, host, listing.close)
    assert await hosts_listed(tables) == ["Bert"]
    for shut in (table, private):
        with pytest.raises(RefusalError, match="open-table-gone"):
            await join(tables, shut, "Dien")
    time.seconds += LONGEST_WAIT
    view = await tables.view(table, host)
    assert (view.started, {seat.name for seat in view.seats}) == (False, {"Anja", "Cor", ""})


@on_sqlite
async def test_bots_fill_the_seats_after_the_wait_but_a_newcomer_can_settle_first(tables, time):
    table, _ = await open_one(tables, patience=None)
    time.seconds += WAIT - 1
    guest = await join(tables, table, "Bert")
    assert await starts_in(tables, table) == SETTLING
    time.seconds += SETTLING
    view = await tables.view(table, guest)
    assert (view.started, view.listing, len(view.game.hand)) == (True, None, 5)
    assert (sum(bool(seat.bot) for seat in view.seats), view.settings.patience) == (2, 60)
    assert await hosts_listed(tables) == []


@on_sqlite
async def test_opening_twice_changes_nothing_and_waiting_longer_has_an_end(tables, time):
    table, host = await open_one(tables)
    time.seconds += 20
    await tables.carry_out(table, host, listing.open_to_all, time())
    waits = [await starts_in(tables, table)]
    for _ in range(3):
        await tables.carry_out(table, host, listing.wait_longer, time())
        waits.append(await starts_in(tables, table))
    assert waits == [40, 100, 160, LONGEST_WAIT]
    assert await hosts_listed(tables) == ["Anja"]


async def test_of_two_people_on_two_servers_one_gets_the_last_seat(tables, log, time):
    table, _ = await open_one(tables)
    for name in ("Bert", "Cor"):
        await join(tables, table, name)
    taps = join(tables, table, "Dien"), join(Tables(log, time), table, "Eef")
    answers = await asyncio.gather(*taps, return_exceptions=True)
    assert [one.reason for one in answers if not isinstance(one, str)] == ["open-table-gone"]
    assert (await hosts_listed(tables), await starts_in(tables, table)) == ([], SETTLING)


@on_sqlite
async def test_a_table_that_everybody_has_left_is_hidden_and_then_private(tables, time):
    table, host = await open_one(tables)
    async with opened(tables, table, host):
        pass
    assert await hosts_listed(tables) == []
    async with opened(tables, table, host):
        assert await hosts_listed(tables) == ["Anja"]
    time.seconds += WAIT
    view = await tables.view(table, host)
    assert (view.started, view.listing) == (False, None)


@on_sqlite
async def test_a_guest_gets_a_game_when_the_host_has_walked_away(tables, time):
    table, host = await open_one(tables)
    async with opened(tables, table, host):
        guest = await join(tables, table, "Bert")
    async with opened(tables, table, guest):
        time.seconds += WAIT
        assert (await tables.view(table, guest)).started


@on_sqlite
@pytest.mark.parametrize("comes_back", [True, False])
@pytest.mark.parametrize("outage", [5, 3600])
async def test_after_a_crash_it_starts_only_if_a_page_comes_back(
    tables, log, time, outage, comes_back
):
    table, host = await open_one(tables)
    time.seconds += outage
    restarted = Tables(log, time)
    time.seconds += WAIT
    assert await starts_in(restarted, table) == SETTLING
    async with opened(restarted, table, host if comes_back else None):
        time.seconds += SETTLING
        view = await restarted.view(table, None)
    assert (view.started, view.listing) == (comes_back, None)


@on_sqlite
async def test_somebody_whose_seat_was_freed_cannot_sit_down_again(tables):
    table, host = await open_one(tables)
    guest = await join(tables, table, "Bert")
    await tables.carry_out(table, host, lobby.free_seat, *(await tables.view(table, guest)).mine)
    with pytest.raises(RefusalError, match="sent-away"):
        await tables.sit(table, guest, "Bert", None)


async def test_the_list_follows_another_server_and_survives_that_servers_end(start, time):
    one, other = await start(), await start()
    if other.log.path:
        one = other  # A SQLite file has one server.
    async with aclosing(list_of(other.tables).follow(3600)) as lists, asyncio.timeout(60):
        assert await anext(lists) == []
        table, _ = await open_one(one.tables)
        assert [shown.host for _, shown in await anext(lists)] == ["Anja"]
        if one is not other:
            await one.stop()
        for _ in range(WAIT // 5 + 1):
            time.seconds += 5
            await other.make_rounds()
        assert await anext(lists) == []
    assert (await other.tables.view(table, None)).started


@on_sqlite
async def test_idle_pages_share_one_look_and_ask_the_database_nothing_more(
    tables, log, monkeypatch
):
    looks, real, shared = [], log.due_with, list_of(tables)
    monkeypatch.setattr(log, "due_with", lambda *asked: looks.append(asked) or real(*asked))
    async with aclosing(shared.follow(0.01)) as one, aclosing(shared.follow(0.01)) as other:
        while await anext(one) is None:
            pass
        assert [await anext(other), await anext(other), await anext(one)] == [[], None, None]
    await open_one(tables)
    await asyncio.sleep(5 * open_tables.LOOKS_EVERY)
    assert len(looks) == 1


@on_sqlite
async def test_the_list_is_found_by_due_time_and_so_reads_no_finished_game(tables, log):
    asked = []
    event.listen(log._engine, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
    await hosts_listed(tables)
    statement, values = asked[-1]
    with log._engine.connect() as connection:
        [step] = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all()[:1]
    assert "ix_streams_kind (kind=? AND due<?)" in step.detail
