"""All tables of a server, as the web layer sees them: tokens in, views out."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from keezen.bots import BOTS, is_compiled
from keezen.events import after
from keezen.refusal import RefusalError
from keezen.rules.board import SEATS
from keezen.rules.move import Move
from keezen.service.keys import key_of, new_token
from keezen.service.ledger import Ledger
from keezen.service.scheduler import Scheduler
from keezen.service.streams import Stream
from keezen.service.table import lobby, play, presence, rematch, seat_changes
from keezen.service.table.against_bots import AgainstBots, against_bots, may_count
from keezen.service.table.bot_runner import BotRunner
from keezen.service.table.company_events import Rematched, Seated
from keezen.service.table.events import Hinted, Opened, TableEvent
from keezen.service.table.history import actions_in
from keezen.service.table.state import Action, Person, Rematch, Settings, Table
from keezen.service.table.stream_type import TableStreams
from keezen.service.table.view import Scene, TableView
from keezen.store.errors import StoreError
from keezen.store.log import EventLog

P = ParamSpec("P")

# A page's countdown stands still while its device sleeps.
_SET_CLOCKS_EVERY = 30
_A_MOMENT = 0.05


class Tables:
    def __init__(self, log: EventLog, now: Callable[[], float] = time.time) -> None:
        self.bots = BotRunner(now)
        self.streams = TableStreams(lambda: self.scheduler.awake_since, self.bots, log)
        self.ledger = Ledger(log, self.streams, now)
        self.scheduler: Scheduler[Table] = Scheduler(self.ledger)
        # For each table, the key of each page that follows it on this server.
        self._pages: defaultdict[str, dict[object, str]] = defaultdict(dict)
        self._scene: Scene
        self._scene_is_of: tuple[Stream[Table], bool, float] | None = None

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

    async def start_together(self, names: Sequence[str], settings: Settings) -> tuple[str, str]:
        """Deal at once to people on one device. Gives the table's id and the device's token."""
        token = new_token()
        events = [Opened(settings), *lobby.on_one_device(key_of(token), names)]
        return (await self.ledger.create(events)).id, token

    async def gather(self, name: str, settings: Settings) -> tuple[str, str]:
        """Open a table that waits for guests. Gives its id and the host's token."""
        token = new_token()
        host = lobby.newcomer(key_of(token), name, 0, ())
        return (await self.ledger.create([Opened(settings), Seated(host)])).id, token

    async def sit(self, table_id: str, token: str | None, name: str, seat: int | None) -> str:
        """Take a seat, with the token that this person has or with a new one."""
        key = key_of(token := token or new_token())
        await self.ledger.change(table_id, lambda table: lobby.sit(table, key, name, seat))
        return token

    async def knock(self, table_id: str, token: str | None, name: str, seat: int) -> str:
        """Ask for a seat in a game under way. The token opens it once the host has agreed."""
        key = key_of(token := token or new_token())
        await self.ledger.change(table_id, lambda table: seat_changes.knock(table, key, name, seat))
        return token

    async def offer_seat(self, table_id: str, token: str | None, seat: int) -> str:
        """The token with which another device takes this seat over."""
        offered = new_token()
        await self.carry_out(table_id, token, seat_changes.offer_seat, seat, key_of(offered))
        return offered

    async def take_seat_in(self, table_id: str, token: str | None, offered: str) -> bool:
        """Adds an offered seat to the token's device. False if either of the two is no use."""
        key, offer, taken = key_of(token or ""), key_of(offered), list[TableEvent]()

        def taking(table: Table) -> list[TableEvent]:
            taken[:] = seat_changes.take_offer(table, offer, key) if table.person_with(key) else []
            return taken

        await self.ledger.change(table_id, taking)
        return bool(taken)

    async def carry_out(
        self,
        table_id: str,
        token: str | None,
        decide: Callable[Concatenate[Table, Person, P], Sequence[TableEvent]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Table]:
        """A command from `play`, `lobby` or `seat_changes`, for the token's holder."""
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
        stream = await self.carry_out(table_id, token, decide, *args, **kwargs)
        return self._view(stream, key_of(token or ""))

    async def view(self, table_id: str, token: str | None) -> TableView:
        stream = await self.ledger.read(table_id)
        if token is not None:
            _holder(stream.state, token)
        return self._view(stream, key_of(token or ""))

    async def follow(
        self, table_id: str, token: str | None, heartbeat: float
    ) -> AsyncGenerator[TableView | None, None]:
        """Views as they change, and None for a heartbeat. Without a seat, a spectator's."""
        table, shown, shown_at = Table(), None, 0.0
        key, page = key_of(token or ""), object()
        self._pages[table_id][page] = key
        try:
            async with aclosing(self.ledger.follow(table_id, heartbeat)) as streams:
                async for heard in streams:
                    # While nobody moves, only a read makes a table ask its tournament for new keys.
                    is_quiet = table.fixture and heard.state is table
                    stream = await self.ledger.read(table_id) if is_quiet else heard
                    if self._arriving(stream.state, key):
                        with suppress(StoreError):  # A full disk still shows the table.
                            stream = await self.ledger.change(
                                table_id, lambda newest: self._arriving(newest, key)
                            )
                    table = stream.state
                    state = stream.revision, self.bots.is_warming_up, self.bots.has_failed
                    now = self.ledger.now()
                    if state == shown and abs(now - shown_at) < _SET_CLOCKS_EVERY:
                        yield None
                    else:
                        shown, shown_at = state, now
                        yield self._view(stream, key, shared=True)
        finally:
            del self._pages[table_id][page]
            if not self._pages[table_id]:
                del self._pages[table_id]
            if table.person_with(key) and not (table.fixture and table.started):
                with suppress(StoreError, RefusalError):
                    await self.ledger.change(
                        table_id, lambda newest: self._leaving(table_id, newest, key)
                    )

    async def preview(self, table_id: str, token: str | None) -> TableView | None:
        """The first view that `follow` will give, without storing that anybody has arrived."""
        stream, key, now = await self.ledger.read(table_id), key_of(token or ""), self.ledger.now()
        # A link that moves a seat works once, so only following may use it.
        if seat_changes.take_offer(stream.state, key):
            return None
        arrived = after(stream.state, *presence.arriving(stream.state, key, now), at=now)
        return self._view(replace(stream, state=arrived), key)

    async def history(self, table_id: str, token: str | None) -> list[Action]:
        table = (await self.ledger.read(table_id)).state
        if table.is_secret_from(table.person_with(key_of(token or ""))):
            raise RefusalError("forbidden", "result-hidden")
        return await asyncio.to_thread(lambda: actions_in(self.ledger.log.read(table_id)))

    async def against_bots(self, table_id: str, token: str | None) -> AgainstBots | None:
        if not may_count((await self.ledger.read(table_id)).state, key_of(token or "")):
            return None
        return await asyncio.to_thread(lambda: against_bots(self.ledger.log.read(table_id)))

    async def hint(self, table_id: str, token: str | None) -> tuple[TableView, Move]:
        table = await self.command(table_id, token, play.ask_for_hint)
        move = await self.bots.advise(table.game)
        await self.ledger.change(
            table_id, lambda newest: [Hinted()] if newest.version == table.version else ()
        )
        return table, move

    async def rematch(self, table_id: str, token: str | None, bot: str | None = None) -> str:
        """The next table for this company. Everybody who asks gets the same one."""
        table = (await self.ledger.read(table_id)).state
        person = _holder(table, token)
        if table.rematch is None:
            append, new = await self.ledger.prepare(rematch.opening(table_id, table, person, bot))
            link = [Rematched(Rematch(new.id, person.seat))]
            linked = await self.ledger.change(
                table_id, lambda old: () if old.rematch else link, append
            )
            table = linked.state
        assert table.rematch
        await self.ledger.change(table.rematch.table, lambda new: rematch.sit_again(new, person))
        return table.rematch.table

    def _arriving(self, table: Table, key: str) -> list[TableEvent]:
        return seat_changes.take_offer(table, key) or presence.arriving(
            table, key, self.ledger.now()
        )

    def _leaving(self, table_id: str, table: Table, key: str) -> list[TableEvent]:
        """A page on another server sees these events, and undoes them by arriving again."""
        here = set(self._pages.get(table_id, {}).values())
        is_last = all(person.key not in here for person in table.people)
        return [] if key in here else presence.leaving(table, key, self.ledger.now(), is_last)

    def _view(self, stream: Stream[Table], key: str, *, shared: bool = False) -> TableView:
        """All the sockets of a table ask in a row, and then have a `shared` scene."""
        table, now = stream.state, self.ledger.now()
        secret = bool(table.game.result) and table.is_secret_from(table.person_with(key))
        wanted = stream, secret, now // _A_MOMENT
        if not (shared and self._scene_is_of == wanted):
            self._scene = Scene(stream, secret, now, self.streams.bot_due(table))
            self._scene_is_of = wanted
        view = TableView(self._scene, table, key)
        if table.game.result or not any(map(is_compiled, view.bots)):
            return view
        self.bots.get_ready()
        view.warming_up, view.bots_failed = self.bots.is_warming_up, self.bots.has_failed
        return view


def _holder(table: Table, token: str | None) -> Person:
    if token is None:
        raise RefusalError("unauthorized", "no-token")
    person = table.person_with(key_of(token))
    if person is None:
        raise RefusalError("forbidden", "wrong-token")
    return person
