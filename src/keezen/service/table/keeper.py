"""What the server does at a table by itself: ring the bell, play the bots, stand in."""

from keezen.bots import is_compiled, make_bot
from keezen.service.ledger import Fact
from keezen.service.table.events import apply
from keezen.service.table.play import turn_taken
from keezen.service.table.state import Table
from keezen.service.table.thinker import STAND_IN, Thinker

# Even for someone who is away the stand-in waits a moment, so that a script can get a move in.
_GRACE = 3.0


class Keeper:
    kind = "table"
    blank = Table()
    apply = staticmethod(apply)

    def __init__(self, awake_since: float, thinker: Thinker) -> None:
        self._thinker = thinker
        self._awake_since = awake_since

    def due(self, state: Table) -> float | None:
        times = (state.clock.due, self.bot_due(state))
        return min((time for time in times if time is not None), default=None)

    def overdue(self, state: Table, now: float) -> list[Fact]:
        if state.clock.remaining(now) == 0:
            return [("bell", {})]
        seat = state.game.turn
        assert seat is not None
        stand_in = state.person_at(seat) is not None
        name = STAND_IN if stand_in else state.settings.bots[seat]
        if is_compiled(name):
            return []
        return turn_taken(
            state.game, make_bot(name).choose(state.game.view(seat)), stand_in=stand_in
        )

    async def consider(self, state: Table) -> list[Fact]:
        seat = state.game.turn
        if seat is None or state.person_at(seat) or not is_compiled(state.settings.bots[seat]):
            return []
        move = await self._thinker.choose(state.settings.bots[seat], state.game.view(seat))
        return turn_taken(state.game, move)

    def bot_due(self, table: Table) -> float | None:
        """When a bot takes the turn that is open now."""
        if table.game.turn is None or table.clock.is_paused:
            return None
        person, pace, patience = (
            table.person_at(table.game.turn),
            table.settings.pace,
            table.settings.patience,
        )
        if person is None:
            return table.waiting_since + pace * (2 if table.recent[-1].kind == "deal" else 1)
        if patience is None or len(table.people) == 1:
            return None
        # Nobody was silent while there was no server to talk to.
        since = max(table.waiting_since, self._awake_since)
        return since + (min(patience, _GRACE) if person.away else patience)
