"""The referee: what may be played in a position."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from keezen.i18n.texts import LANGUAGES, Texts, texts_in
from keezen.referee.dispute import Dispute, dispute_over, read_link
from keezen.referee.judging import verdict_on
from keezen.rules.board import LAST_HOME, SEATS, WAITING
from keezen.rules.cards import Rank
from keezen.web.learning.wording import worded
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.shapes import Json
from keezen.web.rendering.templates import render
from keezen.web.routing.bodies import Body, Seat
from keezen.web.routing.context import TheSite, shared_origin, texts_for

router = limited_router(include_in_schema=False)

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
    ruling = _ruling(read_link(request.query_params, _spellings), texts_for(request))
    address = f"{shared_origin(request)}/referee"
    return render(request, "referee.html", ruling=ruling, address=address, ranks=list(Rank))


@router.post("/page/referee/ruling")
async def ruling(request: Request, body: Question) -> Json:
    return _ruling(body.dispute(), texts_for(request))


@router.post("/page/referee/advice")
@limited("advice")
async def advice(site: TheSite, body: Question) -> Json:
    move = await site.tables.bots.advise(body.dispute().view())
    return {"rank": move.rank, "move": str(move)}


def _spellings(key: str) -> set[str]:
    texts = [texts_in(language).all for language in LANGUAGES]
    return {known[key].lower() for known in texts if key in known}


def _ruling(dispute: Dispute, t: Texts) -> Json:
    return {
        "question": {"pawns": dispute.position.pawns, "seat": dispute.seat, "cards": dispute.ranks},
        "query": dispute.query,
        "faults": [t(fault.phrase) for fault in dispute.faults[:_MOST_FAULTS]],
        "over": dispute.is_over,
        "verdict": worded(verdict_on(dispute), t),
    }
