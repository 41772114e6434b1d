"""The list of open tables. All pages that follow it on a server share one look at the database."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from keezen.refusal import RefusalError, unless_gone
from keezen.service.keys import key_of, new_token
from keezen.service.ledger import Ledger
from keezen.service.table import listing
from keezen.service.table.open_table import IN_SUMMARY, OpenTable, ticket_for
from keezen.service.table.state import Table
from keezen.store.errors import StoreError

LOOKS_EVERY = 0.5
MOST_SHOWN = 20
# PostgreSQL's news from other servers can get lost.
_TRUSTS_SILENCE_FOR = 15


class OpenTables:
    def __init__(self, ledger: Ledger[Table], is_on: Callable[[], bool]) -> None:
        self._ledger = ledger
        self.is_on = is_on
        self._followers: set[asyncio.Event] = set()
        self._watching: asyncio.Task[None] | None = None
        self._shown: list[tuple[str, OpenTable]] | None = None

    def require_on(self) -> None:
        if not self.is_on():
            raise RefusalError("too-late", "open-tables-off")

    async def shown(self) -> list[tuple[str, OpenTable]]:
        """Each with its ticket, and the one that starts soonest first."""
        found = await self._stored() if self.is_on() else {}
        inviting = (one for one in found.items() if one[1].free_seats and one[1].is_attended)
        return [(ticket_for(table_id), table) for table_id, table in inviting][:MOST_SHOWN]

    async def follow(
        self, heartbeat: float
    ) -> AsyncGenerator[list[tuple[str, OpenTable]] | None, None]:
        """The list at once and when it changes, and None for a heartbeat."""
        changed = asyncio.Event()
        if self._shown is not None:
            changed.set()
        self._followers.add(changed)
        self._watching = self._watching or asyncio.create_task(self._watch())
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(heartbeat):
                        await changed.wait()
                news = self._shown if changed.is_set() else None
                changed.clear()
                yield news
        finally:
            self._followers.discard(changed)
            if self._watching and not self._followers:
                self._watching.cancel()
                self._watching = self._shown = None

    async def join(self, ticket: str, name: str) -> tuple[str, str]:
        """Gives the table's id and the token of a seat there."""
        self.require_on()
        table_id = next((one for one in await self._stored() if ticket_for(one) == ticket), None)
        if table_id is None:
            raise RefusalError("too-late", "open-table-gone")
        key = key_of(token := new_token())
        await self._ledger.change(table_id, lambda table: listing.join(table, key, name))
        return table_id, token

    async def close_all(self) -> None:
        for table_id in await self._stored():
            await unless_gone(self._ledger.change(table_id, listing.withdrawn))

    async def _stored(self) -> dict[str, OpenTable]:
        """An open table is always due soon, so the index of due times finds it."""
        ledger = self._ledger
        soon = ledger.now() + listing.LONGEST_WAIT + listing.WAIT
        found = await asyncio.to_thread(ledger.log.due_with, ledger.type.kind, IN_SUMMARY, soon)
        return {table_id: OpenTable(**fields) for table_id, fields in found.items()}

    async def _watch(self) -> None:
        seen = None
        while True:
            if (signs := self._signs_of_change()) != seen:
                with suppress(StoreError):
                    self._tell(await self.shown())
                    seen = signs
            await asyncio.sleep(LOOKS_EVERY)

    def _signs_of_change(self) -> tuple[float, ...]:
        log = self._ledger.log
        period = 0 if log.path else self._ledger.now() // _TRUSTS_SILENCE_FOR
        return self.is_on(), log.commits, log.announcements, period

    def _tell(self, shown: list[tuple[str, OpenTable]]) -> None:
        if shown != self._shown:
            self._shown = shown
            for follower in self._followers:
                follower.set()
