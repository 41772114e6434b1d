import pytest

from keezen.refusal import RefusalError
from keezen.service.table.tables import Tables
from keezen.service.tournament import commands
from keezen.service.tournament.tournaments import Tournaments
from keezen.tournament.timing import seconds_left

pytestmark = pytest.mark.anyio


@pytest.fixture
async def clock(log, time):
    """Lets time pass, presses a button, and gives what a newly started server then shows."""
    opened = await Tournaments(Tables(log, time)).open(commands.opening({"name": "T"}, "ABCD"))
    await Tournaments(Tables(log, time)).draw(opened.id, opened.state.token, publish=True)

    async def after(seconds, button=None, **arguments):
        time.seconds += seconds
        server = Tournaments(Tables(log, time))
        if button:
            arguments["number"] = 1
            await server.command(opened.id, commands.change, opened.state.token, button, arguments)
        tournament = (await server.ledger.read(opened.id)).state
        return tournament.current.phase, seconds_left(tournament, time())

    return after


async def test_the_clock_starts_pauses_takes_more_time_and_rings(clock):
    assert await clock(500, "start") == ("running", 2700)
    assert await clock(700, "pause") == ("paused", 2000)
    assert await clock(9000, "add-time", minutes=1) == ("paused", 2060)
    assert await clock(9000, "start") == ("running", 2060)
    assert await clock(2059) == ("running", 1)
    assert await clock(1) == ("rung", 0)


async def test_time_added_after_an_early_bell_runs_from_then(clock):
    await clock(0, "start")
    assert await clock(10, "ring") == ("rung", 0)
    assert await clock(100, "add-time", minutes=5) == ("running", 300)


async def test_a_second_start_does_not_set_the_clock_back(clock):
    await clock(0, "start")
    with pytest.raises(RefusalError, match="clock-changed"):
        await clock(60, "start")
    assert await clock(0) == ("running", 2640)
