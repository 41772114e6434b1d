"""What online tables do when the organiser has to step in."""

import pytest

from keezen.refusal import RefusalError
from keezen.service.table import play
from keezen.service.tournament import commands, mishaps
from keezen.tournament.standings import standings
from keezen.tournament.substitutes import Substituted
from tests.service.halls import Hall

pytestmark = pytest.mark.anyio


@pytest.fixture
def hall(log, time):
    return Hall(log, time)


async def test_a_substitute_takes_over_the_hand_and_the_one_who_left_loses_it(hall):
    await hall.open()
    await hall.ask("start", number=1)
    await hall.move()
    old, seating = await hall.link(2), (await hall.state()).current.seating
    hand = (await hall.tables.view(hall.table(), old)).game.hand
    change = Substituted(1, seating.tables[0][2], seating.jokers[0])
    await hall.tournaments.command(hall.id, mishaps.substitute, hall.token, change)
    view = await hall.tables.view(hall.table(), f"link of {change.into}.0")
    assert (view.game.seat, view.game.hand, view.seats[2].name) == (2, hand, f"P{change.into}")
    with pytest.raises(RefusalError, match="wrong-token"):
        await hall.tables.view(hall.table(), old)


@pytest.mark.parametrize("mending", [["reset"], ["take-back", "publish"]])
async def test_a_false_start_is_dropped_and_the_game_is_dealt_anew(hall, mending):
    await hall.open()
    await hall.ask("start", number=1)
    await hall.move()
    false_start = hall.table()
    for kind in mending:
        await hall.ask(kind, **({} if kind == "publish" else {"number": 1}))
    hall.attempt = 1
    await hall.wake()
    assert (await hall.tables.view(false_start, None)).closed
    assert not (await hall.tables.view(hall.table(), None)).started
    await hall.ask("start", number=1)
    assert len((await hall.tables.view(hall.table(), await hall.link(1))).game.hand) == 5
    assert "hand-in" not in hall.kinds()


async def test_a_table_is_not_dealt_after_a_forfeit(hall):
    await hall.open(4, format="pairs")
    await hall.ask("forfeit", number=1, table=1, seat=0)
    await hall.ask("start", number=1)
    await hall.wake()
    views = [await hall.tables.view(hall.table(table), None) for table in (1, 2)]
    assert [view.started for view in views] == [False, True]


async def test_somebody_for_whom_a_bot_took_every_turn_has_missed_the_round(hall, time):
    await hall.open(4, patience=5)
    await hall.ask("start", number=1)
    for seat in (0, 2, 3):
        await hall.tables.command(hall.table(), await hall.link(seat), play.come_back)
    while not (await hall.tables.ledger.read(hall.table())).state.stood_in[1]:
        time.seconds += 6
        await hall.wake()
    await hall.ask("ring", number=1)
    await hall.wake()
    state = await hall.state()
    missed = [line.player for line in standings(state) if not line.took_part]
    assert missed == [state.current.seating.tables[0][1]]


async def test_a_pair_that_signs_itself_up_gets_a_link_for_each(hall):
    await hall.open(4, format="pairs")
    await hall.ask("open-sign-up", on=True)
    pair = commands.Entrant("", ("Ans", "Bert"))
    await hall.tournaments.command(hall.id, commands.sign_up, "Ans", pair, namesake=False)
    await hall.tournaments.command(hall.id, commands.link_partner, "Ans", "Bert")
    assert len(set((await hall.state()).players[5].keys) - {None}) == 2
    with pytest.raises(RefusalError, match="partner-linked"):
        await hall.tournaments.command(hall.id, commands.link_partner, "Ans", "A third")


async def test_entering_real_cards_writes_no_copy(hall, monkeypatch):
    await hall.open(8, venue="wood")
    await hall.tournaments.draw(hall.id, hall.token, method="real")
    monkeypatch.setattr("keezen.service.tournament.archive.write", pytest.fail)
    for index in range(8):
        await hall.ask("enter-card", player=index + 1, table=index // 4 + 1, seat=index % 4)
    assert None not in (await hall.state()).draft.seats
