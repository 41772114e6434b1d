"""All tournaments of a server, as the web layer sees them."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import SystemRandom
from typing import Concatenate, ParamSpec

from keezen.service.keys import new_token
from keezen.service.ledger import Ledger
from keezen.service.scheduler import Scheduler
from keezen.service.streams import Stream
from keezen.service.table.tables import Tables
from keezen.service.tournament import access, archive
from keezen.service.tournament.commands import Events, moving_house
from keezen.service.tournament.copies import Copies
from keezen.service.tournament.online import Online
from keezen.service.tournament.stream_type import TournamentStreams
from keezen.tournament import draft
from keezen.tournament.evening import DeletionBegun, Locked
from keezen.tournament.formats.protocol import Method
from keezen.tournament.publishing import Published
from keezen.tournament.state import Tournament

P = ParamSpec("P")


class Tournaments:
    def __init__(self, tables: Tables) -> None:
        self.copies = Copies(tables.ledger.log)
        streams = TournamentStreams(self.copies)
        self.ledger = Ledger(tables.ledger.log, streams, tables.ledger.now)
        self.scheduler = Scheduler(self.ledger)
        self.online = tables.streams.host = Online(self.ledger, tables.ledger, self.command)
        streams.tell_tables = self.online.tell_tables

    async def open(self, events: Events) -> Stream[Tournament]:
        return await self.ledger.create([*events, Locked(new_token())])

    async def open_file(self, content: bytes) -> Stream[Tournament]:
        """Always as a new tournament with new keys, so that nothing here is overwritten."""
        past = _, tournament = await asyncio.to_thread(archive.read, content)
        return await self.ledger.create([*moving_house(tournament), Locked(new_token())], past=past)

    async def delete(self, tournament_id: str) -> None:
        """With its online tables and its copies. The caller checks who is asking."""
        await self.ledger.delete(tournament_id, DeletionBegun())

    async def as_organiser(self, tournament_id: str, token: str | None) -> Stream[Tournament]:
        stream = await self.ledger.read(tournament_id)
        access.require_organiser(stream.state, token)
        return stream

    async def command(
        self,
        tournament_id: str,
        decide: Callable[Concatenate[Tournament, P], Events],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Tournament]:
        """Carry out one of the functions of `commands`, which check who is asking."""
        stream = await self.ledger.change(tournament_id, lambda now: decide(now, *args, **kwargs))
        await asyncio.to_thread(self.copies.bring_up_to_date, stream)
        return stream

    async def draw(
        self,
        tournament_id: str,
        token: str | None,
        *,
        number: int | None = None,
        method: Method | None = None,
        publish: bool = False,
        keep: bool = False,
    ) -> Stream[Tournament]:
        """Publishing takes a finished draft if one waits, and otherwise draws first.

        With `keep`, the draft is filled in, not drawn anew.
        """
        tournament = (await self.as_organiser(tournament_id, token)).state
        draft.require_drawable(tournament, number or tournament.next_round)
        if publish and not keep and draft.is_ready(tournament):
            return await self.command(tournament_id, lambda _: [Published(tournament.drafts)])
        # A large mixed draw takes seconds, during which the tournament must stay open.
        how = (
            draft.fill_in
            if keep
            else partial(draft.draw, method=method or tournament.settings.draw)
        )
        drawn = await asyncio.to_thread(lambda: how(tournament, random=SystemRandom()))
        events: Events = [drawn, Published()] if publish else [drawn]
        return await self.command(tournament_id, lambda _: events)
