"""The one exit for a table's state: a list of what a seat or a spectator may know."""

from typing import NamedTuple

from keezen.rules.board import SEATS, Team
from keezen.rules.scoring import Scoring
from keezen.rules.view import View
from keezen.service.streams import Stream
from keezen.service.table.listing import starts_at
from keezen.service.table.open_table import ticket_for
from keezen.service.table.rematch import wins
from keezen.service.table.seat_changes import is_open
from keezen.service.table.state import (
    Action,
    Dismissal,
    Fixture,
    Reaction,
    Rematch,
    Settings,
    Table,
)
from keezen.tournament.formats import FORMATS
from keezen.tournament.formats.protocol import Format

_TEAMS: tuple[Team, ...] = ("red", "black")


class SeatView(NamedTuple):
    """`bot` is None where a person sits. `knocker` is the latecomer who asks for this seat."""

    name: str
    bot: str | None
    host: bool
    drew: bool
    away: bool
    stood_in: int
    reaction: Reaction | None
    is_open: bool
    knocker: str | None


class ListingView(NamedTuple):
    ticket: str
    starts_in: float


class TableView(NamedTuple):
    """A `secret` view is of a finished game that this viewer may not see. Its board is empty.

    `mine` has the seats that are played from the viewer's device, and `game` the hand of only one.
    """

    id: str
    code: str
    revision: int
    version: int
    settings: Settings
    started: bool
    paused: bool
    seconds_left: float | None
    stand_in_after: float | None
    seats: tuple[SeatView, ...]
    game: View
    recent: tuple[Action, ...]
    rematch: Rematch | None
    fixture: Fixture | None
    closed: bool
    scoring: Scoring
    format: Format
    secret: bool
    replay_is_secret: bool
    mine: tuple[int, ...]
    may_host: bool
    listing: ListingView | None
    knocked_for: int | None
    dismissed: Dismissal | None
    paused_by: int | None
    deserted: bool
    may_extend: bool
    on_one_device: bool
    earlier_tables: tuple[str, ...]
    wins: dict[Team, int]
    warming_up: bool = False
    bots_failed: bool = False


def view_of(stream: Stream[Table], key: str | None, now: float, bot_due: float | None) -> TableView:
    table = stream.state
    viewer = table.person_with(key)
    if secret := table.is_secret_from(viewer):
        table = Table(
            table.settings, table.people, fixture=table.fixture, direction=table.direction
        )
    awaited, start = table.person_at(table.game.turn), starts_at(table)
    return TableView(
        id=stream.id,
        code=stream.code,
        revision=stream.revision,
        version=table.version,
        settings=table.settings,
        started=table.started,
        paused=table.is_paused,
        seconds_left=table.clock.remaining(now),
        stand_in_after=max(0, bot_due - now) if awaited and bot_due is not None else None,
        seats=tuple(_seat_view(table, seat) for seat in SEATS),
        game=table.game.view(viewer.seat if viewer else None),
        recent=table.recent,
        rematch=table.rematch,
        fixture=table.fixture,
        closed=bool(table.direction and table.direction.closed),
        scoring=table.direction.scoring if table.direction else Scoring(),
        format=FORMATS["pairs" if table.direction and table.direction.pairs else "individual"],
        secret=secret,
        replay_is_secret=stream.state.is_secret_from(None),
        mine=tuple(person.seat for person in table.people_with(key)),
        may_host=viewer is not None and table.may_host(viewer),
        listing=None if start is None else ListingView(ticket_for(stream.id), max(0, start - now)),
        knocked_for=next((knock.seat for knock in table.knocks if knock.key == key), None),
        dismissed=None if viewer else dict(table.dismissed).get(key or ""),
        paused_by=table.paused_by,
        deserted=table.deserted_at is not None,
        may_extend=not table.extended,
        on_one_device=table.is_on_one_device,
        earlier_tables=table.series.tables,
        wins={team: wins(table, team) for team in _TEAMS} if table.series.tables else {},
    )


def _seat_view(table: Table, seat: int) -> SeatView:
    person = table.person_at(seat)
    return SeatView(
        name=person.name if person else "",
        bot=None if person else table.settings.bots[seat],
        host=person is not None and person is table.people[0] and table.fixture is None,
        drew=person is not None and person.drew,
        away=person is not None and person.away,
        stood_in=table.stood_in[seat],
        reaction=table.reactions[seat],
        is_open=is_open(table, seat),
        knocker=next((knock.name for knock in table.knocks if knock.seat == seat), None),
    )
