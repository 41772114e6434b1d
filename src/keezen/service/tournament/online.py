"""Joins a tournament to its online tables.

A table asks for its direction before everything that it does, so no move gets in after a pause,
a bell or a new link. Waking the tables and handing in a result are each owed until an event says
that they are done, and harmless to repeat, so a crash in between loses nothing.
"""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Final, NamedTuple, TypeAlias

from keezen.clock import Clock
from keezen.refusal import unless_gone
from keezen.rules.board import SEATS, Pawns
from keezen.rules.scoring import Result
from keezen.service.ledger import Ledger
from keezen.service.streams import Stream
from keezen.service.table.events import Hosted, Opened
from keezen.service.table.state import Direction, Fixture, Settings, Table
from keezen.service.table.view import Scene
from keezen.service.tournament.commands import Events
from keezen.store.errors import ConflictError
from keezen.tournament.results import ResultHandedIn
from keezen.tournament.rounds import Round
from keezen.tournament.state import Tournament
from keezen.tournament.venues import TablesTold

_A_LOOK_LASTS = 0.5


class LiveBoard(NamedTuple):
    """What anybody may see of a table."""

    id: str
    pawns: Pawns
    turn: int | None
    away: tuple[bool, ...]
    secret: bool


Boards: TypeAlias = Mapping[int, LiveBoard]


def fixture_of(tournament_id: str, round_: Round, table: int) -> Fixture:
    return Fixture(tournament_id, round_.number, table, round_.attempt)


def table_id(fixture: Fixture) -> str:
    """Derived, so that opening a table twice opens it once."""
    name = f"{fixture.tournament} {fixture.round} {fixture.table}"
    name += f" {fixture.attempt}" if fixture.attempt else ""
    return hashlib.sha256(name.encode()).hexdigest()[:16]


class Online:
    def __init__(
        self,
        tournaments: Ledger[Tournament],
        tables: Ledger[Table],
        command: Callable[[str, Callable[[Tournament], Events]], Awaitable[object]],
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._command = command
        self._looks: dict[tuple[str, int], asyncio.Task[Boards]] = {}

    async def direction(self, fixture: Fixture) -> Direction | None:
        stream = await unless_gone(self._tournaments.read(fixture.tournament))
        return _direction(stream.state, fixture) if stream else None

    async def take_result(self, fixture: Fixture, result: Result, table: Table) -> None:
        def handing_in(tournament: Tournament) -> Events:
            if _direction(tournament, fixture) is None:
                return []
            if tournament.round(fixture.round).report(fixture.table).stood_in is not None:
                return []
            facts = result.home, result.first, table.stood_in, table.no_shows or None
            return [ResultHandedIn(fixture.round, fixture.table, *facts)]

        await unless_gone(self._command(fixture.tournament, handing_in))

    async def tell_tables(self, stream: Stream[Tournament]) -> Events:
        """Opens the current round's tables, and has them and the last round's take note."""
        current = stream.state.rounds[-1]
        for table in current.online - current.opened:
            fixture = fixture_of(stream.id, current, table)
            opening = [Opened(Settings(match=True)), Hosted(fixture)]
            with suppress(ConflictError):
                await self._tables.create(opening, stream_id=table_id(fixture), parent=stream.id)
        fixtures = [
            fixture_of(stream.id, round_, table)
            for round_ in stream.state.rounds[-1 if current.clock else -2 :]
            for table in (round_.opened | round_.online if round_ is current else round_.opened)
        ]
        await asyncio.gather(*(self._tables.read(table_id(fixture)) for fixture in fixtures))
        return [TablesTold(current.number)]

    async def boards(self, stream: Stream[Tournament]) -> Boards:
        """The current round's online tables, by number. Watchers share one look at them."""
        key = stream.id, stream.revision
        if key not in self._looks:
            self._looks[key] = asyncio.create_task(self._look(stream))
            asyncio.get_running_loop().call_later(_A_LOOK_LASTS, self._looks.pop, key)
        return await asyncio.shield(self._looks[key])

    async def _look(self, stream: Stream[Tournament]) -> Boards:
        round_ = stream.state.current
        numbers = sorted(round_.online & round_.opened) if round_ else []
        ids = (table_id(fixture_of(stream.id, stream.state.rounds[-1], n)) for n in numbers)
        tables = await asyncio.gather(*map(self._tables.read, ids))
        return {number: _board(table) for number, table in zip(numbers, tables, strict=True)}


def _board(table: Stream[Table]) -> LiveBoard:
    view = Scene(table, table.state.is_secret_from(None), now=0, bot_due=None)
    away = tuple(seat.away for seat in view.seats)
    return LiveBoard(table.id, view.board.position.pawns, view.board.turn, away, view.secret)


def _direction(tournament: Tournament, fixture: Fixture) -> Direction | None:
    if fixture.round > len(tournament.rounds):
        return None
    round_, settings = tournament.round(fixture.round), tournament.settings
    is_past = round_ is not tournament.current
    if fixture.table not in round_.online or (is_past and round_.clock is None):
        return None
    if fixture.attempt != round_.attempt or round_.report(fixture.table).absent is not None:
        return None
    seats = round_.seating.tables[fixture.table - 1]
    # While real cards are drawn, any table's QR code can link a phone to anybody.
    is_drawing = tournament.draft and tournament.draft.method == "real"
    secret_from: Final = "everybody" if is_past or is_drawing else "spectators"
    return Direction(
        names=tuple(tournament.seat_name(seats, seat) for seat in SEATS),
        keys=tuple(tournament.player(seats[s]).keys[tournament.member_at(s)] for s in SEATS),
        clock=Clock(0, 0) if is_past else round_.clock,
        stand_in=settings.stand_in,
        patience=settings.patience,
        scoring=settings.scoring,
        pairs=tournament.format.members > 1,
        closed=is_past,
        secret_from=secret_from if tournament.standings_are_secret else None,
    )
