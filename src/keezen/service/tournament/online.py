"""Joins a tournament to its online tables.

A table asks for its direction before everything that it does, so no move gets in after a pause,
a bell or a new link. Waking the tables and handing in a result are each owed until an event says
that they are done, and harmless to repeat, so a crash in between loses nothing.
"""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from keezen.clock import Clock
from keezen.refusal import RefusalError
from keezen.rules.board import SEATS, Pawns
from keezen.rules.scoring import Result
from keezen.service.ledger import Ledger
from keezen.service.streams import Fact, Stream
from keezen.service.table import hosting
from keezen.service.table.state import Direction, Fixture, Table
from keezen.tournament.state import Tournament

_A_LOOK_LASTS = 0.5


class Glance(NamedTuple):
    """What anybody may see of a table."""

    id: str
    pawns: Pawns
    turn: int | None
    away: tuple[bool, ...]


def table_id(fixture: Fixture) -> str:
    """Derived, so that opening a table twice opens it once."""
    name = f"{fixture.tournament} {fixture.round} {fixture.table}"
    return hashlib.sha256(name.encode()).hexdigest()[:16]


class Online:
    def __init__(
        self,
        tournaments: Ledger[Tournament],
        tables: Ledger[Table],
        command: Callable[[str, Callable[[Tournament], Sequence[Fact]]], Awaitable[object]],
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._command = command
        self._looks: dict[tuple[str, int], asyncio.Task[dict[int, Glance]]] = {}

    async def direction(self, fixture: Fixture) -> Direction | None:
        try:
            tournament = (await self._tournaments.read(fixture.tournament)).state
        except RefusalError:
            return None
        return _direction(tournament, fixture)

    async def take_result(
        self, fixture: Fixture, result: Result, stood_in: tuple[int, ...]
    ) -> None:
        def handing_in(tournament: Tournament) -> list[Fact]:
            if _direction(tournament, fixture) is None:
                return []
            if tournament.round(fixture.round).reports[fixture.table - 1].stood_in is not None:
                return []
            game = {"number": fixture.round, "table": fixture.table}
            outcome = {"home": list(result.home), "first": result.first, "stood_in": list(stood_in)}
            return [("hand-in", game | outcome)]

        if await self.direction(fixture):
            await self._command(fixture.tournament, handing_in)

    async def relay(self, stream: Stream[Tournament]) -> list[Fact]:
        """Opens the current round's tables, and has them and the last round's take note."""
        current = stream.state.rounds[-1]
        for table in current.online - current.laid:
            fixture = Fixture(stream.id, current.number, table)
            await self._tables.ensure(table_id(fixture), hosting.laid(fixture))
        fixtures = [
            Fixture(stream.id, round_.number, table)
            for round_ in stream.state.rounds[-1 if current.clock else -2 :]
            for table in (round_.laid | round_.online if round_ is current else round_.laid)
        ]
        await asyncio.gather(*(self._tables.read(table_id(fixture)) for fixture in fixtures))
        return [("relay", {"number": current.number})]

    async def glances(self, stream: Stream[Tournament]) -> dict[int, Glance]:
        """The current round's online tables, by number. Watchers share one look at them."""
        key = stream.id, stream.revision
        if key not in self._looks:
            self._looks[key] = asyncio.create_task(self._look(stream))
            asyncio.get_running_loop().call_later(_A_LOOK_LASTS, self._looks.pop, key)
        return await asyncio.shield(self._looks[key])

    async def _look(self, stream: Stream[Tournament]) -> dict[int, Glance]:
        round_ = stream.state.current
        numbers = sorted(round_.online & round_.laid) if round_ else []
        ids = (table_id(Fixture(stream.id, len(stream.state.rounds), n)) for n in numbers)
        tables = await asyncio.gather(*map(self._tables.read, ids))
        return {number: _glance(table) for number, table in zip(numbers, tables, strict=True)}


def _glance(table: Stream[Table]) -> Glance:
    game, away = table.state.game, tuple(person.away for person in table.state.people)
    return Glance(table.id, game.position.pawns, game.turn, away)


def _direction(tournament: Tournament, fixture: Fixture) -> Direction | None:
    if fixture.round > len(tournament.rounds):
        return None
    round_, settings = tournament.round(fixture.round), tournament.settings
    is_past = round_ is not tournament.current
    if fixture.table not in round_.online or (is_past and round_.clock is None):
        return None
    seats = round_.seating.tables[fixture.table - 1]
    return Direction(
        names=tuple(tournament.seat_name(seats, seat) for seat in SEATS),
        keys=tuple(tournament.player(seats[s]).keys[tournament.member_at(s)] for s in SEATS),
        clock=Clock(0, 0) if is_past else round_.clock,
        stand_in=settings.stand_in,
        patience=settings.patience,
        scoring=settings.scoring,
        pairs=settings.pairs,
        closed=is_past,
    )
