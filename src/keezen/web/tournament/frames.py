"""What a tournament's socket sends: the page's HTML when that changes, the clock and the boards."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from keezen.service.streams import Stream
from keezen.service.tournament.online import Boards
from keezen.service.tournament.views.parts import PageView, phase_of
from keezen.tournament.state import Tournament
from keezen.tournament.timing import seconds_left, seconds_of_break
from keezen.tournament.venues import is_over
from keezen.web.rendering.page_queue import PageQueue
from keezen.web.rendering.shapes import Json
from keezen.web.routing.sockets import HEARTBEAT
from keezen.web.tournament.viewer import Viewer

_LOOK_AT_TABLES = 1.0
_REST = 3


class Frames:
    """Those of one socket."""

    def __init__(self, viewer: Viewer, queue: PageQueue) -> None:
        self._viewer, self._queue = viewer, queue
        self._tournaments = viewer.site.tournaments
        self._view: PageView | None = None
        self._html = ""

    async def follow(self, tournament_id: str) -> AsyncGenerator[Json, None]:
        viewer, is_phone = self._viewer, self._viewer.page == "player"
        drawn: object = None
        sent: Json = {}
        sent_at, beat = 0.0, _LOOK_AT_TABLES if viewer.watches_tables else HEARTBEAT
        async with aclosing(self._tournaments.ledger.follow(tournament_id, beat)) as streams:
            async for heard in streams:
                stream, html, took = heard, None, 0.0
                boards = (
                    await self._tournaments.online.boards(stream) if viewer.watches_tables else {}
                )
                is_due = time.monotonic() - sent_at >= HEARTBEAT - beat / 2
                if self._basis(stream, boards) != drawn:
                    is_news = is_due or _phase(stream.state) != sent.get("phase")
                    if sent and is_news and is_phone and self._queue.is_busy:
                        # The bell does not wait in a queue.
                        yield self._frame(stream, None, sent["boards"])
                    began = time.monotonic()
                    stream, html = await self._draw(stream, boards)
                    drawn, took = self._basis(stream, boards), time.monotonic() - began
                    is_due = True
                shown = getattr(self._view, "boards", ())
                pawns = {b.table: [boards[b.table].pawns, boards[b.table].turn] for b in shown}
                if is_due or pawns != sent["boards"]:
                    sent, sent_at = self._frame(stream, html, pawns), time.monotonic()
                    yield sent
                if took and not is_phone:
                    # A large page that keeps changing must leave time for the others.
                    await asyncio.sleep(min(_REST * took, _LOOK_AT_TABLES))

    async def _draw(
        self, stream: Stream[Tournament], boards: Boards
    ) -> tuple[Stream[Tournament], str | None]:
        """Gives the state that was drawn too, which may be a newer one."""
        if self._viewer.page != "player":
            return stream, await self._queue.at_once(lambda: self._new_html(stream, boards))
        if self._view is None:
            return stream, self._new_html(stream, boards)
        async with self._queue.in_turn():
            stream = stream if boards else self._tournaments.ledger.newest_known(stream)
            return stream, self._new_html(stream, boards)

    def _new_html(self, stream: Stream[Tournament], boards: Boards) -> str | None:
        template, view = self._viewer.view(stream, boards)
        # Most changes in a hall are at some other phone's table.
        if self._viewer.page == "player" and view == self._view:
            return None
        old, self._view, self._html = self._html, view, self._viewer.html(template, view)
        return None if self._html == old else self._html

    def _basis(self, stream: Stream[Tournament], boards: Boards) -> object:
        """All that the HTML of one viewer depends on."""
        company = [(board.away, board.secret) for board in boards.values()]
        failure = self._tournaments.copies.failures.get(stream.id)
        return stream.revision, failure, company, self._viewer.site.computer.lan_origin

    def _frame(self, stream: Stream[Tournament], html: str | None, boards: object) -> Json:
        tournament, now = stream.state, self._tournaments.ledger.now()
        clocks = {
            "seconds": seconds_left(tournament, now),
            "break": seconds_of_break(tournament, now),
        }
        return {"html": html, "phase": _phase(tournament), "boards": boards, **clocks}


def _phase(tournament: Tournament) -> str:
    """No bell rings through the prize-giving."""
    return "waiting" if is_over(tournament) else phase_of(tournament.current)
