"""A tournament and its online tables. Each test wakes them by hand, as their timers would."""

import pytest

from keezen import IllegalMove
from keezen.refusal import RefusalError
from keezen.service.table import play
from keezen.service.tournament import archive, commands
from keezen.store.errors import StoreError
from keezen.tournament.standings import standings
from tests.service.halls import Hall

pytestmark = pytest.mark.anyio


@pytest.fixture
def hall(log, time):
    return Hall(log, time)


@pytest.mark.parametrize("format", ["individual", "pairs"])
async def test_each_link_opens_its_own_seat_and_hearts_deals(hall, format):
    await hall.open(format=format)
    assert not (await hall.tables.view(hall.table(), None)).started
    await hall.ask("start", number=1)
    views = [await hall.tables.view(hall.table(), await hall.link(seat)) for seat in range(4)]
    assert [view.game.seat for view in views] == [0, 1, 2, 3]
    assert (views[0].game.dealer, views[0].settings.match) == (0, True)
    with pytest.raises(RefusalError, match="wrong-token"):
        await hall.tables.view(hall.table(), await hall.link(0, table=2))


async def test_a_pause_holds_at_once_and_tables_keep_the_rounds_time(hall, time):
    await hall.open(patience=3600)
    await hall.ask("start", number=1)
    time.seconds += 1
    await hall.move()
    await hall.ask("pause", number=1)
    with pytest.raises(RefusalError, match="paused"):
        await hall.move()
    time.seconds += 10_000
    await hall.ask("add-time", number=1, minutes=1)
    await hall.ask("start", number=1)
    assert (await hall.move()).seconds_left == (await hall.move(2)).seconds_left == 46 * 60 - 1


async def test_time_added_just_before_a_crash_still_counts(hall, time):
    await hall.open(minutes=1)
    await hall.ask("start", number=1)
    await hall.wake()
    await hall.ask("add-time", number=1, minutes=5)
    hall.restart()
    time.seconds += 120
    assert (await hall.move()).seconds_left == 240


@pytest.mark.parametrize("by_hand", [False, True])
async def test_at_the_bell_all_tables_stop_and_hand_in(hall, time, by_hand):
    await hall.open()
    await hall.ask("start", number=1)
    view = await hall.move()
    time.seconds += 1 if by_hand else 45 * 60
    if by_hand:
        await hall.ask("ring", number=1)
    with pytest.raises(IllegalMove, match="over"):
        await hall.tables.command(view.id, await hall.link(2), play.move, view.version, "fold")
    await hall.wake()
    assert (await hall.state()).current.missing == []
    assert hall.log.pending("table") == hall.log.pending("tournament") == {}


@pytest.mark.parametrize("failing", ["hand-in", "handed-in"])
async def test_a_win_reaches_the_standings_once_across_a_crash(hall, log, monkeypatch, failing):
    await hall.open()
    await hall.ask("start", number=1)
    while not (result := (await hall.move()).game.result):
        continue
    append_all = log.append_all

    def crash(appends):
        if appends[0].new[0].kind == failing:
            raise StoreError("crash")
        append_all(appends)

    with monkeypatch.context() as patch:
        patch.setattr(log, "append_all", crash)
        with pytest.raises(StoreError):
            await hall.wake()
    hall.restart()
    await hall.wake()
    state = await hall.state()
    assert hall.kinds().count("hand-in") == 1
    assert hall.table() not in log.pending("table")
    first = state.current.seating.tables[0][result.first]
    won = result.winner == ("red", "black")[result.first % 2]
    assert {line.player: line.points for line in standings(state)}[first] == 30 + 10 * won


async def test_a_bot_stands_in_and_the_result_says_so(hall, time):
    await hall.open(4)
    await hall.ask("start", number=1)
    await hall.wake()
    time.seconds += 3
    await hall.wake()
    await hall.move()
    await hall.ask("ring", number=1)
    await hall.wake()
    assert (await hall.state()).current.reports[0].stood_in == (0, 1, 0, 0)


async def test_the_stand_in_is_the_organisers_choice(hall, time, monkeypatch):
    asked, loads = [], []

    async def choose(name, view):
        asked.append(name)
        return "greedy", view.legal_moves[0]

    monkeypatch.setattr(hall.tables.bots, "get_ready", lambda: loads.append(True))
    await hall.open(4, stand_in="champion")
    assert loads, "it is loaded before the round's clock runs"
    monkeypatch.setattr(hall.tables.bots, "choose", choose)
    await hall.ask("start", number=1)
    await hall.wake()
    time.seconds += 3
    await hall.wake()
    assert asked == ["champion"]
    [played] = [event.data for event in hall.log.read(hall.table()) if event.kind == "played"]
    assert (played["by"], played["stand_in"]) == ("greedy", True)


async def test_a_new_link_ends_the_old_one_in_the_middle_of_a_game(hall):
    await hall.open()
    await hall.ask("start", number=1)
    old, player = await hall.link(1), (await hall.state()).current.seating.tables[0][1]
    hand = (await hall.tables.view(hall.table(), old)).game.hand
    await hall.tournaments.command(hall.id, commands.link_anew, hall.token, {(player, 0): "new"})
    assert (await hall.tables.view(hall.table(), "new")).game.hand == hand
    with pytest.raises(RefusalError, match="wrong-token"):
        await hall.tables.view(hall.table(), old)


async def test_the_organisers_own_result_stands(hall):
    await hall.open(4)
    await hall.ask("start", number=1)
    await hall.ask("decide", number=1, table=1, home=[1, 2, 3, 0])
    await hall.ask("ring", number=1)
    await hall.wake()
    assert (await hall.state()).current.reports[0].result.home == (1, 2, 3, 0)


async def test_a_table_that_goes_over_to_wood_stops_and_hands_in_nothing(hall):
    await hall.open()
    await hall.ask("start", number=1)
    await hall.move()
    await hall.ask("place", number=1, table=1, online=False)
    await hall.wake()
    assert (await hall.tables.view(hall.table(), None)).closed
    assert "hand-in" not in hall.kinds()
    with pytest.raises(RefusalError, match="online-too-late"):
        await hall.ask("place", number=1, table=1, online=True)


async def test_a_round_that_is_being_played_online_is_not_left_behind(hall):
    await hall.open()
    await hall.ask("start", number=1)
    with pytest.raises(RefusalError, match="still-playing"):
        await hall.tournaments.draw(hall.id, hall.token, publish=True)


async def test_in_a_mixed_evening_the_table_of_someone_at_home_is_online(hall):
    await hall.open(12, venue="mixed")
    at_home = (await hall.state()).current.seating.tables[2][1]
    await hall.ask("take-back", number=1)
    await hall.ask("play-remotely", player=at_home, on=True)
    await hall.ask("place", number=1, table=1, online=True)
    await hall.ask("publish")
    assert (await hall.state()).current.online == {1, 3}


async def test_a_file_saved_during_a_round_invents_no_games(hall, log):
    await hall.open()
    await hall.ask("start", number=1)
    copy = await hall.tournaments.open_file(archive.write(log.read(hall.id)))
    assert (copy.state.current.online, copy.state.current.missing) == (frozenset(), [1, 2])


async def test_a_new_link_gives_its_player_a_whole_turn_to_open_it(hall, time):
    await hall.open()
    await hall.ask("start", number=1)
    await hall.tables.command(hall.table(), await hall.link(1), play.come_back)
    time.seconds += 50
    player = (await hall.state()).current.seating.tables[0][1]
    await hall.tournaments.command(hall.id, commands.link_anew, hall.token, {(player, 0): "new"})
    assert (await hall.tables.view(hall.table(), "new")).stand_in_after == 60
