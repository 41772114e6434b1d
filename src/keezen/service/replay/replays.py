"""A replay comes from a table whose game has ended, or from a record that somebody opened."""

import asyncio
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from keezen.bots import BOTS
from keezen.events import Event
from keezen.refusal import RefusalError
from keezen.rules.board import SEATS
from keezen.rules.cards import CARDS
from keezen.rules.move import Move
from keezen.rules.record import Record, Turn, stored_record
from keezen.service import codec
from keezen.service.ledger import Ledger
from keezen.service.streams import StreamType
from keezen.service.table.events import Dealt, Played, Reviewed, TableEvent
from keezen.service.table.state import Table
from keezen.store.log import EventLog, StoredEvent


class Replay(NamedTuple):
    """`bots` has None where a person sat. `review` is the coach's, once there is one."""

    record: Record
    bots: tuple[str | None, ...]
    review: dict[str, Any] | None


class RecordEvent(Event[None]):
    """An opened record is its text and perhaps a review. Only a replay reads them."""

    kinds: ClassVar = {}

    def apply(self, state: None, at: float) -> None:
        return None


class Recorded(RecordEvent, kind="recorded"):
    text: str


class RecordReviewed(RecordEvent, kind="reviewed"):
    packed_in = "review"
    review: dict[str, Any]


class RecordStreams(StreamType[None]):
    kind, blank, events, is_light = "record", None, RecordEvent, True


class Replays:
    def __init__(self, log: EventLog, tables: Ledger[Table]) -> None:
        self.ledger = Ledger(log, RecordStreams(), tables.now)
        self._log = log
        self._tables = tables

    async def open_file(self, content: bytes) -> str:
        text = await asyncio.to_thread(lambda: str(Record.parse(content)))
        return (await self.ledger.create([Recorded(text)])).id

    async def read(self, game_id: str) -> Replay:
        if await self._is_table(game_id):
            table = (await self._tables.read(game_id)).state
            if table.game.result is None:
                raise RefusalError("stale", "no-replay-yet")
            if table.is_secret_from(None):
                raise RefusalError("forbidden", "result-hidden")
        return await asyncio.to_thread(lambda: _replay(self._log.read(game_id)))

    async def keep(self, game_id: str, review: dict[str, Any]) -> None:
        if await self._is_table(game_id):
            await self._tables.change(game_id, lambda _: [Reviewed(review)])
        else:
            await self.ledger.change(game_id, lambda _: [RecordReviewed(review)])

    async def _is_table(self, game_id: str) -> bool:
        heading = await asyncio.to_thread(self._log.find, game_id)
        if heading is None or heading.id != game_id or heading.kind not in ("table", "record"):
            raise RefusalError("not-found", "no-record")
        return heading.kind == "table"


def _name_in_record(bot: str) -> str:
    return f"{bot} (bot)"


def _replay(events: Sequence[StoredEvent]) -> Replay:
    review = next((event.data for event in events if event.kind == Reviewed.kind), None)
    if events[0].kind == Recorded.kind:
        record = stored_record(codec.load(Recorded, events[0]).text)
        by_name = {_name_in_record(bot): bot for bot in BOTS}
        return Replay(record, tuple(map(by_name.get, record.names)), review)
    table, turns = Table(), []
    game = table.game
    for stored in events:
        event = codec.load(TableEvent, stored)
        table = event.apply(table, stored.at)
        # A throw is left out: in a record, a card and its move are one turn.
        if isinstance(event, Played):
            move, cards = Move.parse(event.move), tuple(CARDS[name] for name in event.cards)
            turns.append(Turn(game, move, game.after_turn(event.seat, move, cards)))
        if isinstance(event, Played | Dealt):
            game = table.game
    people = [table.person_at(seat) for seat in SEATS]
    bots = tuple(None if people[seat] else table.settings.bots[seat] for seat in SEATS)
    names = tuple(
        one.name if one else _name_in_record(bot)
        for one, bot in zip(people, table.settings.bots, strict=True)
    )
    return Replay(Record(names, tuple(turns), game.stopped()), bots, review)
