import pytest

from keezen.service.table.state import Settings
from tests.databases import sql
from tests.service.halls import Hall

pytestmark = pytest.mark.anyio


async def test_a_list_is_up_to_date_without_reading_any_event(log, time, monkeypatch):
    hall = await Hall(log, time).open(5, venue="wood")
    await hall.ask("set-up", name="Kerst")
    table, _ = await hall.tables.start_game(["human"] * 4, Settings(minutes=1))
    assert await hall.tables.ledger.summaries([table, "other"]) == {table: {"ended": False}}
    time.seconds += 60
    await hall.wake()
    hall.restart()
    monkeypatch.setattr(log, "read", pytest.fail)
    assert await hall.tables.ledger.summaries() == {table: {"ended": True}}
    assert await hall.tournaments.ledger.summaries() == {
        hall.id: {"name": "Kerst", "token": hall.token, "players": 5, "rounds": 1}
    }


@pytest.mark.parametrize("stored", ["NULL", """'{"older": 1}'"""])
async def test_a_missing_or_outdated_summary_is_made_anew_once(
    log, database, time, monkeypatch, stored
):
    hall = await Hall(log, time).open(5, venue="wood")
    before = await hall.tournaments.ledger.summaries()
    sql(database, f"UPDATE streams SET summary = {stored}")
    assert await Hall(log, time).tournaments.ledger.summaries() == before
    monkeypatch.setattr(log, "read", pytest.fail)
    assert await Hall(log, time).tournaments.ledger.summaries() == before
