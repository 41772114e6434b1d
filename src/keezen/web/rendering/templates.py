"""Templates, with the reader's language filled in."""

from functools import lru_cache
from pathlib import Path

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from keezen.i18n.texts import Texts
from keezen.rules.board import SUITS
from keezen.rules.scoring import Scoring
from keezen.tournament import limits
from keezen.tournament.settings import CHAMPIONSHIP
from keezen.web.rendering.pieces import Pieces
from keezen.web.rendering.static_files import NameTheEdition
from keezen.web.routing.context import LANGUAGE_COOKIE, texts_for

_YEAR = 365 * 24 * 3600


@lru_cache(maxsize=1024)
def qr(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr"))


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=[NameTheEdition],
)
_templates.globals["piece"] = Pieces()
_templates.globals.update(
    qr=qr, SUITS=SUITS, limits=limits, usual=Scoring(), CHAMPIONSHIP=CHAMPIONSHIP
)


def fragment(template: str, t: Texts, **values: object) -> str:
    return _templates.get_template(template).render(t=t, **values)


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    t = texts_for(request)
    switch = request.url.include_query_params(lang="en" if t.language == "nl" else "nl")
    html = fragment(template, t, switch=f"?{switch.query}", **values)
    response = HTMLResponse(html, status)
    if request.query_params.get("lang") == t.language:
        response.set_cookie(LANGUAGE_COOKIE, t.language, max_age=_YEAR, httponly=True)
    return response
