"""A replay comes from a table whose game has ended, or from a record that somebody opened."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from keezen.events import Event
from keezen.refusal import RefusalError
from keezen.rules.board import SEATS
from keezen.rules.cards import CARDS
from keezen.rules.move import Move
from keezen.rules.record import Record, Turn, decoded, stored_record
from keezen.service import codec
from keezen.service.ledger import Ledger
from keezen.service.replay.movers import Mover, as_comments, bot_called, from_comments, name_of_bot
from keezen.service.streams import StreamType
from keezen.service.table.events import Dealt, Played, Reviewed, TableEvent
from keezen.service.table.state import Person, Table
from keezen.store.log import EventLog, StoredEvent


class Replay(NamedTuple):
    """`bots` has None where a person sat. `review` is the coach's, once there is one.

    `others` has the turns, by index, that were not made by who held the seat at the end.
    """

    record: Record
    bots: tuple[str | None, ...]
    review: dict[str, Any] | None
    others: Mapping[int, Mover]

    def as_text(self) -> str:
        return str(self.record) + as_comments(self.others)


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
        typed = await asyncio.to_thread(decoded, content)
        text = await asyncio.to_thread(lambda: _of_record(Record.parse(typed), typed).as_text())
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
        if self._log.cap.is_reached:
            return  # It can be made again, and the room that is left is for games under way.
        if await self._is_table(game_id):
            await self._tables.change(game_id, lambda _: [Reviewed(review)])
        else:
            await self.ledger.change(game_id, lambda _: [RecordReviewed(review)])

    async def _is_table(self, game_id: str) -> bool:
        heading = await asyncio.to_thread(self._log.find, game_id)
        if heading is None or heading.id != game_id or heading.kind not in ("table", "record"):
            raise RefusalError("not-found", "no-record")
        return heading.kind == "table"


def _replay(events: Sequence[StoredEvent]) -> Replay:
    if events[0].kind == Recorded.kind:
        text = codec.load(Recorded, events[0]).text
        replay = _of_record(stored_record(text), text)
    else:
        replay = replay_of_table(events)
    # An older release's review may blame a player for another's move. The coach then looks again.
    reviews = (event.data for event in events if event.kind == Reviewed.kind)
    return replay._replace(review=next((one for one in reviews if _is_fair(one, replay)), None))


def _is_fair(review: dict[str, Any], replay: Replay) -> bool:
    named = (mistake["turn"] for of_seat in review["mistakes"] for mistake in of_seat)
    return not any(turn in replay.others for turn in named)


def _of_record(record: Record, text: str) -> Replay:
    return Replay(record, tuple(map(bot_called, record.names)), None, from_comments(text, record))


def replay_of_table(events: Sequence[StoredEvent]) -> Replay:
    table, turns = Table(), []
    game = table.game
    moves: list[tuple[Played, Person | None]] = []
    # A name that is corrected during the game still belongs to the same person.
    last_names: dict[tuple[int, str], str] = {}
    for stored in events:
        event = codec.load(TableEvent, stored)
        # A throw is left out: in a record, a card and its move are one turn.
        if isinstance(event, Played):
            move, cards = Move.parse(event.move), tuple(CARDS[name] for name in event.cards)
            turns.append(Turn(game, move, game.after_turn(event.seat, move, cards)))
            moves.append((event, table.person_at(event.seat)))
        table = event.apply(table, stored.at)
        last_names |= {(one.seat, one.key): one.name for one in table.people}
        if isinstance(event, Played | Dealt):
            game = table.game

    def name_at(seat: int, person: Person | None) -> str:
        return last_names[seat, person.key] if person else name_of_bot(table.settings.bots[seat])

    names = tuple(name_at(seat, table.person_at(seat)) for seat in SEATS)
    bots = tuple(None if table.person_at(seat) else table.settings.bots[seat] for seat in SEATS)
    others = {}
    for index, (played, person) in enumerate(moves):
        mover = Mover(name_at(played.seat, person), played.stand_in)
        if mover != Mover(names[played.seat]):
            others[index] = mover
    return Replay(Record(names, tuple(turns), game.stopped()), bots, None, others)
