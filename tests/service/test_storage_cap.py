import pytest

from keezen.service.table import play
from keezen.service.table.state import Settings
from keezen.store.errors import CapReachedError
from keezen.store.storage_cap import StorageCap
from tests.databases import on_sqlite
from tests.service.halls import Hall

pytestmark = [pytest.mark.anyio, on_sqlite]


@pytest.fixture
def fill(log):
    """To so many per cent of the cap."""
    used = [0]
    log.cap = StorageCap(100, lambda: used[0])

    def filling(percentage):
        used[0] = percentage
        log.cap.measure()

    return filling


async def test_at_the_cap_an_online_evening_gets_its_next_round(log, time, fill):
    hall = await Hall(log, time).open(4)
    fill(105)
    await hall.ask("start", number=1)
    await hall.move()
    await hall.ask("ring", number=1)
    await hall.wake()
    await hall.wake()
    await hall.tournaments.draw(hall.id, hall.token, publish=True)
    await hall.wake()
    assert log.count("table") == 2
    with pytest.raises(CapReachedError):
        await hall.tables.gather("Anja", Settings())


async def test_at_the_ceiling_games_stand_still_until_there_is_room(tables, time, fill):
    bots, _ = await tables.start_game(["greedy"] * 4, Settings())
    people, tokens = await tables.start_game(["human"] * 4, Settings())
    fill(111)
    time.seconds += 600
    move = str((await tables.view(people, tokens[1])).game.legal_moves[0])
    with pytest.raises(CapReachedError):
        await tables.command(people, tokens[1], play.move, 1, move)
    await tables.scheduler.make_round()
    await tables.scheduler.stop()
    assert [(await tables.view(one, None)).version for one in (bots, people)] == [1, 1]
    fill(105)
    assert (await tables.view(people, None)).stand_in_after == 60
    assert (await tables.command(people, tokens[1], play.move, 1, move)).version == 2
    assert (await tables.view(bots, None)).version == 2


async def test_at_the_ceiling_a_strong_bot_plays_up_to_a_person(tables, fill, monkeypatch, log):
    async def choose(name, view):
        return name, view.legal_moves[0]

    monkeypatch.setattr(tables.bots, "choose", choose)
    table, _ = await tables.start_game(["human", "champion", "human", "human"], Settings())
    fill(111)
    await tables.scheduler.wake(table)
    assert log.read(table)[-1].data["by"] == "champion"


async def test_the_host_is_told_once_of_each_bound_until_there_has_been_real_room(fill, caplog):
    for percentage in (99, 100, 101, 98, 102, 111, 109, 112, 50, 100):
        fill(percentage)
    said = [message.partition(" (")[0].split()[-1] for message in caplog.messages]
    assert said == ["reached", "tenth", "again", "reached"]
