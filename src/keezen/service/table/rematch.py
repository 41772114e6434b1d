"""Playing again with the same company, and the score over those games."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.rules.board import SEATS, Team, team_of
from keezen.service.table import lobby
from keezen.service.table.company_events import Continued, Joined
from keezen.service.table.events import Opened, TableEvent
from keezen.service.table.state import Person, Series, Table

_TABLES_KEPT = 20


def opening(table_id: str, table: Table, asker: Person, bot: str | None = None) -> list[TableEvent]:
    """The next table, with the same seats and keys. Who asks is its host.

    `bot` is another level for its bots.
    """
    if table.fixture:
        raise RefusalError("forbidden", "hosted")
    if table.game.result is None:
        raise RefusalError("stale", "not-over")
    if bot and not table.is_on_one_device:
        raise RefusalError("forbidden", "not-alone")
    settings = replace(table.settings, bots=(bot,) * len(SEATS)) if bot else table.settings
    company = sorted(table.people, key=lambda other: other.key != asker.key)
    people = [Joined(replace(one, drew=False, away=one.key != asker.key)) for one in company]
    series = Series((*table.series.tables, table_id)[-_TABLES_KEPT:], _winners(table))
    start = lobby.started() if table.is_on_one_device else []
    return [Opened(settings), Continued(series), *people, *start]


def sit_again(table: Table, person: Person) -> list[TableEvent]:
    """For somebody whose seat at the rematch was given up."""
    free = lobby.free_seats(table)
    if table.person_with(person.key) or table.started or not free:
        return []
    seat = person.seat if person.seat in free else None
    return [*lobby.sit(table, person.key, person.name, seat)]


def wins(table: Table, team: Team) -> int:
    """The games that these two have won together, this one included."""
    return _winners(table).count(_line_up(table, team))


def _winners(table: Table) -> tuple[tuple[str, ...], ...]:
    winner = table.game.result and table.game.result.winner
    return (*table.series.winners, _line_up(table, winner)) if winner else table.series.winners


def _line_up(table: Table, team: Team) -> tuple[str, ...]:
    people = (table.person_at(seat) for seat in SEATS if team_of(seat) == team)
    return tuple(sorted(f"person {person.name}" if person else "bot" for person in people))
