"""Gathering at a table, and playing again."""

import pytest

from keezen.refusal import RefusalError
from keezen.service.table import lobby, play
from keezen.service.table.state import Settings
from tests.service.pages import opened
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
    [
        ("Cor", 2, "seat-taken"),
        ("anna ", 1, "name-at-table"),
        (" \u200b", 1, "no-name"),
        ("x" * 25, 1, "long-name"),
    ],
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


async def test_a_guest_may_start_only_while_the_host_has_gone(tables, gathering):
    table, host, guest = gathering
    async with opened(tables, table, host):
        assert not (await tables.view(table, guest)).may_host
    view = await tables.command(table, guest, lobby.start)
    assert (view.started, view.seats[0].away) == (True, True)


async def test_a_guest_is_told_that_the_host_freed_their_seat(tables, gathering):
    table, host, guest = gathering
    await tables.command(table, host, lobby.free_seat, 2)
    async with opened(tables, table, guest) as view:
        assert (view.game.seat, view.dismissed) == (None, "freed")


async def test_a_device_sees_only_the_hand_of_who_plays_next(tables):
    table, token = await tables.start_together(["Ans", "Bert", "Cor", "Dien"], Settings())
    for _ in range(30):
        view = await tables.view(table, token)
        assert (view.mine, view.game.seat) == ((0, 1, 2, 3), view.game.turn)
        assert view.stand_in_after is None
        await tables.command(table, token, play.move, view.version, str(view.game.legal_moves[0]))


async def test_one_name_may_have_both_seats_of_a_team_and_no_other_two(tables, gathering):
    table, host, guest = gathering
    await tables.sit(table, guest, "Bram", 1)
    with pytest.raises(RefusalError, match="name-at-table"):
        await tables.command(table, host, lobby.share_device, "Anna", 3)
    await tables.command(table, host, lobby.share_device, "anna", 2)
    view = await tables.command(table, guest, lobby.share_device, "Bram", 3)
    assert (company(view), view.mine) == (["Anna", "Bram", "Anna", "Bram"], (1, 3))
    with pytest.raises(RefusalError, match="plays-both"):
        await tables.command(table, host, lobby.draw_seats)
    assert (await tables.command(table, guest, lobby.free_seat, 1)).mine == (3,)


async def test_whoever_missed_the_start_of_a_rematch_gets_the_whole_thinking_time(tables, database):
    table, _ = stage(database, lambda game: game.result, ("Anna", "Bram"), patience=60)
    new = await tables.rematch(table, token_of(0))
    view = await tables.command(new, token_of(0), lobby.start)
    assert (view.game.turn, view.seats[1].away, view.stand_in_after) == (1, True, 60)


async def test_the_score_over_rematches_follows_a_team_to_other_seats(tables, database):
    table, game = stage(database, lambda game: game.result, ("Anna", "Bram"))
    new = await tables.rematch(table, token_of(0))
    won, lost = game.result.winner, {"red": "black", "black": "red"}[game.result.winner]
    view = await tables.view(new, None)
    assert (view.wins, view.earlier_tables) == ({won: 1, lost: 0}, (table,))
    await tables.sit(new, token_of(0), "Anna", 3)
    assert (await tables.view(new, None)).wins == {won: 0, lost: 0}
    await tables.sit(new, token_of(1), "Bram", 2)
    assert (await tables.view(new, None)).wins == {won: 0, lost: 1}
