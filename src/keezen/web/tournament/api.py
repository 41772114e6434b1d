"""The public routes for running a tournament from a script."""

from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from keezen.refusal import RefusalError
from keezen.service.tournament import access, commands
from keezen.tournament.settings import SCORING, SETTINGS
from keezen.tournament.standings import standings
from keezen.tournament.table_cards import card_of
from keezen.web.protection.body_size import LIST_OF_NAMES
from keezen.web.protection.costs import limited, limited_router
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import TheSite, Token
from keezen.web.table.api import Ending

router = limited_router(prefix="/api/tournaments", tags=["tournaments"])

_PUBLIC: dict[str, Any] = {name: (s.type, s.default) for name, s in SETTINGS.items() if s.public}
_DRAW = Field("cards", description="With pairs, `cards` pairs by standing after round 1.")

_SCORING = {name: _PUBLIC.pop(name) for name in SCORING}
NewScoring = create_model("NewScoring", __base__=Body, **_SCORING)
_PUBLIC |= {"name": (str, ...), "draw": (Literal["cards", "mixed"], _DRAW)}
_PUBLIC |= {
    "players": (list[str], Field([], fail_fast=True)),
    "scoring": (NewScoring, NewScoring()),
}
NewTournament: Any = create_model("NewTournament", __base__=Body, **_PUBLIC)


class OpenedTournament(BaseModel):
    id: str
    token: str


class NewRound(Body):
    draft: bool = False


class DrawnTable(BaseModel):
    number: int
    rank: str
    pack: int
    seats: list[int]


class DrawnRound(BaseModel):
    number: int
    tables: list[DrawnTable]
    jokers: list[int]


class NewResult(Body):
    home: list[int]
    first: int | None = None
    version: int | None = None


class StoredResult(Ending):
    version: int


class Standing(BaseModel):
    place: int
    player: int
    name: str
    points: int | float
    rounds: list[int | float | None]
    wins: int
    pawns: int
    jokers: int
    provisional: bool


@router.post("", status_code=201, summary="Set up a tournament")
@limited("events", body=LIST_OF_NAMES)
async def open_tournament(site: TheSite, body: NewTournament) -> OpenedTournament:
    settings = body.model_dump(exclude={"players", "scoring"}) | body.scoring.model_dump()
    stream = await site.tournaments.open(commands.opening(settings, body.players))
    return OpenedTournament(id=stream.id, token=stream.state.token)


@router.delete(
    "/{tournament_id}", status_code=204, summary="Delete it, with its names, tables and copies"
)
@limited("heavy")
async def delete_tournament(site: TheSite, token: Token, tournament_id: str) -> None:
    await site.tournaments.as_organiser(tournament_id, token)
    await site.tournaments.delete(tournament_id)


@router.post("/{tournament_id}/rounds", status_code=201, summary="Draw the next round")
@limited("heavy", token="draws")
async def draw_round(
    site: TheSite, token: Token, tournament_id: str, body: NewRound | None = None
) -> DrawnRound:
    as_draft = bool(body and body.draft)
    tournament = (await site.tournaments.draw(tournament_id, token, publish=not as_draft)).state
    if draft := tournament.draft:
        tables, jokers = [list(filter(None, table)) for table in draft.tables], draft.unseated
    else:
        seating = tournament.rounds[-1].seating
        tables, jokers = list(map(list, seating.tables)), list(seating.jokers)
    return DrawnRound(
        number=len(tournament.rounds) + as_draft,
        tables=[
            DrawnTable(seats=seats, **card_of(n)._asdict()) for n, seats in enumerate(tables, 1)
        ],
        jokers=jokers,
    )


@router.put(
    "/{tournament_id}/rounds/{number}/tables/{table}/result", summary="Enter or correct a result"
)
@limited(token="organising")
async def put_result(
    site: TheSite, token: Token, tournament_id: str, number: int, table: int, body: NewResult
) -> StoredResult:
    arguments = {"number": number, "table": table, **body.model_dump()}
    stream = await site.tournaments.command(
        tournament_id, commands.change, token, "decide", arguments
    )
    report = stream.state.round(number).reports[table - 1]
    assert report.result
    ending = Ending.of(stream.state.format, stream.state.settings.scoring, report.result)
    return StoredResult(**ending.model_dump(), version=report.version)


@router.get("/{tournament_id}/standings", summary="The standings; hidden ones need the token")
async def get_standings(site: TheSite, token: Token, tournament_id: str) -> list[Standing]:
    tournament = (await site.tournaments.ledger.read(tournament_id)).state
    if tournament.standings_are_secret and not access.is_organiser(tournament, token):
        raise RefusalError("forbidden", "standings-hidden")
    provisional = tournament.is_provisional
    return [
        Standing(
            place=line.place,
            player=line.player,
            name=tournament.players[line.player].name,
            points=line.points,
            rounds=line.points_by_round,
            wins=line.wins,
            pawns=line.pawns,
            jokers=line.jokers,
            provisional=provisional,
        )
        for line in standings(tournament)
    ]
