"""A replay comes from a table whose game has ended, or from a record that somebody opened."""

import asyncio
from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from keezen.bots import BOTS
from keezen.refusal import RefusalError
from keezen.rules.board import SEATS
from keezen.rules.cards import CARDS
from keezen.rules.move import Move
from keezen.rules.record import Record, Turn
from keezen.rules.state import State
from keezen.service.ledger import Ledger
from keezen.service.streams import Subject
from keezen.service.table.events import apply, hands_in
from keezen.service.table.state import Table
from keezen.store.log import Event, EventLog


class Replay(NamedTuple):
    """`bots` has None where a person sat. `review` is the coach's, once there is one."""

    record: Record
    bots: tuple[str | None, ...]
    review: dict[str, Any] | None


class _Opened(Subject[None]):
    """An opened record is its text and perhaps a review. Neither is ever folded."""

    kind = "record"
    blank = None
    is_light = True

    def apply(self, state: None, event: Event) -> None:
        return None


class Replays:
    def __init__(self, log: EventLog, tables: Ledger[Table]) -> None:
        self.ledger = Ledger(log, _Opened(), tables.now)
        self._log = log
        self._tables = tables

    async def open_file(self, content: bytes) -> str:
        text = await asyncio.to_thread(lambda: str(Record.parse(content)))
        return (await self.ledger.create([("recorded", {"text": text})])).id

    async def require_finished(self, game_id: str) -> Ledger[Any]:
        """Gives the ledger that keeps the game."""
        heading = await asyncio.to_thread(self._log.find, game_id)
        if heading is None or heading.id != game_id or heading.kind not in ("table", "record"):
            raise RefusalError("not-found", "no-record")
        if heading.kind == "record":
            return self.ledger
        if (await self._tables.read(game_id)).state.game.result is None:
            raise RefusalError("stale", "no-replay-yet")
        return self._tables

    async def read(self, game_id: str) -> Replay:
        await self.require_finished(game_id)
        return await asyncio.to_thread(lambda: _replay(self._log.read(game_id)))

    async def keep(self, game_id: str, review: dict[str, Any]) -> None:
        ledger = await self.require_finished(game_id)
        await ledger.change(game_id, lambda _state, _now: [("reviewed", review)])


def _name_in_record(bot: str) -> str:
    return f"{bot} (bot)"


def _replay(events: Sequence[Event]) -> Replay:
    review = next((event.data for event in events if event.kind == "reviewed"), None)
    if events[0].kind == "recorded":
        record = Record.parse(events[0].data["text"])
        by_name = {_name_in_record(bot): bot for bot in BOTS}
        return Replay(record, tuple(map(by_name.get, record.names)), review)
    table = reduce(apply, events, Table())
    people = [table.person_at(seat) for seat in SEATS]
    bots = tuple(None if people[seat] else table.settings.bots[seat] for seat in SEATS)
    names = tuple(
        one.name if one else _name_in_record(bot)
        for one, bot in zip(people, table.settings.bots, strict=True)
    )
    state, turns = State(), []
    # A throw is left out: in a record, a card and its move are one turn.
    for kind, _, data in events:
        if kind == "dealt":
            state = state.dealt(hands_in(data))
        elif kind == "played":
            move = Move.parse(data["move"])
            turns.append(Turn(state, move, state.played(move, CARDS[data["cards"][0]])))
            state = turns[-1].after
    return Replay(Record(names, tuple(turns), state.stopped()), bots, review)
