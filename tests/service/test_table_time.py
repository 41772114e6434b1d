"""The bell, the pause, the bots' pace and the stand-in."""

import pytest

from keezen import IllegalMove
from keezen.refusal import RefusalError
from keezen.service.table import play
from keezen.service.table.state import Settings
from keezen.service.table.tables import Tables
from tests.staging import my_turn_with, stage, token_of

pytestmark = pytest.mark.anyio

PEOPLE = ["human"] * 4
ALONE = ["greedy", "human", "greedy", "greedy"]


async def move(tables, table, token):
    view = await tables.view(table, token)
    return await tables.command(
        table, token, play.move, view.version, str(view.game.legal_moves[0])
    )


async def test_a_move_counts_until_the_bell_and_not_from_it_on(tables, time):
    table, tokens = await tables.start_game(PEOPLE, Settings(patience=None))
    time.seconds += 45 * 60 - 0.5
    view = await move(tables, table, tokens[1])
    assert (view.seconds_left, view.game.turn) == (0.5, 2)
    time.seconds += 0.5
    with pytest.raises(IllegalMove) as caught:
        await tables.command(table, tokens[2], play.move, view.version, "fold")
    after = await tables.view(table, None)
    assert caught.value.rule == "end"
    assert (after.game.position, after.game.result.winner) == (view.game.position, None)


async def test_a_card_thrown_before_the_bell_is_not_walked_after_it(tables, time, database):
    table, game = stage(database, my_turn_with("5"), match=True)
    view = await tables.view(table, token_of(0))
    five = game.card_of(next(card.rank for card in game.hands[0] if card.rank == "5"))
    view = await tables.command(table, token_of(0), play.throw, view.version, five)
    time.seconds += view.seconds_left + 0.001
    with pytest.raises(IllegalMove, match="over"):
        await tables.command(
            table, token_of(0), play.move, view.version, str(view.game.legal_moves[0])
        )
    assert (await tables.view(table, None)).game.position == game.position


async def test_a_bot_waits_for_its_pace(tables, time):
    table, tokens = await tables.start_game(ALONE, Settings(pace=2))
    await move(tables, table, tokens[1])
    time.seconds += 1.9
    assert (await tables.view(table, None)).game.turn == 2
    time.seconds += 0.1
    assert (await tables.view(table, None)).game.turn == 3


async def test_a_pause_stops_the_clock_and_the_bots(tables, time):
    table, tokens = await tables.start_game(ALONE, Settings(pace=2))
    await move(tables, table, tokens[1])
    await tables.command(table, tokens[1], play.set_paused, True)
    time.seconds += 10_000
    view = await tables.command(table, tokens[1], play.set_paused, False)
    assert (view.seconds_left, view.game.turn) == (45 * 60, 2)


async def test_nothing_is_played_during_a_pause(tables):
    table, tokens = await tables.start_game(ALONE, Settings())
    await tables.command(table, tokens[1], play.set_paused, True)
    with pytest.raises(RefusalError, match="paused"):
        await move(tables, table, tokens[1])


async def test_someone_alone_may_drop_the_clock_and_is_waited_for(tables, time):
    table, tokens = await tables.start_game(ALONE, Settings())
    await tables.command(table, tokens[1], play.remove_clock)
    time.seconds += 1e6
    view = await tables.view(table, None)
    assert (view.seconds_left, view.stand_in_after, view.game.turn) == (None, None, 1)


async def test_in_company_anybody_may_pause_and_anybody_may_go_on(tables, time):
    table, tokens = await tables.start_game(PEOPLE, Settings())
    assert (await tables.command(table, tokens[3], play.set_paused, True)).paused_by == 3
    time.seconds += 3 * 24 * 3600
    view = await tables.command(table, tokens[0], play.set_paused, False)
    assert (view.seconds_left, view.stand_in_after, view.version) == (45 * 60, 60, 1)


async def test_without_a_clock_and_stand_ins_a_company_may_take_days(tables, time):
    table, tokens = await tables.start_game(PEOPLE, Settings())
    await tables.command(table, tokens[2], play.remove_clock)
    await tables.command(table, tokens[2], play.set_stand_in, False)
    time.seconds += 3 * 24 * 3600
    assert (await move(tables, table, tokens[1])).version == 2


async def test_tapping_gives_one_extension_a_turn(tables, time):
    table, tokens = await tables.start_game(PEOPLE, Settings())
    left = []
    for _ in range(2):
        time.seconds += 50
        left.append((await tables.command(table, tokens[1], play.come_back)).stand_in_after)
    await move(tables, table, tokens[1])
    time.seconds += 50
    left.append((await tables.command(table, tokens[2], play.come_back)).stand_in_after)
    assert left == [60, 10, 60]


@pytest.mark.parametrize("throws_first", [True, False])
async def test_a_throw_and_an_extension_do_not_give_three_times_the_time(
    tables, database, throws_first
):
    table, game = stage(database, my_turn_with("5"), ("A", "B"), match=True, patience=60)
    five = next(card for card in game.hands[0] if card.rank == "5")
    version = (await tables.view(table, None)).version
    commands = [(play.come_back,), (play.throw, version, five)]
    for command in commands[:: -1 if throws_first else 1]:
        view = await tables.command(table, token_of(0), *command)
    assert (view.stand_in_after, view.may_extend) == (20, False)


async def test_a_bot_stands_in_for_someone_silent_until_they_are_back(tables, time):
    table, tokens = await tables.start_game(PEOPLE, Settings())
    time.seconds += 59
    assert (await tables.view(table, None)).stand_in_after == 1
    time.seconds += 1
    view = await tables.view(table, None)
    assert (view.game.turn, view.seats[1].away, view.recent[-1].stand_in) == (2, True, True)
    while view.game.turn != 1:
        view = await move(tables, table, tokens[view.game.turn])
    assert view.stand_in_after == 3
    view = await tables.command(table, tokens[1], play.come_back)
    assert (view.stand_in_after, view.seats[1].away) == (60, False)


async def test_a_stand_in_walks_the_card_that_was_thrown(tables, time, database):
    table, game = stage(database, my_turn_with("5", "9"), ("A", "B"), match=True, patience=60)
    five = next(card for card in game.hands[0] if card.rank == "5")
    await tables.command(
        table, token_of(0), play.throw, (await tables.view(table, None)).version, five
    )
    time.seconds += 60
    assert (await tables.view(table, None)).seats[0].stood_in == 1
    played = [one for one in await tables.history(table, None) if one.stand_in]
    assert [one.cards for one in played] == [(five,)]


async def test_after_a_restart_the_clock_has_run_but_nobody_was_silent(tables, log, time):
    table, _ = await tables.start_game(PEOPLE, Settings())
    time.seconds += 600
    view = await Tables(log, time).view(table, None)
    assert (view.seconds_left, view.stand_in_after, view.version) == (35 * 60, 60, 1)
