"""What a club's organiser is shown, and what everybody else is."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, Literal, TypeAlias

from starlette.requests import HTTPConnection

from keezen.i18n.texts import Texts
from keezen.season import limits
from keezen.season.identity import identities
from keezen.season.partners import partners
from keezen.season.state import Evening
from keezen.season.table import Table, places_through, season_table
from keezen.service.club.book import Book, season_asked
from keezen.service.club.clubs import is_organiser
from keezen.web.club.links import club_path
from keezen.web.club.plot import plot
from keezen.web.rendering.templates import fragment
from keezen.web.routing.context import only_this_computer, shared_origin, texts_for
from keezen.web.tournament.links import organiser_path

Page: TypeAlias = Literal["season", "organise"]

_TABS = ("evenings", "members", "table", "settings")
_BEST_PARTNERS = 5


def number_asked(connection: HTTPConnection, name: str) -> int | None:
    text = connection.query_params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 9 else None


@dataclass(frozen=True)
class Viewer:
    connection: HTTPConnection
    token: str | None

    def html(self, page: Page, book: Book) -> str:
        club, t = book.club, texts_for(self.connection)
        organising = page == "organise" and is_organiser(club, self.token)
        if page == "organise" and not organising:
            return fragment("club/locked.html", t, club=club, id=book.stream.id)
        season = season_asked(club, number_asked(self.connection, "season"))
        outcomes = book.outcomes(season, public=not organising)
        table = season_table(club, season, outcomes)
        view, values = self._view(book, table, organising)
        return fragment(
            f"club/{view}.html",
            t,
            view=view,
            club=club,
            names=club.labels,
            season=season,
            in_season="" if season is club.seasons[-1] else f"&season={season.number}",
            outcomes=outcomes,
            table=table,
            day=partial(_day, t),
            organising=organising,
            **(self._for_organiser(book) if organising else {}),
            **values,
        )

    def _view(self, book: Book, table: Table, organising: bool) -> tuple[str, dict[str, Any]]:
        club, view = book.club, self.connection.query_params.get("view")
        member = club.person_of.get(number_asked(self.connection, "member") or 0)
        line = next((line for line in table.lines if line.member == member), None)
        # The public sees who played, not the list of members.
        if view == "member" and member and (line or organising):
            places = places_through(table, member)
            return "member", {
                "member": club.members[member],
                "line": line,
                "places": places,
                "plot": plot(places),
                "partners": partners(club, table, member)[:_BEST_PARTNERS],
            }
        if view == "print" or not organising:
            return "print" if view == "print" else "table", {}
        asked = number_asked(self.connection, "evening")
        for position, evening in enumerate(club.evenings_in(table.season.number), 1):
            if view == "evening" and evening.number == asked:
                return "evening", {"evening": evening, "position": position}
        return view if view in _TABS else "evenings", {}

    def _for_organiser(self, book: Book) -> dict[str, Any]:
        origin = shared_origin(self.connection)
        return {
            "TABS": _TABS,
            "club_limits": limits,
            "book": book,
            "identities": partial(identities, book.club),
            "organiser_path": organiser_path,
            "own_link": origin + club_path(book.stream),
            "link": f"{origin}/c/{book.stream.id}",
            "only_here": only_this_computer(self.connection),
        }


def _day(t: Texts, evening: Evening) -> str:
    day = datetime.fromtimestamp(evening.opened_at)
    return f"{day.day} {t('season.months').split()[day.month - 1]} {day.year}"
