"""The public routes for playing at a table from a script."""

from typing import Annotated

from fastapi import Request
from pydantic import BaseModel, Field

from keezen.refusal import RefusalError
from keezen.rules.board import SEATS, Team
from keezen.rules.scoring import Scoring
from keezen.service.table.state import Settings
from keezen.service.table.view import TableView
from keezen.tournament.formats.protocol import Format
from keezen.tournament.standings import score_at
from keezen.tournament.tally import Tally
from keezen.web.protection.costs import limited, limited_router
from keezen.web.protection.limits import charge_for_bots
from keezen.web.routing.bodies import Body, Minutes
from keezen.web.routing.context import TheSite, Token

router = limited_router(prefix="/api/tables", tags=["tables"])

Pace = Annotated[float, Field(ge=0, le=10, description="Seconds that a bot waits to move.")]
Patience = Annotated[
    float, Field(gt=0, le=3600, description="Seconds of silence after which a bot stands in.")
]


class NewTable(Body):
    seats: list[str] = Field(min_length=4, max_length=4, description='"human" or a bot\'s name.')
    minutes: Minutes | None = 45
    match: bool = False
    pace: Pace = 0
    patience: Patience | None = 60


class Opened(BaseModel):
    id: str
    tokens: list[str | None]


class Ending(BaseModel):
    home: list[int]
    first: int | None
    winner: Team | None
    points: list[int | float]

    @classmethod
    def of(cls, format: Format, scoring: Scoring, tally: Tally) -> "Ending":
        points = [score_at(format, scoring, tally, seat).points for seat in SEATS]
        return cls(home=list(tally.home), first=tally.first, winner=tally.winner, points=points)


class View(BaseModel):
    """What the token's seat may know. Cards are given by rank."""

    id: str
    version: int
    match: bool
    seat: int | None
    position: str
    turn: int | None
    dealer: int
    deal_number: int
    hand: list[str]
    hand_sizes: list[int]
    pile: list[str]
    thrown: str | None
    legal_moves: list[str]
    seconds_left: float | None
    result: Ending | None

    @classmethod
    def of(cls, table: TableView) -> "View":
        if table.secret:
            raise RefusalError("forbidden", "result-hidden")
        game = table.game
        tally = game.result and table.format.tally(game.result.home, game.result.first)
        return cls(
            id=table.id,
            version=table.version,
            match=table.settings.match,
            seat=game.seat,
            position=str(game.position),
            turn=game.turn,
            dealer=game.dealer,
            deal_number=game.deal_number,
            hand=[card.rank for card in game.hand],
            hand_sizes=list(game.hand_sizes),
            pile=[card.rank for card in game.pile],
            thrown=game.thrown.rank if game.thrown else None,
            legal_moves=[str(move) for move in game.legal_moves],
            seconds_left=table.seconds_left,
            result=Ending.of(table.format, table.scoring, tally) if tally else None,
        )


@router.post("", status_code=201, summary="Open a table; play starts at once")
@limited("tables")
async def open_table(request: Request, site: TheSite, body: NewTable) -> Opened:
    charge_for_bots(request, body.seats, body.patience)
    settings = Settings(body.match, body.minutes, body.patience, body.pace)
    table_id, tokens = await site.tables.start_game(body.seats, settings)
    return Opened(id=table_id, tokens=tokens)


@router.get("/{table_id}", summary="The token's view, or without one a spectator's")
async def view_table(site: TheSite, token: Token, table_id: str) -> View:
    return View.of(await site.tables.view(table_id, token))
