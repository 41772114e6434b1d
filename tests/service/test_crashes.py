"""Work that spans streams or files, cut short at each of its steps."""

import pytest

from keezen.refusal import RefusalError
from keezen.service.club import commands
from keezen.service.club.clubs import Clubs
from keezen.service.club.line_up import LineUp
from keezen.service.tournament.copies import Copies
from keezen.service.tournament.tournaments import Tournaments
from keezen.store.log import EventLog
from tests.databases import on_sqlite, stored_ids
from tests.service.halls import Hall, until

pytestmark = pytest.mark.anyio

SEASON = {"name": "Winter", "counting": "sum", "best": 0, "minimum": 0}
FOUR = LineUp(list("ABCD"), ())


class KilledError(Exception):
    pass


def kill(*_):
    raise KilledError


@on_sqlite
@pytest.mark.parametrize("step", [(Copies, "erase"), (EventLog, "delete")], ids=lambda s: s[1])
async def test_a_deletion_is_finished_by_the_next_server_unasked(
    start, log, time, monkeypatch, step
):
    hall = await Hall(log, time).open(4)
    folder = hall.tournaments.copies.folder
    assert list(folder.iterdir())
    with monkeypatch.context() as patch:
        patch.setattr(*step, kill)
        with pytest.raises(KilledError):
            await hall.tournaments.delete(hall.id)
    await start()
    await until(lambda: not stored_ids(log, "tournament"))
    assert (list(folder.iterdir()), stored_ids(log, "table")) == ([], [])


async def test_a_half_deleted_tournament_is_in_no_list_and_takes_no_change(log, time, monkeypatch):
    hall = await Hall(log, time).open(4)
    with monkeypatch.context() as patch:
        patch.setattr(EventLog, "delete", kill)
        with pytest.raises(KilledError):
            await hall.tournaments.delete(hall.id)
    hall.restart()
    assert await hall.tournaments.ledger.summaries() == {}
    with pytest.raises(RefusalError, match="no-tournament"):
        await hall.ask("announce", text="Koffie")


async def test_a_clubs_deletion_goes_on_with_the_evenings_that_are_left(log, time, monkeypatch):
    clubs = Clubs(Hall(log, time).tournaments)
    club = await clubs.found(commands.founding("De Pion", SEASON))
    for number in (1, 2):
        await clubs.open_evening(club.id, club.state.token, number, "Avond", FOUR)
    with monkeypatch.context() as patch:
        patch.setattr(EventLog, "delete", kill)
        with pytest.raises(KilledError):
            await clubs.delete(club.id, club.state.token, with_evenings=True)
    again = Clubs(Hall(log, time).tournaments)
    await again.scheduler.start()
    await until(lambda: not stored_ids(log, "club"))
    await again.scheduler.stop()
    assert stored_ids(log, "tournament") == []


@pytest.mark.parametrize("club_goes_too", [False, True])
@pytest.mark.parametrize("step", [(Tournaments, "delete"), (EventLog, "delete")], ids=["1", "2"])
async def test_a_removed_evenings_tournament_is_deleted_after_a_crash(
    log, time, monkeypatch, step, club_goes_too
):
    clubs = Clubs(Hall(log, time).tournaments)
    club = await clubs.found(commands.founding("De Pion", SEASON))
    _, kept = [await clubs.open_evening(club.id, club.state.token, n, "A", FOUR) for n in (1, 2)]
    with monkeypatch.context() as patch:
        patch.setattr(*step, kill)
        with pytest.raises(KilledError):
            await clubs.remove_evening(club.id, club.state.token, 1)
    again = Clubs(Hall(log, time).tournaments)
    assert [one.number for one in (await again.ledger.read(club.id)).state.evenings] == [2]
    if club_goes_too:
        await again.delete(club.id, club.state.token, with_evenings=False)
    await again.scheduler.start()
    await until(lambda: not log.pending("club", time()))
    await again.scheduler.stop()
    assert stored_ids(log, "tournament") == [kept.id]


async def test_a_club_evening_is_one_write_and_a_refused_one_leaves_nothing(log, time, monkeypatch):
    clubs, writes = Clubs(Hall(log, time).tournaments), []
    club, append_all = await clubs.found(commands.founding("De Pion", SEASON)), log.append_all
    monkeypatch.setattr(log, "append_all", lambda all_: writes.append(all_) or append_all(all_))
    opened = await clubs.open_evening(club.id, club.state.token, 1, "Avond", FOUR)
    with pytest.raises(RefusalError, match="other-evening"):
        await clubs.open_evening(club.id, club.state.token, 1, "Avond", FOUR)
    assert [{append.stream for append in write} for write in writes] == [{club.id, opened.id}]


@on_sqlite
async def test_a_copy_that_was_cut_short_is_written_at_the_next_step(log, time, monkeypatch):
    hall = await Hall(log, time).open(4, venue="wood")
    with monkeypatch.context() as patch:
        patch.setattr(Copies, "_write", kill)
        with pytest.raises(KilledError):
            await hall.ask("decide", number=1, table=1, home=[1, 2, 3, 0])
    hall.restart()
    await hall.ask("announce", text="Koffie")
    assert len(list(hall.tournaments.copies.folder.glob("*-1.keezen"))) == 1
