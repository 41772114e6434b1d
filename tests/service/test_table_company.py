"""Gathering at a table, and playing again."""

import pytest

from keezen.refusal import RefusalError
from keezen.service.table import lobby
from keezen.service.table.state import Settings
from tests.staging import stage, token_of

pytestmark = pytest.mark.anyio


@pytest.fixture
async def gathering(tables):
    table, host = await tables.gather("Anna", Settings())
    return table, host, await tables.sit(table, None, " Bram\u200b\n de  Wit ", 2)


def company(view):
    return [seat.bot or seat.name for seat in view.seats]


async def test_bots_fill_the_seats_that_stay_free(tables, gathering):
    table, host, _ = gathering
    view = await tables.command(table, host, lobby.start)
    assert company(view) == ["Anna", "greedy", "Bram de Wit", "greedy"]
    assert view.game.hand_sizes == (5, 5, 5, 5)


async def test_changing_seats_leaves_the_old_one_and_keeps_the_host(tables, gathering):
    table, host, _ = gathering
    assert await tables.sit(table, host, "Anna", 3) == host
    view = await tables.view(table, host)
    assert company(view) == ["greedy", "greedy", "Bram de Wit", "Anna"]
    assert view.seats[3].host


async def test_drawing_cards_can_give_every_seating(tables, gathering):
    table, host, _ = gathering
    views = [await tables.command(table, host, lobby.draw_seats) for _ in range(300)]
    assert len({tuple(company(view)) for view in views}) == 4 * 3


@pytest.mark.parametrize(
    ("name", "seat", "reason"),
    [("Cor", 2, "seat-taken"), (" \u200b", 1, "no-name"), ("x" * 25, 1, "long-name")],
)
async def test_sitting_down_is_refused_with_a_reason(tables, gathering, name, seat, reason):
    with pytest.raises(RefusalError, match=reason):
        await tables.sit(gathering[0], None, name, seat)


async def test_a_fifth_person_and_a_latecomer_get_no_seat(tables, gathering):
    table, host, _ = gathering
    for name in ("Cor", "Dien"):
        await tables.sit(table, None, name, None)
    with pytest.raises(RefusalError, match="table-full"):
        await tables.sit(table, None, "Eef", None)
    await tables.command(table, host, lobby.free_seat, 2)
    await tables.command(table, host, lobby.start)
    with pytest.raises(RefusalError, match="already-started"):
        await tables.sit(table, None, "Eef", 2)


@pytest.mark.parametrize("command", [(lobby.start,), (lobby.draw_seats,), (lobby.free_seat, 0)])
async def test_only_the_host_runs_the_table(tables, gathering, command):
    table, _, guest = gathering
    with pytest.raises(RefusalError, match="not-host"):
        await tables.command(table, guest, *command)


async def test_everyone_who_asks_for_a_rematch_lands_at_one_table(tables, database):
    table, _ = stage(database, lambda game: game.result, ("Anna", "Bram"), match=True)
    asked = {await tables.rematch(table, token_of(seat)) for seat in (1, 0, 1)}
    (view,) = [await tables.view(new, token_of(0)) for new in asked]
    assert company(view) == ["Anna", "Bram", "greedy", "greedy"]
    assert (view.settings.match, view.started) == (True, False)


async def test_a_rematch_waits_for_the_end(tables, gathering):
    with pytest.raises(RefusalError, match="not-over"):
        await tables.rematch(*gathering[:2])
