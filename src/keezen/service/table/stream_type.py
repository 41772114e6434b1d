"""What the server does at a table by itself: the bell, bots, stand-ins, handing in a result."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from keezen.bots import is_compiled, make_bot
from keezen.events import Event
from keezen.service.streams import Stream, StreamType
from keezen.service.table import listing, play, presence
from keezen.service.table.bot_runner import STAND_IN, BotRunner
from keezen.service.table.events import HandedIn, Paused, Played, TableEvent
from keezen.service.table.hosting import Host, directed
from keezen.service.table.open_table import IN_SUMMARY, OpenTable
from keezen.service.table.state import Table
from keezen.store.log import EventLog

# Even for someone who is away the stand-in waits a moment, so that a script can get a move in.
_GRACE = 3.0
# Throwing a card gives time to walk it, but little to somebody who has had an extension too.
_LAST_CHANCE = 20.0
ABANDONED_AFTER = 30 * 24 * 3600


class TableStreams(StreamType[Table]):
    kind, blank, events, is_light = "table", Table(), TableEvent, True
    host: Host

    def __init__(self, awake_since: Callable[[], float], bots: BotRunner, log: EventLog) -> None:
        self._bots = bots
        self._log = log
        self._awake_since = awake_since

    def summary(self, state: Table) -> dict[str, Any]:
        summary: dict[str, Any] = {"ended": state.game.result is not None}
        if open_table := OpenTable.of(state):
            summary[IN_SUMMARY] = asdict(open_table)
        return summary

    def due(self, state: Table) -> float | None:
        if state.game.result:
            return 0 if state.fixture and not state.handed_in else None
        if state.listing:
            return listing.starts_at(state)
        if state.clock.is_paused and state.clock.remaining(0) == 0:
            return 0  # The tournament's bell has rung.
        if presence.after_outage(state, self._awake_since()):
            return 0
        times = (state.clock.due, self.bot_due(state))
        return min((time for time in times if time is not None), default=None)

    def overdue(self, state: Table, now: float) -> list[TableEvent]:
        if state.game.result:
            return []
        if state.listing:
            return listing.after_the_wait(state, now, self._awake_since())
        if deserted := presence.after_outage(state, self._awake_since()):
            return deserted
        if state.clock.remaining(now) == 0:
            return play.bell(state.game)
        if presence.is_last_to_fall_silent(state):
            return [Paused()]
        seat = state.game.turn
        assert seat is not None
        name, stand_in = _bot_for(state, seat)
        if is_compiled(name):
            return []
        move = make_bot(name).choose(state.game.view(seat))
        return play.turn_taken(state.game, move, by=name, stand_in=stand_in)

    def lifetime(self, state: Table) -> float | None:
        """A finished game is kept, and a tournament's table goes with its tournament."""
        is_kept = state.game.result or state.fixture or self.due(state) is not None
        return None if is_kept else ABANDONED_AFTER

    def passes_ceiling(self, events: Sequence[Event[Table]]) -> bool:
        """A bot's move, because `bot_due` already says how far bots go."""
        return any(isinstance(event, Played) and event.by != "human" for event in events)

    async def follow_parent(self, state: Table) -> list[TableEvent]:
        if not state.fixture:
            return []
        direction = await self.host.direction(state.fixture)
        # A round's clock waits for nobody, so its stand-in is loaded before it is needed.
        if direction and is_compiled(direction.stand_in) and not state.game.result:
            self._bots.get_ready()
        return directed(state, direction)

    async def slow_work(self, stream: Stream[Table]) -> list[TableEvent]:
        state = stream.state
        if state.fixture and state.game.result and not state.handed_in:
            await self.host.take_result(state.fixture, state.game.result, state)
            return [HandedIn()]
        seat = state.game.turn
        if seat is None:
            return []
        name, stand_in = _bot_for(state, seat)
        if not is_compiled(name):
            return []
        since = max(self.bot_due(state) or state.waiting_since, self._awake_since())
        name, move = await self._bots.choose(name, state.game.view(seat))
        waited = (
            presence.after_waiting(state, since) if since < self._bots.kept_waiting_until else []
        )
        return [*waited, *play.turn_taken(state.game, move, by=name, stand_in=stand_in)]

    def bot_due(self, table: Table) -> float | None:
        """When a bot takes the turn that is open now."""
        if table.game.turn is None or table.is_paused:
            return None
        person, pace, patience = (
            table.person_at(table.game.turn),
            table.settings.pace,
            table.settings.patience,
        )
        # Bots go on only as far as a person's turn, so that somebody is told why the game stops.
        if self._log.cap.is_at_ceiling and (person or not table.people):
            return None
        if person is None:
            return table.waiting_since + pace * (2 if table.recent[-1].kind == "deal" else 1)
        if patience is None or table.is_on_one_device or table.deserted_at is not None:
            return None
        # Among friends, somebody who missed the start is waited for once.
        if person.away and (table.fixture or table.stood_in[person.seat]):
            patience = min(patience, _GRACE)
        elif table.extended and table.game.thrown:
            patience = min(patience, _LAST_CHANCE)
        # Nobody was silent while there was no server to talk to.
        return max(table.waiting_since, self._awake_since()) + patience


def _bot_for(table: Table, seat: int) -> tuple[str, bool]:
    """Its name, and whether it stands in for a person."""
    if table.person_at(seat) is None:
        return table.settings.bots[seat], False
    return table.direction.stand_in if table.direction else STAND_IN, True
