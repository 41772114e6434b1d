"""Who has the page open, and what follows from that.

In a lobby, everybody sees who is there. A game outside a tournament is *attended* from when a
player's page connects, and *deserted* when the last one has gone: its clock stops, and no bot
stands in. A game that only scripts play is neither, and runs on.
"""

from keezen.service.table.events import (
    Attended,
    Deserted,
    Paused,
    Resumed,
    Returned,
    TableEvent,
    Went,
)
from keezen.service.table.state import Table

# After a reload or a tunnel the game goes on by itself. After longer, the others may not be back.
_SHORT_ABSENCE = 60


def arriving(table: Table, key: str, now: float) -> list[TableEvent]:
    people = table.people_with(key)
    if not table.started:
        return [Returned(person.seat) for person in people if person.away]
    if not people or table.fixture or table.game.result or table.attended_at is not None:
        return []
    if table.deserted_at is None:
        return [Attended()]
    goes_on = table.is_on_one_device or now - table.deserted_at < _SHORT_ABSENCE
    return [Attended(), Resumed() if goes_on else Paused()]


def leaving(table: Table, key: str, now: float, is_last: bool) -> list[TableEvent]:
    if not table.started:
        return [Went(person.seat) for person in table.people_with(key) if not person.away]
    return [Deserted(now)] if is_last and _would_run_on(table) else []


def after_outage(table: Table, awake_since: float) -> list[TableEvent]:
    """A server that is switched off sees nobody leave, so the clock goes back to the last sign."""
    last_sign = max(table.waiting_since, table.attended_at or 0)
    is_long = awake_since - last_sign > _SHORT_ABSENCE
    return [Deserted(last_sign)] if is_long and _would_run_on(table) else []


def is_last_to_fall_silent(table: Table) -> bool:
    """Then the game pauses, or stand-ins would play it out in front of open pages."""
    awaited = table.person_at(table.game.turn)
    if awaited is None or table.attended_at is None:
        return False
    return all(person.away or person.key == awaited.key for person in table.people)


def _would_run_on(table: Table) -> bool:
    is_timed = table.clock.due is not None or table.has_stand_ins
    return table.attended_at is not None and not table.clock.is_paused and is_timed
