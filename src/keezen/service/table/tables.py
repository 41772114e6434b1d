"""All tables of a server, as the web layer sees them: tokens in, views out."""

import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from keezen.bots import BOTS, is_compiled
from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.rules.board import SEATS
from keezen.rules.move import Move
from keezen.service.keys import key_of, new_token
from keezen.service.ledger import Ledger
from keezen.service.scheduler import Scheduler
from keezen.service.streams import Stream
from keezen.service.table import hosting, lobby, play
from keezen.service.table.bot_runner import BotRunner
from keezen.service.table.events import Opened, Rematched, Seated, TableEvent
from keezen.service.table.state import Person, Rematch, Settings, Table
from keezen.service.table.stream_type import TableStreams
from keezen.service.table.view import TableView, view_of
from keezen.store.errors import StoreError
from keezen.store.log import EventLog

P = ParamSpec("P")

# A page's countdown stands still while its device sleeps.
_SET_CLOCKS_EVERY = 30


class Tables:
    def __init__(self, log: EventLog, now: Callable[[], float] = time.time) -> None:
        self.bots = BotRunner()
        self.streams = TableStreams(lambda: self.scheduler.awake_since, self.bots)
        self.ledger = Ledger(log, self.streams, now)
        self.scheduler: Scheduler[Table] = Scheduler(self.ledger)

    async def start_game(
        self, seats: Sequence[str], settings: Settings
    ) -> tuple[str, list[str | None]]:
        """Deal at once. Each of `seats` is "human" or a bot's name; each human gets a token."""
        for name in seats:
            if name != "human" and name not in BOTS:
                raise RefusalError(
                    "malformed", "no-such-bot", name=repr(name), bots=", ".join(BOTS)
                )
        tokens = [new_token() if name == "human" else None for name in seats]
        bots = tuple(settings.bots[seat] if tokens[seat] else seats[seat] for seat in SEATS)
        people = [Seated(Person(key_of(token), "", s)) for s, token in enumerate(tokens) if token]
        events = [Opened(replace(settings, bots=bots)), *people, *lobby.started()]
        return (await self.ledger.create(events)).id, tokens

    async def gather(self, name: str, settings: Settings) -> tuple[str, str]:
        """Open a table that waits for guests. Gives its id and the host's token."""
        if settings.minutes is None:
            raise RefusalError("malformed", "needs-clock")
        token = new_token()
        host = Person(key_of(token), checked_name(name, lobby.LONGEST_NAME), 0)
        return (await self.ledger.create([Opened(settings), Seated(host)])).id, token

    async def sit(self, table_id: str, token: str | None, name: str, seat: int | None) -> str:
        """Take a seat, with the token that this person has or with a new one."""
        token = token or new_token()
        key, name = key_of(token), checked_name(name, lobby.LONGEST_NAME)
        await self.ledger.change(table_id, lambda table: lobby.sit(table, key, name, seat))
        return token

    async def carry_out(
        self,
        table_id: str,
        token: str | None,
        decide: Callable[Concatenate[Table, Person, P], Sequence[TableEvent]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Table]:
        """One of the functions of `play` or `lobby`, for the token's holder."""
        return await self.ledger.change(
            table_id, lambda table: decide(table, _holder(table, token), *args, **kwargs)
        )

    async def command(
        self,
        table_id: str,
        token: str | None,
        decide: Callable[Concatenate[Table, Person, P], Sequence[TableEvent]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> TableView:
        """`carry_out`, for a caller without a socket that would bring the new view."""
        return self._view(await self.carry_out(table_id, token, decide, *args, **kwargs), token)

    async def view(self, table_id: str, token: str | None) -> TableView:
        stream = await self.ledger.read(table_id)
        if token is not None:
            _holder(stream.state, token)
        return self._view(stream, token)

    async def follow(
        self, table_id: str, token: str | None, heartbeat: float
    ) -> AsyncGenerator[TableView | None, None]:
        """Views as they change, and None for a heartbeat. Without a seat, a spectator's."""
        table, shown, shown_at = Table(), None, 0.0
        try:
            async with aclosing(self.ledger.follow(table_id, heartbeat)) as streams:
                async for heard in streams:
                    # While nobody moves, only a read makes a table ask its tournament for new keys.
                    is_quiet = table.fixture and heard.state is table
                    stream = await self.ledger.read(table_id) if is_quiet else heard
                    table = stream.state
                    await self._attend(table_id, table, token, here=True)
                    state, now = (stream.revision, self.bots.stands_in), self.ledger.now()
                    if state == shown and abs(now - shown_at) < _SET_CLOCKS_EVERY:
                        yield None
                    else:
                        shown, shown_at = state, now
                        yield self._view(stream, token)
        finally:
            with suppress(StoreError, RefusalError):
                await self._attend(table_id, table, token, here=False)

    async def hint(self, table_id: str, token: str | None) -> tuple[TableView, Move]:
        table = await self.command(table_id, token, play.ask_for_hint)
        return table, await self.bots.advise(table.game)

    async def rematch(self, table_id: str, token: str | None) -> str:
        """The next table for this company, with the same seats and tokens. Who asks is host."""
        table = (await self.ledger.read(table_id)).state
        person = _holder(table, token)
        if table.fixture:
            raise RefusalError("forbidden", "hosted")
        if table.game.result is None:
            raise RefusalError("stale", "not-over")
        if table.rematch is None:
            company = sorted(table.people, key=lambda other: other != person)
            people = [Seated(Person(p.key, p.name, p.seat, away=p != person)) for p in company]
            start = lobby.started() if len(people) == 1 else []
            append, new = await self.ledger.prepare([Opened(table.settings), *people, *start])
            link = [Rematched(Rematch(new.id, person.seat))]
            linked = await self.ledger.change(
                table_id, lambda old: () if old.rematch else link, append
            )
            table = linked.state
        assert table.rematch
        await self.ledger.change(table.rematch.table, lambda new: _sit_again(new, person))
        return table.rematch.table

    async def _attend(self, table_id: str, seen: Table, token: str | None, here: bool) -> None:
        if token and seen.fixture and not seen.started:
            key = key_of(token)
            if not here or hosting.attending(seen, key, here):
                await self.ledger.change(table_id, lambda now: hosting.attending(now, key, here))

    def _view(self, stream: Stream[Table], token: str | None) -> TableView:
        key = None if token is None else key_of(token)
        view = view_of(stream, key, self.ledger.now(), self.streams.bot_due(stream.state))
        if view.game.result or not any(seat.bot and is_compiled(seat.bot) for seat in view.seats):
            return view
        self.bots.get_ready()
        return view._replace(warming_up=self.bots.stands_in)


def _holder(table: Table, token: str | None) -> Person:
    if token is None:
        raise RefusalError("unauthorized", "no-token")
    person = table.person_with(key_of(token))
    if person is None:
        raise RefusalError("forbidden", "wrong-token")
    return person


def _sit_again(table: Table, person: Person) -> list[TableEvent]:
    free = lobby.free_seats(table, person.key)
    if seated := table.person_with(person.key):
        return play.come_back(table, seated)
    if table.started or not free:
        return []
    return lobby.sit(table, person.key, person.name, person.seat if person.seat in free else None)
