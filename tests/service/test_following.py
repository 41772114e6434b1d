"""What the sockets of a player's pages are told when their tournament moves on."""

from contextlib import aclosing

import pytest

from keezen.service.tournament import commands
from keezen.service.tournament.views.whereabouts import Whereabouts
from keezen.service.views import Asked
from tests.service.halls import Hall

pytestmark = pytest.mark.anyio


@pytest.fixture
def hall(log, time):
    return Hall(log, time)


async def whereabouts(hall, token):
    await hall.wake()
    return Whereabouts(await hall.tournaments.ledger.read(hall.id), token, Asked())


async def test_each_step_that_needs_the_player_is_news(hall):
    await hall.open()
    token = await hall.link(0)
    places = [await whereabouts(hall, token)]
    for step in ("start", "pause", "start", "ring"):
        await hall.ask(step, number=1)
        places.append(await whereabouts(hall, token))
    await hall.ask("close", on=True)
    drawn, started, paused, resumed, ended = places
    assert [place.game for place in places] == [hall.table()] * 4 + [None]
    assert None not in (drawn.news, started.news)
    assert drawn.news != started.news == resumed.news
    assert paused.news is ended.news is None
    assert (await whereabouts(hall, token)).news == "podium"


async def test_a_joker_and_a_table_that_goes_over_to_wood_call_to_the_own_page(hall):
    await hall.open()
    await hall.ask("place", number=1, table=1, online=False)
    [joker] = (await hall.state()).current.seating.jokers
    for token in (await hall.link(0), f"link of {joker}.0"):
        place = await whereabouts(hall, token)
        assert place.news
        assert place.game is None
    assert not (await whereabouts(hall, "an old link")).known


@pytest.mark.parametrize("steps", [(), ("start",), ("start", "pause")])
async def test_an_open_socket_loses_its_seat_with_its_link_though_nobody_moves(hall, steps):
    await hall.open()
    for step in steps:
        await hall.ask(step, number=1)
    await hall.wake()
    old, player = await hall.link(1), (await hall.state()).current.seating.tables[0][1]
    async with aclosing(hall.tables.follow(hall.table(), old, heartbeat=0)) as views:
        assert (await anext(views)).game.seat == 1
        while await anext(views):
            continue
        await hall.tournaments.command(hall.id, commands.link_anew, hall.token, {(player, 0): "a"})
        view = await anext(views)
    assert (view.game.seat, view.game.hand) == (None, ())
