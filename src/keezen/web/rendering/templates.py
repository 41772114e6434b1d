"""Templates, with the reader's language filled in."""

from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Literal

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import HTTPConnection

from keezen.i18n.texts import Texts
from keezen.rules.board import SUITS
from keezen.season import limits as club_limits
from keezen.service.views import View
from keezen.tournament import limits
from keezen.tournament.standings import Score, Standing
from keezen.web.computer.addresses import reaches_home
from keezen.web.rendering import links
from keezen.web.rendering.static_files import NameTheEdition, join_tags
from keezen.web.routing.context import (
    LANGUAGE_COOKIE,
    only_this_computer,
    shared_origin,
    texts_for,
)

_YEAR = 365 * 24 * 3600


@lru_cache(maxsize=1024)
def qr(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr"))


def score_cells(line: Standing, t: Texts, adjusted: bool, has_final: bool) -> Markup:
    """Most of a table of standings, which a template would draw four times as slowly."""
    rounds = [_round_cell(score, t) for score in line.rounds]
    if adjusted:
        rounds.append(t.signed(line.adjusted) if line.adjustments else "")
    cells = "".join(f"<td>{cell}</td>" for cell in (*rounds, line.wins, line.pawns, line.jokers))
    final = f"<td>{_round_cell(line.final, t) if line.final else ''}</td>" * has_final
    return Markup(f'{final}<td class="total">{t.number(line.points)}</td>{cells}')


def _round_cell(score: Score, t: Texts) -> str:
    if score.kind == "open":
        return "…"
    if score.kind == "missed":
        return f"{t.number(score.points)}°" if score.points else "–"
    return t.number(score.points) + "★" * (score.kind == "joker" or score.promised)


def moment(at: float, shows: Literal["day", "minute"]) -> Markup:
    """Left empty for `times.js`, because only the browser knows the reader's time zone."""
    when = datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
    return Markup(f'<time datetime="{when}" data-shows="{shows}"></time>')


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=[NameTheEdition],
)
_templates.globals.update(links=links, qr=qr, SUITS=SUITS, limits=limits, club_limits=club_limits)
_templates.globals.update(score_cells=score_cells, reaches_home=reaches_home)
_templates.filters["said"] = lambda phrase, t: t(phrase)
_templates.filters["moment"] = moment


def show(
    reader: HTTPConnection,
    template: str,
    view: View | None = None,
    variant: str = "",
    **more: object,
) -> str:
    """Part of a page. Its template gets the view's attributes, and how others reach this server."""
    reach = {"origin": shared_origin(reader), "only_here": only_this_computer(reader)}
    values = reach | (vars(view) if view else {}) | more
    return _templates.get_template(template).render(values, t=texts_for(reader, variant))


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    t = texts_for(request)
    switch = request.url.include_query_params(lang="en" if t.language == "nl" else "nl")
    html = _templates.get_template(template).render(values, t=t, switch=f"?{switch.query}")
    response = HTMLResponse(join_tags(html), status)
    if request.query_params.get("lang") == t.language:
        response.set_cookie(LANGUAGE_COOKIE, t.language, max_age=_YEAR, httponly=True)
    return response
