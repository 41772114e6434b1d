"""A table that its host has opened to everyone: who may join it, and when it starts by itself."""

from keezen.refusal import RefusalError
from keezen.service.table import lobby
from keezen.service.table.company_events import Listed, Unlisted
from keezen.service.table.events import PatienceSet, TableEvent, Went
from keezen.service.table.state import Person, Settings, Table

WAIT = 60
LONGEST_WAIT = 3 * WAIT
# Time for a page to load or reconnect, and for its reader to see who else is there.
SETTLING = 10


def open_to_all(table: Table, person: Person, now: float) -> list[TableEvent]:
    _require_host(table, person)
    if table.listing:
        return []
    if not lobby.free_seats(table):
        raise RefusalError("too-late", "table-full")
    return [Listed(now + WAIT)]


def close(table: Table, person: Person) -> list[TableEvent]:
    """Whoever has sat down meanwhile stays."""
    _require_host(table, person)
    return withdrawn(table)


def withdrawn(table: Table) -> list[TableEvent]:
    return [Unlisted()] if table.listing else []


def wait_longer(table: Table, person: Person, now: float) -> list[TableEvent]:
    _require_host(table, person)
    start = starts_at(table)
    if start is None or not lobby.free_seats(table):
        return []
    return [Listed(min(start + WAIT, now + LONGEST_WAIT))]


def join(table: Table, key: str, name: str) -> list[TableEvent]:
    """The newcomer is away until their page arrives, in case the answer never reaches them."""
    if table.listing is None or not lobby.free_seats(table):
        raise RefusalError("too-late", "open-table-gone")
    [seated] = lobby.sit(table, key, name, None)
    # Friends can ring somebody who does not move. A stranger would hold the game up for good.
    stand_ins = [PatienceSet(Settings().patience)] if table.settings.patience is None else []
    return [seated, Went(seated.person.seat), *stand_ins]


def starts_at(table: Table) -> float | None:
    if table.listing is None:
        return None
    settled = max(table.listing.since, table.last_seated_at) + SETTLING
    return max(settled, table.listing.until) if lobby.free_seats(table) else settled


def after_the_wait(table: Table, now: float, awake_since: float) -> list[TableEvent]:
    assert table.listing
    present = [person for person in table.people if not person.away]
    if awake_since > table.listing.since:
        # A server that was down saw nobody leave. Pages that are still open arrive again.
        return [*(Went(person.seat) for person in present), Listed(now + SETTLING)]
    return lobby.started() if present else [Unlisted()]


def _require_host(table: Table, person: Person) -> None:
    lobby.require_gathering(table)
    lobby.require_host(table, person)
