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
from keezen.service.table.state import Reaction, Table
from keezen.tournament.formats import FORMATS

_TEAMS: tuple[Team, ...] = ("red", "black")
_USUAL_SCORING = Scoring()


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


class Scene:
    """What is the same for everybody who looks at a table at one moment.

    `board` is a spectator's view of the game. A `secret` scene is of a finished game that may
    not be seen, and its board is empty.
    """

    def __init__(
        self, stream: Stream[Table], secret: bool, now: float, bot_due: float | None
    ) -> None:
        table = _shown(stream.state, secret)
        awaited, start = table.person_at(table.game.turn), starts_at(table)
        direction = table.direction
        self.id, self.code, self.revision = stream.id, stream.code, stream.revision
        self.version = table.version
        self.settings = table.settings
        self.started = table.started
        self.paused = table.is_paused
        self.seconds_left = table.clock.remaining(now)
        self.stand_in_after = max(0, bot_due - now) if awaited and bot_due is not None else None
        self.listing = (
            None if start is None else ListingView(ticket_for(stream.id), max(0, start - now))
        )
        self.seats = tuple([_seat_view(table, seat) for seat in SEATS])
        self.board = table.game.view(None)
        self.recent = table.recent
        self.rematch = table.rematch
        self.fixture = table.fixture
        self.closed = bool(direction and direction.closed)
        self.scoring = direction.scoring if direction else _USUAL_SCORING
        self.format = FORMATS["pairs" if direction and direction.pairs else "individual"]
        self.secret = secret
        self.replay_is_secret = stream.state.is_secret_from(None)
        self.paused_by = table.paused_by
        self.deserted = table.deserted_at is not None
        self.may_extend = not table.extended
        self.on_one_device = table.is_on_one_device
        self.earlier_tables = table.series.tables
        self.bots = [direction.stand_in] if direction else [s.bot for s in self.seats if s.bot]
        self.wins = {team: wins(table, team) for team in _TEAMS} if table.series.tables else {}


class TableView(Scene):
    """A `scene`, with what depends on the viewer.

    `mine` has the seats that are played from the viewer's device, and `hand` the cards of only one.
    """

    warming_up = bots_failed = False

    def __init__(self, scene: Scene, table: Table, key: str) -> None:
        vars(self).update(vars(scene))
        viewer, table = table.person_with(key), _shown(table, scene.secret)
        self.scene = scene
        self.seat = viewer.seat if viewer else None
        self.hand = table.game.hands[viewer.seat] if viewer else ()
        self.mine = tuple([person.seat for person in table.people if person.key == key])
        self.may_host = viewer is not None and table.may_host(viewer)
        self.knocked_for = {knock.key: knock.seat for knock in table.knocks}.get(key)
        self.dismissed = None if viewer else dict(table.dismissed).get(key)
        self._view_for = table.game.view

    @property
    def game(self) -> View:
        """With the legal moves, which a page does not need."""
        return self._view_for(self.seat)


def _shown(table: Table, secret: bool) -> Table:
    if secret:
        return Table(table.settings, table.people, fixture=table.fixture, direction=table.direction)
    return table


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
