"""A game outside a tournament waits for its players."""

import pytest

from keezen.service.table import play
from keezen.service.table.state import Settings
from keezen.service.table.tables import Tables
from tests.service.pages import opened

pytestmark = pytest.mark.anyio

TWO = ["human", "human", "greedy", "greedy"]
ALONE = ["greedy", "human", "greedy", "greedy"]
DAYS = 3 * 24 * 3600


async def test_when_everybody_has_left_the_game_waits_until_somebody_goes_on(tables, time):
    table, tokens = await tables.start_game(TWO, Settings())
    async with opened(tables, table, tokens[0]), opened(tables, table, tokens[1]):
        time.seconds += 30
    async with opened(tables, table, None):
        time.seconds += DAYS
    async with opened(tables, table, tokens[0]) as view:
        assert (view.version, view.seconds_left, view.paused) == (1, 45 * 60 - 30, True)
        resumed = await tables.command(table, tokens[0], play.set_paused, False)
        assert resumed.stand_in_after == 60


async def test_one_page_of_any_player_keeps_the_game_going(tables, time):
    table, tokens = await tables.start_game(TWO, Settings())
    async with opened(tables, table, tokens[0]):
        async with opened(tables, table, tokens[0]), opened(tables, table, tokens[1]):
            pass
        time.seconds += 60
        assert (await tables.view(table, None)).seats[1].stood_in == 1


@pytest.mark.parametrize(("seats", "absence"), [(TWO, 5), (ALONE, DAYS)])
async def test_after_a_reload_or_alone_the_game_goes_on_by_itself(tables, time, seats, absence):
    table, tokens = await tables.start_game(seats, Settings())
    async with opened(tables, table, tokens[1]):
        pass
    time.seconds += absence
    async with opened(tables, table, tokens[1]) as view:
        time.seconds += 10
        assert not view.paused
        assert (await tables.view(table, None)).seconds_left == 45 * 60 - 10


async def test_open_pages_with_nobody_behind_them_pause_the_game(tables, time):
    table, tokens = await tables.start_game(TWO, Settings())
    async with opened(tables, table, tokens[0]), opened(tables, table, tokens[1]):
        for _ in range(10):
            time.seconds += 60
            view = await tables.view(table, None)
    assert (view.paused, view.paused_by) == (True, None)
    assert [seat.stood_in for seat in view.seats] == [0, 1, 0, 0]


async def test_a_server_that_was_switched_off_gives_the_time_back(tables, log, time):
    table, tokens = await tables.start_game(TWO, Settings())
    async with opened(tables, table, tokens[0]):
        time.seconds += DAYS
        view = await Tables(log, time).view(table, None)
        assert (view.game.result, view.seconds_left, view.deserted) == (None, 45 * 60, True)


async def test_a_script_plays_on_at_a_table_that_the_pages_have_left(tables, time):
    table, tokens = await tables.start_game(TWO, Settings())
    async with opened(tables, table, tokens[1]) as view:
        pass
    await tables.command(table, tokens[1], play.move, view.version, str(view.game.legal_moves[0]))
    time.seconds += 45 * 60
    assert (await tables.view(table, None)).game.result
