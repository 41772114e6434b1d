"""The table page's requests about its people: seats, latecomers, reactions and a rematch."""

from typing import Literal

from fastapi import Request

from keezen.bots import Level
from keezen.service.table import lobby, play, seat_changes
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.links import player_path, seat_path
from keezen.web.rendering.shapes import Json
from keezen.web.rendering.templates import qr
from keezen.web.routing.bodies import Body, Seat
from keezen.web.routing.context import TheSite, Token, shared_origin

router = limited_router(prefix="/page/tables/{table_id}", include_in_schema=False)

ReactionName = Literal["sorry", "thanks", "nice", "ouch", "good-luck", "well-played"]


class Sitting(Body):
    name: str
    seat: Seat | None


class OneSeat(Body):
    seat: Seat


class NamedSeat(OneSeat):
    name: str


class Answer(NamedSeat):
    agrees: bool


class Offer(Body):
    token: str


class NewReaction(OneSeat):
    reaction: ReactionName


class Again(Body):
    bot: Level | None = None


@router.post("/sit")
@limited(stream="table-changes")
async def sit(site: TheSite, token: Token, table_id: str, body: Sitting) -> Json:
    return {"token": await site.tables.sit(table_id, token, body.name, body.seat)}


@router.post("/share-device")
@limited(stream="table-changes")
async def share_device(site: TheSite, token: Token, table_id: str, body: NamedSeat) -> None:
    await site.tables.carry_out(table_id, token, lobby.share_device, body.name, body.seat)


@router.post("/free-seat")
@limited(stream="table-changes")
async def free_seat(site: TheSite, token: Token, table_id: str, body: OneSeat) -> None:
    await site.tables.carry_out(table_id, token, lobby.free_seat, body.seat)


@router.post("/draw-seats")
@limited(stream="table-changes")
async def draw_seats(site: TheSite, token: Token, table_id: str) -> None:
    await site.tables.carry_out(table_id, token, lobby.draw_seats)


@router.post("/start")
@limited(stream="table-changes")
async def start(site: TheSite, token: Token, table_id: str) -> None:
    await site.tables.carry_out(table_id, token, lobby.start)


@router.post("/knock")
@limited("other", stream="knocking")
async def knock(site: TheSite, token: Token, table_id: str, body: NamedSeat) -> Json:
    return {"token": await site.tables.knock(table_id, token, body.name, body.seat)}


@router.post("/answer")
@limited(stream="table-changes")
async def answer(site: TheSite, token: Token, table_id: str, body: Answer) -> None:
    await site.tables.carry_out(
        table_id, token, seat_changes.answer, body.seat, body.name, body.agrees
    )


@router.post("/offer-seat")
@limited(token="offers")
async def offer_seat(
    request: Request, site: TheSite, token: Token, table_id: str, body: OneSeat
) -> Json:
    """At a tournament's table the player's own link does it, and that one follows the evening."""
    if fixture := (await site.tables.view(table_id, None)).fixture:
        await site.tables.carry_out(table_id, token, lambda _table, _person: [])
        path = player_path(fixture.tournament, token or "")
    else:
        path = seat_path(table_id, await site.tables.offer_seat(table_id, token, body.seat))
    link = shared_origin(request) + path
    return {"link": link, "qr": qr(link)}


@router.post("/take-seat-in")
async def take_seat_in(site: TheSite, token: Token, table_id: str, body: Offer) -> bool:
    return await site.tables.take_seat_in(table_id, token, body.token)


@router.post("/react")
@limited(token="reactions")
async def react(site: TheSite, token: Token, table_id: str, body: NewReaction) -> None:
    await site.tables.carry_out(table_id, token, play.react, body.seat, body.reaction)


@router.post("/rematch")
@limited("tables", stream="table-changes")
async def rematch(site: TheSite, token: Token, table_id: str, body: Again | None = None) -> Json:
    return {"id": await site.tables.rematch(table_id, token, body.bot if body else None)}
