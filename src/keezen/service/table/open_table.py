"""What everybody may know of an open table. It is stored in the table's summary."""

from dataclasses import dataclass

from keezen.service.keys import key_of
from keezen.service.table import listing, lobby
from keezen.service.table.state import Table

IN_SUMMARY = "open"


@dataclass(frozen=True)
class OpenTable:
    host: str
    free_seats: int
    is_attended: bool
    match: bool
    minutes: float | None
    starts_at: float

    @classmethod
    def of(cls, table: Table) -> "OpenTable | None":
        starts_at = listing.starts_at(table)
        if starts_at is None or not table.people:
            return None
        return cls(
            host=table.people[0].name,
            free_seats=len(lobby.free_seats(table)),
            is_attended=not all(person.away for person in table.people),
            match=table.settings.match,
            minutes=table.settings.minutes,
            starts_at=starts_at,
        )


def ticket_for(table_id: str) -> str:
    """The list shows this in place of the id, which would still let people in after closing."""
    return key_of(f"open table {table_id}")[:16]
