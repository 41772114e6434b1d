"""What each kind of viewer is shown."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial
from typing import Any, Literal, TypeAlias, TypeVar

from markupsafe import Markup
from starlette.requests import HTTPConnection

from keezen.i18n.texts import Texts
from keezen.rules.scoring import Line, Result, explain
from keezen.service.streams import Stream
from keezen.service.table.state import Fixture
from keezen.service.tournament import access, commands, diary
from keezen.service.tournament.online import Glance, table_id
from keezen.tournament import draft, venues
from keezen.tournament.results import in_short
from keezen.tournament.standings import Standing, booby_prize, podium, scores_in, standings
from keezen.tournament.state import Place, Round, Settings, Tournament
from keezen.tournament.table_cards import TABLES_A_PACK, card_of
from keezen.web.rendering.paging import Portion, portion
from keezen.web.rendering.templates import fragment
from keezen.web.routing.context import (
    Site,
    is_loopback,
    only_this_computer,
    shared_origin,
    texts_for,
)
from keezen.web.tournament.links import organiser_path, table_path

T = TypeVar("T")
Page: TypeAlias = Literal["player", "organise", "beamer"]

_TABS = ("players", "round", "standings", "paper", "settings", "log")
_PRINTS = ("seating", "forms", "tables", "rules", "standings")
_LOG_PAGE = 200
_LINES_A_PORTION = 100
_BOARDS_A_PORTION = 24
_EXAMPLE = Result((4, 3, 4, 1), first=0)
_PAIR_EXAMPLE = Result((4, 3, 4, 3), first=0)


def worked_example(settings: Settings) -> list[tuple[int, list[Line]]]:
    """Pawns home and points, for each seat or for each pair."""
    result, step = _PAIR_EXAMPLE if settings.pairs else _EXAMPLE, settings.per_table
    return [
        (sum(result.home[seat::step]), explain(settings.scoring, result, seat, settings.pairs))
        for seat in range(step)
    ]


def tables_with_a_card(tournament: Tournament) -> range:
    """With two to spare, for the tables that latecomers fill."""
    return range(1, len(tournament.players) // tournament.settings.per_table + 3)


def is_over(tournament: Tournament) -> bool:
    """The prize-giving leaves the clock running, which matters only to online games under way."""
    round_ = tournament.current
    if not (tournament.closed and round_):
        return False
    return not (round_.phase in ("running", "paused") and venues.being_played(round_))


@lru_cache(maxsize=4096)
def _score_cells(totals: tuple[Any, ...], t: Texts) -> Markup:
    """Most of a table of standings, and the same for most players from one result to the next."""
    line = Standing(0, 0, *totals)
    marks = {"open": "…", "missed": "–"}
    rounds = (
        marks.get(score.kind) or t.number(score.points) + "★" * (score.kind == "joker")
        for score in line.rounds
    )
    cells = "".join(f"<td>{cell}</td>" for cell in (*rounds, line.wins, line.pawns, line.jokers))
    return Markup(f'<td class="total">{t.number(line.points)}</td>{cells}')


def _replay_of(round_: Round, player: int) -> Place | None:
    """Where this player sat, if that was at an online table which has finished."""
    sat = round_.places.get(player)
    return (
        sat if sat and sat.table in round_.laid and round_.reports[sat.table - 1].stood_in else None
    )


@dataclass(frozen=True)
class Viewer:
    connection: HTTPConnection
    site: Site
    token: str | None

    def watches_tables(self, page: Page) -> bool:
        view = self.connection.query_params.get("view")
        return page == "beamer" or view == ("round" if page == "organise" else "boards")

    def boards(self, page: Page, glances: Mapping[int, Glance]) -> Sequence[int]:
        """The tables whose pawns this page draws."""
        if page == "player":
            return self._portion(list(glances), _BOARDS_A_PORTION).items
        return list(glances) if page == "beamer" else ()

    def as_anybody(self) -> Hashable | None:
        """Equal for viewers who get the same page; None for one who has said who they are."""
        if self.token or self._number("me"):
            return None
        return str(self.connection.url), shared_origin(self.connection), texts_for(self.connection)

    def html(self, page: Page, stream: Stream[Tournament], glances: Mapping[int, Glance]) -> str:
        tournament = stream.state
        organising = page == "organise" and access.is_organiser(tournament, self.token)
        may_see = organising or not tournament.standings_are_secret
        show = partial(
            fragment,
            t=texts_for(self.connection),
            id=stream.id,
            revision=stream.revision,
            code=stream.code,
            link=f"{shared_origin(self.connection)}/j/{stream.code}",
            only_here=only_this_computer(self.connection),
            tournament=tournament,
            over=is_over(tournament),
            names=tournament.labels,
            pairs=tournament.settings.pairs,
            glances=glances,
            being_played=venues.being_played,
            standings=partial(standings, tournament) if may_see else None,
            podium=partial(podium, tournament),
            booby_prize=partial(booby_prize, tournament),
            score_cells=_score_cells,
            card_of=card_of,
            TABLES_A_PACK=TABLES_A_PACK,
            view=self.connection.query_params.get("view"),
        )
        if organising:
            return show(self._organisers_template(), **self._for_organiser(stream))
        if page == "player":
            return show("player/page.html", **self._for_player(stream))
        return show("tournament/beamer.html" if page == "beamer" else "organiser/locked.html")

    def _number(self, name: str) -> int | None:
        text = self.connection.query_params.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 9 else None

    def _portion(self, items: Sequence[T], size: int) -> Portion[T]:
        return portion(items, size, self._number("part"))

    def _organisers_template(self) -> str:
        query = self.connection.query_params
        if query.get("print") in _PRINTS:
            return f"paper/{query['print']}.html"
        return f"organiser/{query['view'] if query.get('view') in _TABS else 'round'}.html"

    def _for_organiser(self, stream: Stream[Tournament]) -> dict[str, Any]:
        tournament, origin = stream.state, shared_origin(self.connection)
        asked = self._number("round")
        chosen = tournament.round(asked) if asked and asked <= len(tournament.rounds) else None
        copies = self.site.tournaments.copies
        return {
            "TABS": _TABS,
            "tables_with_a_card": tables_with_a_card(tournament),
            "chosen": chosen,
            "round": chosen or tournament.current,
            "ready": draft.is_ready(tournament),
            "scores_in": scores_in,
            "in_short": in_short,
            "example": worked_example(tournament.settings),
            "online_among": partial(venues.online_among, tournament),
            "unlinked": partial(commands.unlinked, tournament),
            "own_link": origin + organiser_path(stream),
            "table_link": lambda table: origin + table_path(stream, table),
            "copies": copies.folder if is_loopback(self.connection.url.hostname) else None,
            "copy_failure": copies.failures.get(stream.id),
            "log": partial(self._log, stream),
        }

    def _log(self, stream: Stream[Tournament]) -> tuple[list[tuple[str, diary.Entry]], int | None]:
        """One page of it, newest first, and where the next begins."""
        entries = list(diary.entries(self.site.tournaments.history(stream)))[
            : self._number("before")
        ]
        page = [(f"{datetime.fromtimestamp(e.at):%d-%m %H:%M}", e) for e in entries[-_LOG_PAGE:]]
        return page[::-1], max(0, len(entries) - _LOG_PAGE) or None

    def _for_player(self, stream: Stream[Tournament]) -> dict[str, Any]:
        """Anyone may look a name up; only a linked phone acts, or sees a result."""
        tournament = stream.state
        linked = access.player_with(tournament, self.token)
        me = linked or tournament.players.get(self._number("me") or 0)
        table = self._number("table")
        lines = (
            standings(tournament) if me and (linked or not tournament.standings_are_secret) else ()
        )
        return {
            "me": me,
            "some_lines": partial(self._portion, size=_LINES_A_PORTION),
            "some_boards": partial(self._portion, size=_BOARDS_A_PORTION),
            "linked": linked is not None,
            "link_ended": bool(self.token) and linked is None,
            "game_at": lambda number, table: table_id(Fixture(stream.id, number, table)),
            "line": next((line for line in lines if me and line.player == me.number), None),
            "replays": tuple(_replay_of(one, me.number) for one in tournament.rounds if me),
            "table": table,
            "expected": access.expected_at(tournament, table) if table else [],
        }
