"""What the server does in a tournament by itself: the bell, telling online tables, clearing up."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from keezen.service.streams import Stream, StreamType
from keezen.service.tournament.commands import Events
from keezen.service.tournament.copies import Copies
from keezen.tournament.evening import DeletionBegun
from keezen.tournament.events import TournamentEvent
from keezen.tournament.state import Tournament
from keezen.tournament.timing import TimeRanOut
from keezen.tournament.venues import is_over, must_tell_tables


class TournamentStreams(StreamType[Tournament]):
    kind, blank, events = "tournament", Tournament(), TournamentEvent
    erasing = (DeletionBegun,)
    tell_tables: Callable[[Stream[Tournament]], Awaitable[Events]]

    def __init__(self, copies: Copies) -> None:
        self._copies = copies

    def summary(self, state: Tournament) -> dict[str, Any]:
        size = {"players": len(state.players), "rounds": len(state.scored_rounds)}
        return {"name": state.settings.name, "token": state.token, **size}

    def due(self, state: Tournament) -> float | None:
        return 0 if must_tell_tables(state.current) else _bell_at(state)

    def is_behind(self, state: Tournament, now: float) -> bool:
        bell_at = _bell_at(state)
        return bell_at is not None and bell_at <= now

    def overdue(self, state: Tournament, now: float) -> Events:
        return [TimeRanOut(len(state.rounds))]

    async def slow_work(self, stream: Stream[Tournament]) -> Events:
        return await self.tell_tables(stream) if must_tell_tables(stream.state.current) else []

    def is_deleted(self, state: Tournament) -> bool:
        return state.deleted

    async def clear_up(self, stream: Stream[Tournament]) -> None:
        await asyncio.to_thread(self._copies.erase, stream)


def _bell_at(state: Tournament) -> float | None:
    clock = state.current.clock if state.current and not is_over(state) else None
    return clock.due if clock else None
