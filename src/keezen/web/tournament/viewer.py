"""Which view and which template a reader of a tournament gets."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from starlette.requests import HTTPConnection

from keezen.service.streams import Stream
from keezen.service.tournament import access
from keezen.service.tournament.online import Boards
from keezen.service.tournament.views import afterwards, organiser, paper, player
from keezen.service.tournament.views.beamer import BeamerView
from keezen.service.tournament.views.door import DoorView
from keezen.service.tournament.views.log import LogTab
from keezen.service.tournament.views.parts import PageView
from keezen.service.tournament.views.round import ResultsDesk, RoundTab
from keezen.service.views import Asked
from keezen.tournament.state import Tournament
from keezen.web.rendering.templates import show
from keezen.web.routing.context import Site, asked_by, is_loopback

Page: TypeAlias = Literal["player", "organise", "beamer", "door", "results"]
_Views: TypeAlias = dict[str, Callable[[Stream[Tournament], Asked], PageView]]

_PRINTS: _Views = {
    "tables": paper.TableCards,
    "seating": paper.SeatingSheet,
    "forms": paper.ScoreForms,
    "rules": paper.RulesSheet,
    "standings": organiser.StandingsTab,
    "poster": paper.Poster,
    "door": lambda stream, _: DoorView(stream),
    "certificates": afterwards.Certificates,
}
_PHONE_TEMPLATES = {
    player.PhoneView: "page",
    player.PhoneStandings: "standings",
    player.PhoneBoards: "boards",
    player.WhoAreYou: "who",
    player.MyEvening: "me",
}


class Viewer:
    def __init__(
        self, connection: HTTPConnection, site: Site, page: Page, token: str | None
    ) -> None:
        self.connection, self.site, self.page, self.token = connection, site, page, token
        self.asked = asked_by(connection)
        with_boards = "round" if page == "organise" else "boards"
        self.watches_tables = page == "beamer" or self.asked.view == with_boards

    def view(self, stream: Stream[Tournament], boards: Boards) -> tuple[str, PageView]:
        """The template too. Blocks for the organiser."""
        if self.page == "player":
            view = player.phone_view(stream, self.token, self.asked, boards)
            return f"player/{_PHONE_TEMPLATES[type(view)]}.html", view
        if self.page == "beamer":
            return "tournament/beamer.html", BeamerView(stream, boards)
        if self.page != "organise":
            return self._for_helper(stream)
        if not access.is_organiser(stream.state, self.token):
            return "organiser/locked.html", PageView(stream)
        self.site.tournaments.copies.bring_up_to_date(stream)
        if self.asked.print in _PRINTS:
            return f"paper/{self.asked.print}.html", _PRINTS[self.asked.print](stream, self.asked)
        tabs: _Views = {
            "players": organiser.PlayersTab,
            "round": lambda stream, asked: RoundTab(stream, asked, boards),
            "standings": organiser.StandingsTab,
            "door": lambda stream, _: organiser.DoorTab(stream),
            "afterwards": afterwards.AfterwardsTab,
            "paper": lambda stream, _: organiser.DeskView(stream),
            "settings": organiser.SettingsTab,
            "log": lambda stream, asked: LogTab(stream, asked, self.site.log.read(stream.id)),
        }
        tab = self.asked.view if self.asked.view in tabs else "round"
        return f"organiser/{tab}.html", tabs[tab](stream, self.asked)

    def _for_helper(self, stream: Stream[Tournament]) -> tuple[str, PageView]:
        helper = access.helper_with(stream.state, self.token)
        if helper is None or helper.job != self.page:
            return "helper/ended.html", PageView(stream)
        if helper.job == "results":
            return "helper/results.html", ResultsDesk(stream, self.asked)
        return "paper/door.html" if self.asked.print else "helper/door.html", DoorView(stream)

    def html(self, template: str, view: PageView) -> str:
        if not template.startswith("organiser/"):
            return show(self.connection, template, view, view.format)
        copies = self.site.tournaments.copies
        folder = copies.folder if is_loopback(self.connection.url.hostname) else None
        failure = copies.failures.get(view.id)
        return show(
            self.connection, template, view, view.format, copies=folder, copy_failure=failure
        )
