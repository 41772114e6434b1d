"""What a tournament's socket sends: the page's HTML when that changes, the clock and the boards."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Hashable, Mapping
from contextlib import aclosing
from functools import partial

from keezen.service.streams import Stream
from keezen.service.tournament.online import Glance
from keezen.tournament.state import Tournament
from keezen.tournament.timing import seconds_left
from keezen.web.rendering.page_queue import Renders
from keezen.web.rendering.shapes import Json
from keezen.web.routing.sockets import HEARTBEAT
from keezen.web.tournament.views import Page, Viewer, is_over

_LOOK_AT_TABLES = 1.0
_SHARED_PAGES = 16
_REST = 3


class Frames:
    def __init__(self) -> None:
        self.renders = Renders()
        self._shared: OrderedDict[Hashable, str] = OrderedDict()

    async def follow(self, viewer: Viewer, page: Page, id_: str) -> AsyncGenerator[Json, None]:
        tournaments = viewer.site.tournaments
        shown: str | None = None
        drawn: object = None
        boards: object = None
        watching, phase, sent_at = viewer.watches_tables(page), "", 0.0
        beat = _LOOK_AT_TABLES if watching else HEARTBEAT
        async with aclosing(tournaments.ledger.follow(id_, beat)) as streams:
            async for heard in streams:
                stream, html, took = heard, shown, 0.0
                glances = await tournaments.online.glances(stream) if watching else {}
                seen = {
                    n: [glances[n].pawns, glances[n].turn] for n in viewer.boards(page, glances)
                }
                is_fresh = time.monotonic() - sent_at < HEARTBEAT - beat / 2
                if _basis(viewer, stream, glances) != drawn:
                    is_news = _phase(stream) != phase or not is_fresh
                    if shown and is_news and page == "player" and self.renders.is_busy:
                        # The bell does not wait in a queue.
                        yield _frame(viewer, stream, None, boards)
                    began = time.monotonic()
                    stream, html = await self._draw(viewer, page, stream, glances, shown is None)
                    took = 0 if page == "player" else time.monotonic() - began
                elif is_fresh and seen == boards:
                    continue
                yield _frame(viewer, stream, None if html == shown else html, seen)
                drawn, shown = _basis(viewer, stream, glances), html
                boards, phase, sent_at = seen, _phase(stream), time.monotonic()
                # A large page that keeps changing must leave time for the others.
                await asyncio.sleep(min(_REST * took, _LOOK_AT_TABLES))

    async def _draw(
        self,
        viewer: Viewer,
        page: Page,
        stream: Stream[Tournament],
        glances: Mapping[int, Glance],
        is_first: bool,
    ) -> tuple[Stream[Tournament], str]:
        """Gives the state that was drawn too, which may be a newer one."""
        if page != "player":
            return stream, await self.renders.at_once(partial(viewer.html, page, stream, glances))
        if is_first:
            return stream, self._for_phone(viewer, stream, glances)
        async with self.renders.in_turn():
            if not glances:
                stream = viewer.site.tournaments.ledger.newest_known(stream)
            return stream, self._for_phone(viewer, stream, glances)

    def _for_phone(
        self, viewer: Viewer, stream: Stream[Tournament], glances: Mapping[int, Glance]
    ) -> str:
        """The long list of names is the same for everybody who has yet to pick one."""
        if (alike := viewer.as_anybody()) is None:
            return viewer.html("player", stream, glances)
        key = stream.id, alike, _basis(viewer, stream, glances)
        if key not in self._shared:
            self._shared[key] = viewer.html("player", stream, glances)
            if len(self._shared) > _SHARED_PAGES:
                self._shared.popitem(last=False)
        return self._shared[key]


def _frame(viewer: Viewer, stream: Stream[Tournament], html: str | None, boards: object) -> Json:
    seconds = seconds_left(stream.state, viewer.site.tournaments.ledger.now())
    return {"html": html, "phase": _phase(stream), "seconds": seconds, "boards": boards}


def _phase(stream: Stream[Tournament]) -> str:
    """No bell rings through the prize-giving."""
    round_ = stream.state.current
    return round_.phase if round_ and not is_over(stream.state) else "waiting"


def _basis(viewer: Viewer, stream: Stream[Tournament], glances: Mapping[int, Glance]) -> Hashable:
    """All that the HTML of one viewer depends on."""
    company = tuple(glance.away for glance in glances.values())
    return stream.revision, viewer.site.tournaments.copies.failures.get(stream.id), company
