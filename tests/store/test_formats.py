"""Databases as releases have made them. Add a pair of files for a new format, and change none."""

from contextlib import closing
from pathlib import Path

import pytest

from keezen.season.table import season_table
from keezen.service.club.clubs import Clubs
from keezen.service.replay.replays import Replays
from keezen.service.table import play
from keezen.service.table.tables import Tables
from keezen.service.tournament.tournaments import Tournaments
from keezen.store.backups import restore
from keezen.store.log import EventLog
from keezen.store.schema import REVISION
from keezen.tournament.standings import standings
from tests.databases import released

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("number", range(1, int(REVISION) + 1))
async def test_everything_is_as_it_was_and_play_goes_on(tmp_path, database, number):
    path, shown = released(number, tmp_path)
    if isinstance(database, Path):
        path.rename(database)
    else:
        restore(path, database, lambda *_: None)
    with closing(EventLog(database)) as log:
        # Under today's clock the bell would have rung.
        tables = Tables(log, lambda: shown["made_at"])
        tournaments = Tournaments(tables)
        await check_running(tables, **shown["running"])
        await check_finished(tables, **shown["finished"])
        await check_tournament(tournaments, **shown["tournament"])
        if number > 1:
            await check_club(Clubs(tournaments), **shown["club"])


async def check_running(tables, id, token, version, position, hand):
    view = await tables.view(id, token)
    assert (view.version, str(view.game.position)) == (version, position)
    assert [card.rank for card in view.game.hand] == hand
    move = str(view.game.legal_moves[0])
    assert (await tables.command(id, token, play.move, version, move)).version == version + 1


async def check_finished(tables, id, position, winner):
    game = (await tables.view(id, None)).game
    assert (str(game.position), game.result.winner) == (position, winner)
    replay = await Replays(tables.ledger.log, tables.ledger).read(id)
    assert replay.record.turns[-1].after.position == game.position


async def check_tournament(tournaments, id, token, points):
    state = (await tournaments.as_organiser(id, token)).state
    assert {state.players[line.player].name: line.points for line in standings(state)} == points


async def check_club(clubs, id, token, totals):
    stream = await clubs.as_organiser(id, token)
    book, season = await clubs.history(stream, stream.state.evenings), stream.state.seasons[0]
    lines = season_table(book.club, season, book.results(season, public=True)).lines
    assert {book.club.members[line.member].name: line.total for line in lines} == totals
