"""The table's page, with the requests and the socket that only that page uses."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated, get_args

from fastapi import Request, Response, WebSocket
from pydantic import Field

from keezen.bots import LEVELS, Level
from keezen.service.table import listing, lobby, play
from keezen.service.table.state import Settings
from keezen.tournament.settings import SETTINGS
from keezen.web.protection.costs import limited, limited_router
from keezen.web.protection.limits import charge_for_bots
from keezen.web.rendering.shapes import Json, move_shape
from keezen.web.rendering.templates import render
from keezen.web.routing.bodies import Body, Minutes
from keezen.web.routing.context import TheSite, Token, only_this_computer, shared_origin, texts_for
from keezen.web.routing.sockets import HEARTBEAT, push
from keezen.web.table.api import Pace, Patience
from keezen.web.table.company import ReactionName
from keezen.web.table.snapshot import history, snapshot

router = limited_router(include_in_schema=False)

_COMMANDS = "/page/tables/{table_id}"


class Opening(Body):
    """With a name the table waits for guests, and `together` names a person for each seat.

    With neither, the game is against three bots.
    """

    name: str | None = None
    open_to_all: bool = False
    together: list[str] | None = Field(None, min_length=4, max_length=4)
    match: bool = False
    minutes: Minutes | None = 45
    patience: Patience | None = 60
    pace: Pace
    bot: Level = "club"


class Several(Body):
    ids: list[Annotated[str, Field(pattern="^[0-9a-f]{16}$")]] = Field(max_length=100)


class NewPace(Body):
    pace: Pace


class NewBot(Body):
    bot: Level


class Pause(Body):
    paused: bool


class StandIn(Body):
    wanted: bool


@router.get("/new")
async def new_table_page(
    request: Request, site: TheSite, bots: bool = False, together: bool = False
) -> Response:
    return render(
        request,
        "table/new.html",
        company="together" if together else "bots" if bots else "friends",
        usual=Settings(),
        lists_tables=site.open_tables.is_on(),
        patience=SETTINGS["patience"],
        bots=LEVELS,
        longest_name=lobby.LONGEST_NAME,
    )


@router.get("/t/{table_id}")
async def table_page(request: Request, site: TheSite, table_id: str) -> Response:
    table = await site.tables.view(table_id, None)
    return render(
        request,
        "table/page.html",
        table_id=table.id,
        bots=LEVELS,
        code=table.code,
        fixture=table.fixture,
        lists_tables=site.open_tables.is_on(),
        earlier=table.earlier_tables,
        reactions=get_args(ReactionName),
        link=f"{shared_origin(request)}/j/{table.code}",
        only_here=only_this_computer(request),
        longest_name=lobby.LONGEST_NAME,
    )


@router.websocket(f"{_COMMANDS}/socket")
async def follow(socket: WebSocket, site: TheSite, table_id: str) -> None:
    t = texts_for(socket)

    async def snapshots(token: str | None) -> AsyncGenerator[bytes | None, None]:
        known = 0
        async with aclosing(site.tables.follow(table_id, token, HEARTBEAT)) as views:
            async for view in views:
                yield snapshot(view, t, known) if view else None
                known = view.recent[-1].number if view and view.recent else known

    # A table stores who comes and goes.
    await push(socket, snapshots, token="arriving")


@router.post(f"{_COMMANDS}/socket")
@limited()
async def preview(request: Request, site: TheSite, token: Token, table_id: str) -> Response:
    """The socket's first message, for a page that is still waiting for its socket."""
    table = await site.tables.preview(table_id, token)
    message = snapshot(table, texts_for(request)) if table else b"null"
    return Response(message, media_type="application/json")


@router.post("/page/tables")
@limited("tables")
async def open_table(request: Request, site: TheSite, body: Opening) -> Json:
    charge_for_bots(request, ["human"] * (2 if body.name else 1) + [body.bot], body.patience)
    settings = Settings(body.match, body.minutes, body.patience, body.pace, (body.bot,) * 4)
    if body.together:
        table_id, token = await site.tables.start_together(body.together, settings)
        return {"id": table_id, "token": token}
    if body.name is None:
        table_id, tokens = await site.tables.start_game(["human", *settings.bots[1:]], settings)
        return {"id": table_id, "token": tokens[0]}
    if body.open_to_all:
        site.open_tables.require_on()
    table_id, token = await site.tables.gather(body.name, settings)
    if body.open_to_all:
        await site.tables.carry_out(table_id, token, listing.open_to_all, site.tables.ledger.now())
    return {"id": table_id, "token": token}


@router.post("/page/tables/ended")
async def ended(site: TheSite, body: Several) -> dict[str, bool]:
    """Tables that do not exist are left out."""
    found = await site.tables.ledger.summaries(body.ids)
    return {table_id: summary["ended"] for table_id, summary in found.items()}


@router.post(f"{_COMMANDS}/history")
async def read_back(request: Request, site: TheSite, token: Token, table_id: str) -> Json:
    told = history(await site.tables.history(table_id, token), texts_for(request))
    game = await site.tables.against_bots(table_id, token)
    return told | {"againstBots": game and game._asdict()}


@router.post(f"{_COMMANDS}/hint")
@limited("advice", token="hints")
async def hint(site: TheSite, token: Token, table_id: str) -> Json:
    table, move = await site.tables.hint(table_id, token)
    return move_shape(table.game, move)


@router.post(f"{_COMMANDS}/come-back")
@limited(stream="table-changes")
async def come_back(site: TheSite, token: Token, table_id: str) -> None:
    await site.tables.carry_out(table_id, token, play.come_back)


@router.post(f"{_COMMANDS}/pace")
@limited(stream="table-changes")
async def set_pace(site: TheSite, token: Token, table_id: str, body: NewPace) -> None:
    await site.tables.carry_out(table_id, token, play.set_pace, body.pace)


@router.post(f"{_COMMANDS}/bots")
@limited(stream="table-changes")
async def set_bots(site: TheSite, token: Token, table_id: str, body: NewBot) -> None:
    await site.tables.carry_out(table_id, token, play.set_bots, body.bot)


@router.post(f"{_COMMANDS}/pause")
@limited(stream="table-changes")
async def set_paused(site: TheSite, token: Token, table_id: str, body: Pause) -> None:
    await site.tables.carry_out(table_id, token, play.set_paused, body.paused)


@router.post(f"{_COMMANDS}/remove-clock")
@limited(stream="table-changes")
async def remove_clock(site: TheSite, token: Token, table_id: str) -> None:
    await site.tables.carry_out(table_id, token, play.remove_clock)


@router.post(f"{_COMMANDS}/stand-in")
@limited(stream="table-changes")
async def set_stand_in(site: TheSite, token: Token, table_id: str, body: StandIn) -> None:
    await site.tables.carry_out(table_id, token, play.set_stand_in, body.wanted)
