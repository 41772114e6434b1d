"""All tournaments of a server, as the web layer sees them."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from random import SystemRandom
from typing import Concatenate, ParamSpec

from keezen.service.existing import read_existing
from keezen.service.keys import new_token
from keezen.service.ledger import Ledger
from keezen.service.streams import Fact, Stream
from keezen.service.table.state import Fixture
from keezen.service.table.tables import Tables
from keezen.service.tournament import access, archive, commands
from keezen.service.tournament.copies import Copies
from keezen.service.tournament.events import Keeper
from keezen.service.tournament.online import Online, table_id
from keezen.store.errors import ConflictError
from keezen.store.log import Event, EventLog
from keezen.tournament import draft
from keezen.tournament.draw import require_drawable
from keezen.tournament.limits import MOST_PLAYERS, MOST_ROUNDS
from keezen.tournament.state import Method, Tournament

P = ParamSpec("P")

_logger = logging.getLogger(__name__)


class Tournaments:
    def __init__(
        self, log: EventLog, now: Callable[[], float] = time.time, tables: Tables | None = None
    ) -> None:
        tables = tables or Tables(log, now)
        self.ledger = Ledger(log, Keeper(self._relay), now)
        self.online = tables.keeper.host = Online(self.ledger, tables.ledger, self.command)
        self.copies = Copies(log)
        self._log = log
        self._last_read: tuple[str, list[Event]] = "", []

    async def open(self, facts: Sequence[Fact], past: Sequence[Event] = ()) -> Stream[Tournament]:
        stream = await self.ledger.create([*facts, ("lock", {"token": new_token()})], past)
        _logger.info("Made tournament %s", stream.id)
        return stream

    async def delete(self, tournament_id: str) -> None:
        """With its online tables and its copies. The caller checks who is asking."""
        while True:
            stream = await self.ledger.read(tournament_id)
            tables = await asyncio.to_thread(_possible_tables, stream)
            with suppress(ConflictError):
                await self.ledger.delete(stream, tables)
                break
        _logger.info("Deleted tournament %s", stream.id)
        await asyncio.to_thread(self.copies.erase, stream)
        await asyncio.to_thread(self._delete_latecomers, tables)

    async def open_file(self, content: bytes) -> Stream[Tournament]:
        """Always as a new tournament with new keys, so that nothing here is overwritten."""
        past = await asyncio.to_thread(archive.read, content)
        return await self.open(await asyncio.to_thread(commands.moving_house, past), past)

    async def newest(self) -> list[Stream[Tournament]]:
        ids = await asyncio.to_thread(self._log.newest, Keeper.kind)
        return await read_existing(self.ledger, ids)

    def history(self, stream: Stream[Tournament]) -> list[Event]:
        """Blocks. The organiser's log asks again after every change, and then reads only that."""
        stream_id, events = self._last_read
        known = events if stream_id == stream.id else []
        self._last_read = _, events = stream.id, known + self._log.read(stream.id, len(known))
        return events

    async def as_organiser(self, tournament_id: str, token: str | None) -> Stream[Tournament]:
        stream = await self.ledger.read(tournament_id)
        access.require_organiser(stream.state, token)
        return stream

    async def command(
        self,
        tournament_id: str,
        decide: Callable[Concatenate[Tournament, P], Sequence[Fact]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Tournament]:
        """Carry out one of the functions of `commands`, which check who is asking."""
        facts: list[Fact] = []

        def noting(tournament: Tournament, _now: float) -> list[Fact]:
            facts[:] = decide(tournament, *args, **kwargs)
            return facts

        stream = await self.ledger.change(tournament_id, noting)
        await asyncio.to_thread(self.copies.follow, stream, {kind for kind, _ in facts})
        return stream

    async def draw(
        self,
        tournament_id: str,
        token: str | None,
        *,
        number: int | None = None,
        method: Method | None = None,
        publish: bool = False,
    ) -> Stream[Tournament]:
        """Publishing takes a finished draft if one waits, and otherwise draws first."""
        tournament = (await self.as_organiser(tournament_id, token)).state
        require_drawable(tournament, number or len(tournament.rounds) + 1)
        facts: list[Fact] = []
        if not (publish and draft.is_ready(tournament)):
            # A large mixed draw takes seconds, during which the tournament must stay open.
            chosen = method or tournament.settings.draw
            facts = [await asyncio.to_thread(commands.proposal, tournament, chosen, SystemRandom())]
        if publish:
            facts.append(("publish", {} if facts else {"version": tournament.drafts}))
        return await self.command(tournament_id, lambda _: facts)

    def _delete_latecomers(self, tables: Sequence[str]) -> None:
        """Tables that were being laid while their tournament was deleted."""
        while left := self._log.versions(tables):
            with suppress(ConflictError):
                self._log.delete(*left.popitem(), left)

    async def _relay(self, stream: Stream[Tournament]) -> list[Fact]:
        return await self.online.relay(stream)


def _possible_tables(stream: Stream[Tournament]) -> list[str]:
    """A withdrawn round leaves its tables behind, and no trace of them in the state."""
    most = min(stream.state.last_number, MOST_PLAYERS) // 2
    places = product(range(1, MOST_ROUNDS + 1), range(1, most + 1))
    return [table_id(Fixture(stream.id, *place)) for place in places]
