"""The pages that belong to no table, tournament or club, and the health check."""

import asyncio
from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from keezen.bots import LEVELS
from keezen.service.keys import code_as_stored
from keezen.service.table.lobby import LONGEST_NAME
from keezen.web.protection.costs import limited_router
from keezen.web.protection.limits import address_of, limits_of
from keezen.web.rendering.templates import render
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import Site, TheSite, texts_for

router = limited_router()

_ADDRESSES = {"table": "/t/{}", "record": "/r/{}", "tournament": "/e/{}", "club": "/c/{}"}


class Remembered(Body):
    ids: list[str] = Field(max_length=500)


@router.get("/healthz", summary="200 when the database answers")
def health(site: TheSite) -> dict[str, str]:
    site.log.find("")
    return {"status": "ok"}


@router.get("/", include_in_schema=False)
async def front(request: Request, site: TheSite) -> Response:
    return render(request, "front/page.html", code="", code_error=None, **_ways_in(site))


@router.get("/guide", include_in_schema=False)
def guide(request: Request) -> Response:
    return render(request, "guide.html", guide=texts_for(request).document("guide"))


@router.post("/page/gone", include_in_schema=False)
def gone(site: TheSite, body: Remembered) -> list[str]:
    """Which of the tournaments and clubs that a browser remembers no longer exist."""
    return sorted(set(body.ids).difference(site.log.versions(body.ids)))


@router.get("/join", include_in_schema=False)
@router.get("/j/{code}", include_in_schema=False)
async def find_by_code(request: Request, site: TheSite, code: str = "") -> Response:
    limits, address = limits_of(request), address_of(request.scope)
    limits.check("guesses", address)
    heading = await asyncio.to_thread(site.log.find, code_as_stored(code))
    # Other guesses may have met the limit meanwhile, and then a hit must look like a miss.
    limits.check("guesses", address)
    if heading is None or heading.kind not in _ADDRESSES:
        limits.spend("guesses", address)
        error = texts_for(request)("refused.no-code")
        values = {"code": code[:20], "code_error": error} | _ways_in(site)
        return render(request, "front/page.html", 404, **values)
    return RedirectResponse(_ADDRESSES[heading.kind].format(heading.id), 303)


def _ways_in(site: Site) -> dict[str, Any]:
    return {
        "lists_tables": site.open_tables.is_on(),
        "longest_name": LONGEST_NAME,
        "levels": LEVELS,
    }
