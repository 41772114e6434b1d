"""The referee: what may be played in a position."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from keezen.i18n.texts import Texts
from keezen.refusal import RefusalError
from keezen.rules.board import LAST_HOME, SEATS, WAITING
from keezen.rules.cards import Rank
from keezen.rules.refusals import IllegalMove
from keezen.web.learning.dispute import Dispute, dispute_over, read_link
from keezen.web.learning.verdict import Verdict
from keezen.web.rendering.shapes import Json
from keezen.web.rendering.templates import render
from keezen.web.routing.bodies import Body, Seat
from keezen.web.routing.context import TheSite, shared_origin, texts_for

router = APIRouter(include_in_schema=False)

_MOST_FAULTS = 3

_Square = Annotated[int, Field(ge=WAITING, le=LAST_HOME)]


class Question(Body):
    pawns: Annotated[list[list[_Square]], Field(min_length=len(SEATS), max_length=len(SEATS))]
    seat: Seat
    cards: list[Annotated[Rank, Field(strict=False)]]

    def dispute(self) -> Dispute:
        return dispute_over(self.pawns, self.seat, self.cards)


@router.get("/referee")
async def page(request: Request) -> Response:
    ruling = _ruling(read_link(request.query_params), texts_for(request))
    address = f"{shared_origin(request)}/referee"
    return render(request, "referee.html", ruling=ruling, address=address, ranks=list(Rank))


@router.post("/page/referee/ruling")
async def ruling(request: Request, body: Question) -> Json:
    return _ruling(body.dispute(), texts_for(request))


@router.post("/page/referee/advice")
async def advice(request: Request, site: TheSite, body: Question) -> Json:
    dispute = body.dispute()
    if dispute.faults:
        raise RefusalError(
            "malformed", "impossible", fault=dispute.faults[0].said(texts_for(request))
        )
    if dispute.is_over:
        raise IllegalMove("end.over")
    if not dispute.ranks:
        raise RefusalError("malformed", "no-cards")
    move = await site.tables.thinker.advise(dispute.view())
    return {"rank": move.rank, "move": str(move)}


def _ruling(dispute: Dispute, t: Texts) -> Json:
    can_be_judged = dispute.ranks and not (dispute.faults or dispute.is_over)
    return {
        "question": {"pawns": dispute.position.pawns, "seat": dispute.seat, "cards": dispute.ranks},
        "query": dispute.query,
        "faults": [fault.said(t) for fault in dispute.faults[:_MOST_FAULTS]],
        "over": dispute.is_over,
        "verdict": Verdict(dispute, t).shape() if can_be_judged else None,
    }
