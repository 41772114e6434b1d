"""Who has the page open, and what follows from that.

In a lobby and at a table without stand-ins, everybody sees who is there. A game outside a
tournament is *attended* from when a player's page connects, and *deserted* when the last one has
gone: its clock stops, and no bot stands in. A game that only scripts play is neither, and runs on.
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
    back: list[TableEvent] = [Returned(one.seat) for one in people if one.away and _shows(table)]
    is_attended = table.attended_at is not None
    if not (people and table.started) or table.fixture or table.game.result or is_attended:
        return back
    if table.deserted_at is None:
        return [*back, Attended()]
    goes_on = table.is_on_one_device or now - table.deserted_at < _SHORT_ABSENCE
    return [*back, Attended(), Resumed() if goes_on else Paused()]


def leaving(table: Table, key: str, now: float, is_last: bool) -> list[TableEvent]:
    gone = [Went(one.seat) for one in table.people_with(key) if not one.away and _shows(table)]
    return [*gone, Deserted(now)] if is_last and _would_run_on(table) else [*gone]


def after_outage(table: Table, awake_since: float) -> list[TableEvent]:
    """A server that is switched off sees nobody leave, so the clock goes back to the last sign."""
    last_sign = max(table.waiting_since, table.attended_at or 0)
    is_long = awake_since - last_sign > _SHORT_ABSENCE
    return [Deserted(last_sign)] if is_long and _would_run_on(table) else []


def after_waiting(table: Table, since: float) -> list[TableEvent]:
    """Gives the clock back what the server has cost it. A tournament's clock is not the table's."""
    if table.fixture or table.clock.due is None:
        return []
    return [Deserted(since), Resumed(), *([] if table.attended_at is None else [Attended()])]


def is_last_to_fall_silent(table: Table) -> bool:
    """Then the game pauses, or stand-ins would play it out in front of open pages."""
    awaited = table.person_at(table.game.turn)
    if awaited is None or table.attended_at is None:
        return False
    return all(person.away or person.key == awaited.key for person in table.people)


def _shows(table: Table) -> bool:
    """Whether being away means having no page open. Elsewhere it means that a bot stands in."""
    is_unhurried = table.settings.patience is None and not table.is_on_one_device
    return not table.started or (is_unhurried and table.game.result is None)


def _would_run_on(table: Table) -> bool:
    is_timed = table.clock.due is not None or table.has_stand_ins
    return table.attended_at is not None and not table.clock.is_paused and is_timed
