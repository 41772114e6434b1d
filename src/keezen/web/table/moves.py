"""The routes that take a move: a script's, and a page's. `routing/shortcut.py` serves them."""

from typing import Annotated

from pydantic import Field

from keezen.rules.cards import CARDS
from keezen.service.table import play
from keezen.web.protection.costs import limited, limited_router
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import TheSite, Token
from keezen.web.table.api import View

router = limited_router()

CardName = Annotated[str, Field(pattern=f"^({'|'.join(CARDS)})$")]


class NewMove(Body):
    move: str
    version: int


class CardMove(NewMove):
    card: CardName | None = None


class Throw(Body):
    card: CardName
    version: int


@router.post("/page/tables/{table_id}/move", include_in_schema=False)
@limited()  # The game itself bounds the legal moves.
async def move(site: TheSite, token: Token, table_id: str, body: CardMove) -> None:
    card = CARDS[body.card] if body.card else None
    await site.tables.carry_out(table_id, token, play.move, body.version, body.move, card)


@router.post(
    "/api/tables/{table_id}/moves",
    tags=["tables"],
    summary="Play a move; the answer comes once it is stored",
)
@limited()
async def play_move(site: TheSite, token: Token, table_id: str, body: NewMove) -> View:
    return View.of(await site.tables.command(table_id, token, play.move, body.version, body.move))


@router.post("/page/tables/{table_id}/throw", include_in_schema=False)
@limited()
async def throw(site: TheSite, token: Token, table_id: str, body: Throw) -> None:
    await site.tables.carry_out(table_id, token, play.throw, body.version, CARDS[body.card])
