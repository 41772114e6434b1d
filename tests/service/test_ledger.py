import asyncio

import pytest

from keezen.refusal import RefusalError
from keezen.service.table import play
from keezen.service.table.state import Settings
from keezen.service.table.tables import Tables
from keezen.store.errors import StoreError

pytestmark = pytest.mark.anyio


@pytest.fixture
async def turn(tables):
    table, tokens = await tables.start_game(["human"] * 4, Settings())
    view = await tables.view(table, tokens[1])
    return table, tokens[1], play.move, view.version, str(view.game.legal_moves[0])


async def test_a_move_sent_many_times_at_once_counts_once_even_on_two_servers(
    tables, log, time, turn
):
    servers = [tables, Tables(log, time)] * 4
    answers = await asyncio.gather(*(s.command(*turn) for s in servers), return_exceptions=True)
    assert [answer.code for answer in answers if isinstance(answer, RefusalError)] == ["stale"] * 7
    assert [event.kind for event in log.read(turn[0])].count("played") == 1


async def test_a_move_that_cannot_be_stored_did_not_happen(tables, log, turn, monkeypatch):
    def full_disk(*_):
        raise StoreError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(log, "append_all", full_disk)
        with pytest.raises(StoreError):
            await tables.command(*turn)
    assert (await tables.view(turn[0], None)).version == 1
    assert (await tables.command(*turn)).version == 2


async def test_a_follower_hears_of_a_change_without_waiting_for_the_heartbeat(tables, turn):
    views = tables.follow(turn[0], None, heartbeat=3600)
    assert (await anext(views)).version == 1
    await tables.command(*turn)
    assert (await asyncio.wait_for(anext(views), 30)).version == 2
    await views.aclose()
