"""While the standings are secret, only the organiser's views depend on a confirmed result."""

from dataclasses import fields, is_dataclass

import pytest

from keezen.events import after
from keezen.refusal import RefusalError
from keezen.season.state import Club
from keezen.service.keys import key_of
from keezen.service.replay.replays import Replays
from keezen.service.streams import Stream
from keezen.service.tournament.views.beamer import BeamerView
from keezen.service.tournament.views.player import phone_view
from keezen.service.views import Asked, View
from keezen.tournament.evening import Locked, SecrecySwitched
from keezen.tournament.players import PhoneLinked
from keezen.tournament.prizes import PrizeGivingSwitched
from keezen.tournament.results import ResultEntered
from keezen.tournament.state import Player, Round, Tournament
from tests.service.halls import Hall
from tests.tournament.evenings import drafted, evening, seated

PHONES = {number: f"phone {number}" for number in range(1, 10)}


def played(format, home):
    tournament = evening(9, format=format)
    for number in (1, 2):
        tournament = seated(tournament)
        tables = range(1, len(tournament.current.reports) + 1)
        tournament = after(tournament, *(ResultEntered(number, n, home) for n in tables))
    links = (PhoneLinked(number, key_of(token)) for number, token in PHONES.items())
    return after(tournament, *links, Locked("the organiser's token"))


def public_views(tournament):
    stream = Stream("id", "CODE", 1, tournament)
    return [BeamerView(stream, {})] + [
        phone_view(stream, token, Asked(view, me=me, table=table), {})
        for token in (None, *PHONES.values())
        for view in ("me", "standings", "boards")
        for me, table in ((0, 0), (3, 0), (0, 1))
    ]


def everything_in(value):
    yield value
    if isinstance(value, View):
        value = vars(value)
    elif is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict | list | tuple | set):
        for item in value.items() if isinstance(value, dict) else value:
            yield from everything_in(item)


@pytest.mark.parametrize("format", ["individual", "pairs"])
def test_phones_and_the_beamer_get_the_same_whatever_the_results(format):
    one, other = played(format, (4, 3, 2, 1)), played(format, (0, 1, 0, 3))
    assert public_views(one) != public_views(other)
    one, other = (after(each, SecrecySwitched(True)) for each in (one, other))
    assert public_views(one) == public_views(other)
    if format == "individual":
        assert public_views(drafted(one, "real")) == public_views(drafted(other, "real"))
    one, other = (after(each, PrizeGivingSwitched(True)) for each in (one, other))
    assert public_views(one) != public_views(other)


def test_a_public_view_holds_no_state_and_no_key():
    tournament = played("individual", (4, 3, 2, 1))
    keys = {tournament.token, *tournament.by_key}
    for value in everything_in(public_views(tournament)):
        assert not isinstance(value, Stream | Tournament | Round | Player | Club)
        assert not (isinstance(value, str) and value in keys)


@pytest.mark.anyio
async def test_a_finished_online_table_is_sealed_until_the_prize_giving(log, time):
    hall = await Hall(log, time).open(4)
    replays, table, seat = Replays(log, hall.tables.ledger), hall.table(), await hall.link(0)

    async def who_sees():
        views = [await hall.tables.view(table, token) for token in (seat, None)]
        for view in views:
            assert view.secret == (view.game.result is None) == (not view.recent)
        return [not view.secret for view in views]

    await hall.ask("hide-standings", on=True)
    await hall.ask("start", number=1)
    await hall.move()
    assert not (await hall.tables.view(table, None)).secret
    await hall.ask("ring", number=1)
    await hall.wake()
    assert await who_sees() == [True, False]
    boards = await hall.tournaments.online.boards(await hall.tournaments.ledger.read(hall.id))
    assert (boards[1].secret, {*sum(boards[1].pawns, ())}) == (True, {-1})
    with pytest.raises(RefusalError, match="result-hidden"):
        await replays.read(table)
    await hall.tournaments.draw(hall.id, hall.token, method="real")
    assert await who_sees() == [False, False]
    await hall.tournaments.draw(hall.id, hall.token, method="cards", publish=True)
    assert await who_sees() == [False, False]
    await hall.ask("close", on=True)
    assert await who_sees() == [True, True]
    assert (await replays.read(table)).record.turns
