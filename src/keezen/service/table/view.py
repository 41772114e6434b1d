"""The one exit for a table's state: a list of what a seat or a spectator may know."""

from typing import NamedTuple

from keezen.rules.board import SEATS
from keezen.rules.scoring import Scoring
from keezen.rules.view import View
from keezen.service.streams import Stream
from keezen.service.table.state import Action, Fixture, Rematch, Settings, Table
from keezen.tournament.formats import FORMATS
from keezen.tournament.formats.protocol import Format


class SeatView(NamedTuple):
    """`bot` is None where a person sits."""

    name: str
    bot: str | None
    host: bool
    drew: bool
    away: bool
    last: Action | None
    stood_in: int = 0


class TableView(NamedTuple):
    """A `secret` view is of a finished game that this viewer may not see. Its board is empty."""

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
    warming_up: bool = False


def view_of(stream: Stream[Table], key: str | None, now: float, bot_due: float | None) -> TableView:
    table = stream.state
    viewer = table.person_with(key)
    if secret := table.is_secret_from(viewer):
        table = Table(
            table.settings, table.people, fixture=table.fixture, direction=table.direction
        )
    awaited = table.person_at(table.game.turn)
    return TableView(
        id=stream.id,
        code=stream.code,
        revision=stream.revision,
        version=table.version,
        settings=table.settings,
        started=table.started,
        paused=table.clock.is_paused and table.game.result is None,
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
    )


def _seat_view(table: Table, seat: int) -> SeatView:
    person, last = table.person_at(seat), table.last_by_seat[seat]
    if person is None:
        return SeatView("", table.settings.bots[seat], False, False, False, last)
    host = person is table.people[0] and table.fixture is None
    return SeatView(person.name, None, host, person.drew, person.away, last, table.stood_in[seat])
