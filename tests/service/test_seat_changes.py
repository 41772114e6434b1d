"""Latecomers, and seats that move to another phone."""

import pytest

from keezen.refusal import RefusalError
from keezen.service.table import lobby, play, seat_changes
from keezen.service.table.state import Settings
from tests.service.pages import opened
from tests.staging import my_turn_with, stage, token_of

pytestmark = pytest.mark.anyio

HOST, GUEST = token_of(0), token_of(1)


@pytest.fixture
def table(database):
    return stage(database, my_turn_with("5"), ("Ans", "Bert"), patience=60)[0]


async def test_a_latecomer_sees_a_bots_hand_only_once_the_host_agrees(tables, table):
    token = await tables.knock(table, None, "Cor", 2)
    async with opened(tables, table, token) as view:
        assert (view.knocked_for, view.game.hand, view.seats[2].knocker) == (2, (), "Cor")
    with pytest.raises(RefusalError, match="not-host"):
        await tables.command(table, GUEST, seat_changes.answer, 2, "Cor", True)
    for name in ("Dien", "Cor", "Cor"):
        view = await tables.command(table, HOST, seat_changes.answer, 2, name, True)
        assert (view.seats[2].bot is None) == (name == "Cor")
    view = await tables.view(table, token)
    assert (view.seats[2].name, len(view.game.hand)) == ("Cor", view.game.hand_sizes[2])


async def test_a_latecomer_who_is_declined_is_told_and_the_seat_stays_open(tables, table):
    token = await tables.knock(table, None, "Cor", 2)
    await tables.command(table, HOST, seat_changes.answer, 2, "Cor", False)
    async with opened(tables, table, token) as view:
        assert (view.dismissed, view.knocked_for, view.seats[2].is_open) == ("declined", None, True)


@pytest.mark.parametrize(
    ("token", "name", "seat", "reason"),
    [
        (None, "Dien", 1, "seat-taken"),
        (None, "Dien", 2, "seat-taken"),
        (None, "bert", 3, "name-at-table"),
        (None, "Cor", 3, "name-at-table"),
        (GUEST, "Dien", 3, "has-seat"),
    ],
)
async def test_knocking_is_refused_with_a_reason(tables, table, token, name, seat, reason):
    await tables.knock(table, None, "Cor", 2)
    with pytest.raises(RefusalError, match=reason):
        await tables.knock(table, token, name, seat)


async def test_a_host_whose_phone_died_gets_the_seat_back_through_a_guest(tables, table, time):
    time.seconds += (await tables.view(table, None)).stand_in_after
    token = await tables.knock(table, None, "Ans", 0)
    await tables.command(table, GUEST, seat_changes.answer, 0, "Ans", True)
    assert (await tables.view(table, token)).seats[0].host
    with pytest.raises(RefusalError, match="wrong-token"):
        await tables.view(table, HOST)


async def test_a_seat_moves_when_its_newest_link_is_opened_and_not_before(tables, table):
    first, second = [await tables.offer_seat(table, HOST, 0) for _ in range(2)]
    async with opened(tables, table, first) as view:
        assert view.game.seat is None
    hand = (await tables.view(table, HOST)).game.hand
    async with opened(tables, table, second) as new, opened(tables, table, HOST) as old:
        assert (new.game.hand, new.may_host) == (hand, True)
        assert (old.game.hand, old.dismissed) == ((), "moved")
    with pytest.raises(RefusalError, match="wrong-token"):
        await tables.command(table, HOST, play.move, new.version, str(new.game.legal_moves[0]))


async def test_one_player_leaves_a_shared_tablet_with_both_their_seats(tables):
    table, tablet = await tables.start_together(["Ans", "Bert", "Cor", "Bert"], Settings())
    async with opened(tables, table, await tables.offer_seat(table, tablet, 3)) as phone:
        assert (phone.mine, (await tables.view(table, tablet)).mine) == ((1, 3), (0, 2))


async def test_without_stand_ins_a_dead_phones_two_seats_go_back_to_their_player(tables):
    table, jan = await tables.gather("Jan", Settings(minutes=None, patience=None))
    els = await tables.sit(table, None, "Els", 1)
    await tables.command(table, jan, lobby.share_device, "Jan", 2)
    await tables.command(table, jan, lobby.start)
    for _ in range(2):
        async with opened(tables, table, jan) as view:
            assert not view.seats[0].is_open
    new = await tables.knock(table, None, "Jan", 2)
    await tables.command(table, els, seat_changes.answer, 2, "Jan", True)
    assert (await tables.view(table, new)).mine == (0, 2)
