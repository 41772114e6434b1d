"""Follows a club and the tournaments of one of its seasons at once."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import TypeVar

from keezen.refusal import RefusalError
from keezen.service.club.clubs import Clubs
from keezen.service.club.history import ClubHistory, season_asked
from keezen.service.ledger import Ledger
from keezen.service.streams import Stream
from keezen.tournament.state import Tournament

S = TypeVar("S")

_WITHOUT_HEARTBEAT = 24 * 3600.0


async def follow(
    clubs: Clubs, club_id: str, season: int | None, heartbeat: float
) -> AsyncGenerator[ClubHistory, None]:
    """The newest state: at once, after changes, and at least every `heartbeat` seconds."""
    changed = asyncio.Event()
    unread: set[str] = set()
    tournaments: dict[str, Stream[Tournament] | None] = {}

    async def watch(ledger: Ledger[S], stream_id: str) -> None:
        try:
            with suppress(RefusalError):
                async with aclosing(ledger.follow(stream_id, _WITHOUT_HEARTBEAT)) as streams:
                    async for _ in streams:
                        unread.add(stream_id)
                        changed.set()
        finally:
            unread.add(stream_id)
            changed.set()

    watchers = [asyncio.create_task(watch(clubs.ledger, club_id))]
    try:
        while True:
            changed.clear()
            for watcher in filter(asyncio.Task.done, watchers):
                watcher.result()
            stream = await clubs.ledger.read(club_id)
            for evening in stream.state.evenings_in(season_asked(stream.state, season).number):
                if not (one := evening.tournament):
                    continue
                if one not in tournaments:
                    watchers.append(asyncio.create_task(watch(clubs.tournaments.ledger, one)))
                if one not in tournaments or one in unread:
                    unread.discard(one)
                    tournaments[one] = await clubs.tournament(one)
            yield ClubHistory(stream, dict(tournaments), clubs.today())
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), heartbeat)
    finally:
        for watcher in watchers:
            watcher.cancel()
