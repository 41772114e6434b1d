"""The puzzles' pages and their requests. A profile's token is needed only for a try."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from keezen.puzzles.progress import DAILY, MISTAKES, MIXED, PRACTICE, SERIES
from keezen.refusal import RefusalError
from keezen.service.puzzles import Puzzles, Sitting
from keezen.web.protection.costs import limited, limited_router
from keezen.web.puzzles.shapes import overview_shape, puzzle_shape
from keezen.web.rendering.shapes import Json
from keezen.web.rendering.templates import render
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import (
    Site,
    TheSite,
    Token,
    only_this_computer,
    shared_origin,
    texts_for,
)

router = limited_router(include_in_schema=False)


class Series(Body):
    series: Annotated[str, Field(pattern=f"^({'|'.join(SERIES)})$")]


class Try(Series):
    task: Annotated[str, Field(max_length=100)]
    move: str | None


@router.get("/puzzles")
async def overview_page(request: Request) -> Response:
    practice = sorted(PRACTICE, key=lambda series: series != MIXED)
    return render(request, "puzzles/overview.html", practice=practice, mistakes=MISTAKES)


@router.get("/puzzles/{series}")
async def solving_page(request: Request, series: str) -> Response:
    if series not in SERIES:
        raise RefusalError("not-found", "no-page")
    return render(request, "puzzles/solving.html", series=series)


@router.post("/page/puzzles/overview")
async def overview(request: Request, site: TheSite, token: Token) -> Json:
    daily = await _puzzles(site).open(token, DAILY)
    assert daily
    return overview_shape(daily, texts_for(request))


@router.post("/page/puzzles/open")
@limited("advice")
async def open_next(request: Request, site: TheSite, token: Token, body: Series) -> Json:
    puzzles = _puzzles(site)
    if sitting := await puzzles.open(token, body.series):
        return {"puzzle": _shape(request, sitting)}
    why = await puzzles.why_no_mistakes(token)
    return {"none": texts_for(request)(f"puzzle.{why}"), "isComing": why == "mistakes-coming"}


@router.post("/page/puzzles/try")
@limited("advice")
async def attempt(request: Request, site: TheSite, token: Token, body: Try) -> Json:
    return _shape(request, await _puzzles(site).attempt(token, body.series, body.task, body.move))


def _puzzles(site: Site) -> Puzzles:
    return Puzzles(site.profiles, site.tables.bots)


def _shape(request: Request, sitting: Sitting) -> Json:
    link = "" if only_this_computer(request) else f"{shared_origin(request)}/puzzles/{DAILY}"
    return puzzle_shape(sitting, link, texts_for(request))
