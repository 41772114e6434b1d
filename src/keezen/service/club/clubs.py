"""All clubs of a server, as the web layer sees them."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from keezen.refusal import RefusalError
from keezen.season.evenings import open_evening
from keezen.season.state import Club, Evening
from keezen.service.club.book import Book
from keezen.service.club.events import Keeper
from keezen.service.club.line_up import LineUp, opening_like
from keezen.service.existing import read_existing
from keezen.service.keys import key_of, new_token
from keezen.service.ledger import Ledger
from keezen.service.streams import Fact, Stream
from keezen.service.tournament.access import turned_away
from keezen.service.tournament.tournaments import Tournaments
from keezen.store.errors import ConflictError
from keezen.store.log import EventLog
from keezen.tournament.state import Settings, Tournament

P = ParamSpec("P")

_logger = logging.getLogger(__name__)


def is_organiser(club: Club, token: str | None) -> bool:
    return token is not None and key_of(token) == key_of(club.token)


class Clubs:
    def __init__(self, log: EventLog, tournaments: Tournaments) -> None:
        self.ledger = Ledger(log, Keeper(), tournaments.ledger.now)
        self.tournaments = tournaments
        self._log = log

    async def found(self, facts: Sequence[Fact]) -> Stream[Club]:
        stream = await self.ledger.create([*facts, ("lock", {"token": new_token()})])
        _logger.info("Made club %s", stream.id)
        return stream

    async def delete(self, club_id: str, token: str | None, with_evenings: bool) -> None:
        """The club goes last, so that asking again finishes what a crash has cut short."""
        while True:
            stream = await self.as_organiser(club_id, token)
            for evening in stream.state.evenings if with_evenings else ():
                with suppress(RefusalError):
                    await self.tournaments.delete(evening.tournament)
            with suppress(ConflictError):
                await self.ledger.delete(stream)
                break
        _logger.info("Deleted club %s", club_id)

    async def newest(self) -> list[Stream[Club]]:
        ids = await asyncio.to_thread(self._log.newest, Keeper.kind)
        return await read_existing(self.ledger, ids)

    async def as_organiser(self, club_id: str, token: str | None) -> Stream[Club]:
        stream = await self.ledger.read(club_id)
        if not is_organiser(stream.state, token):
            raise turned_away(token)
        return stream

    async def tournament(self, tournament_id: str) -> Stream[Tournament] | None:
        return next(iter(await read_existing(self.tournaments.ledger, [tournament_id])), None)

    async def book(self, stream: Stream[Club], evenings: Iterable[Evening]) -> Book:
        ids = (evening.tournament for evening in evenings)
        return Book(stream, {one: await self.tournament(one) for one in ids})

    async def command(
        self,
        club_id: str,
        token: str | None,
        decide: Callable[Concatenate[Club, P], Sequence[Fact]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Club]:
        await self.as_organiser(club_id, token)
        return await self.ledger.change(club_id, lambda club, _: decide(club, *args, **kwargs))

    async def command_with_book(
        self,
        club_id: str,
        token: str | None,
        decide: Callable[Concatenate[Book, P], Sequence[Fact]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Club]:
        """For a command that depends on who played, in whichever season."""
        stream = await self.as_organiser(club_id, token)
        tournaments = (await self.book(stream, stream.state.evenings)).tournaments

        def deciding(club: Club, _now: float) -> Sequence[Fact]:
            return decide(Book(replace(stream, state=club), tournaments), *args, **kwargs)

        return await self.ledger.change(club_id, deciding)

    async def open_evening(
        self, club_id: str, token: str | None, number: int, name: str, players: LineUp
    ) -> Stream[Tournament]:
        """Two streams cannot be written as one, so the tournament goes if the club refuses it."""
        club = (await self.as_organiser(club_id, token)).state
        season, members = len(club.seasons), players.members
        open_evening(club, self.ledger.now(), number, season, "", members)
        facts = opening_like(await self._last_settings(club), name, players.names)
        opened = await self.tournaments.open(facts)
        data = {"evening": number, "season": season, "tournament": opened.id, "members": members}
        try:
            await self.ledger.change(club_id, lambda _club, _now: [("open-evening", data)])
        except RefusalError:
            await self.tournaments.delete(opened.id)
            raise
        return opened

    async def _last_settings(self, club: Club) -> Settings:
        for evening in reversed(club.evenings):
            found = await self.tournament(evening.tournament)
            if found and not found.state.settings.pairs:
                return found.state.settings
        return Settings()
