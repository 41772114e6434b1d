"""The public routes for running a tournament from a script."""

from keezen.refusal import RefusalError
from keezen.service.tournament import access, commands, mishaps
from keezen.tournament.standings import exact, standings
from keezen.tournament.state import Tournament
from keezen.tournament.substitutes import Substituted
from keezen.tournament.table_cards import card_of
from keezen.tournament.timing import seconds_left
from keezen.web.protection.body_size import LIST_OF_NAMES
from keezen.web.protection.costs import limited, limited_router
from keezen.web.routing.context import TheSite, Token
from keezen.web.table.api import Ending
from keezen.web.tournament.api_bodies import (
    Adjusted,
    ClockAction,
    DrawnRound,
    DrawnTable,
    ListedPlayer,
    NewAdjustment,
    NewPlayer,
    NewResult,
    NewRound,
    NewSubstitution,
    NewTournament,
    OpenedTournament,
    PlayerChange,
    RoundClock,
    Standing,
    StoredAdjustment,
    StoredResult,
    UnmetWish,
)

router = limited_router(prefix="/api/tournaments", tags=["tournaments"])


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


@router.post("/{tournament_id}/players", status_code=201, summary="Add a player or a pair")
@limited(token="organising")
async def add_player(
    site: TheSite, token: Token, tournament_id: str, body: NewPlayer
) -> ListedPlayer:
    stream = await site.tournaments.command(
        tournament_id, commands.add_one, token, commands.Entrant(body.name), namesake=True
    )
    return _listed(stream.state, stream.state.last_number)


@router.patch("/{tournament_id}/players/{player}", summary="Change a player for the draws to come")
@limited(token="organising")
async def change_player(
    site: TheSite, token: Token, tournament_id: str, player: int, body: PlayerChange
) -> ListedPlayer:
    changes = body.model_dump(exclude_unset=True)
    stream = await site.tournaments.command(
        tournament_id, mishaps.change_player, token, player, changes
    )
    return _listed(stream.state, player)


@router.post("/{tournament_id}/rounds", status_code=201, summary="Draw the next round")
@limited("heavy", token="draws")
async def draw_round(
    site: TheSite, token: Token, tournament_id: str, body: NewRound | None = None
) -> DrawnRound:
    body = body or NewRound()
    stream = await site.tournaments.draw(
        tournament_id, token, publish=not body.draft, keep=body.keep
    )
    return _drawn(stream.state, len(stream.state.rounds) + body.draft)


@router.delete(
    "/{tournament_id}/rounds/{number}", status_code=204, summary="Take the last round back"
)
@limited(token="organising")
async def take_back(site: TheSite, token: Token, tournament_id: str, number: int) -> None:
    await site.tournaments.command(
        tournament_id, commands.change, token, "take-back", {"number": number}
    )


@router.post("/{tournament_id}/rounds/{number}/clock", summary="Start, pause, ring or reset")
@limited(token="organising")
async def set_clock(
    site: TheSite, token: Token, tournament_id: str, number: int, body: ClockAction
) -> RoundClock:
    stream = await site.tournaments.command(
        tournament_id, commands.change, token, body.action, {"number": number}
    )
    seconds = seconds_left(stream.state, stream.changed_at)
    return RoundClock(phase=stream.state.round(number).phase, seconds_left=round(seconds, 3))


@router.post(
    "/{tournament_id}/rounds/{number}/substitutions",
    status_code=201,
    summary="Give a seat to a substitute",
)
@limited(token="organising")
async def substitute(
    site: TheSite, token: Token, tournament_id: str, number: int, body: NewSubstitution
) -> DrawnRound:
    change = Substituted(number, body.out, body.into)
    stream = await site.tournaments.command(tournament_id, mishaps.substitute, token, change)
    return _drawn(stream.state, number)


@router.post("/{tournament_id}/adjustments", status_code=201, summary="Add or deduct points")
@limited(token="organising")
async def adjust(
    site: TheSite, token: Token, tournament_id: str, body: NewAdjustment
) -> StoredAdjustment:
    stream = await site.tournaments.command(
        tournament_id, commands.change, token, "adjust", body.model_dump()
    )
    return StoredAdjustment(id=stream.state.last_adjustment)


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
            adjustments=[
                Adjusted(points=exact(a.points), reason=a.reason) for a in line.adjustments
            ],
            provisional=provisional,
        )
        for line in standings(tournament)
    ]


def _listed(tournament: Tournament, number: int) -> ListedPlayer:
    player = tournament.players[number]
    return ListedPlayer(
        id=number,
        name=player.name,
        present=number in tournament.present,
        table=player.table,
        apart_from=sorted(player.apart_from & tournament.players.keys()),
    )


def _drawn(tournament: Tournament, number: int) -> DrawnRound:
    if tournament.draft and number == tournament.next_round:
        seating = tournament.draft.seating
    else:
        seating = tournament.round(number).seating
    return DrawnRound(
        number=number,
        tables=[
            DrawnTable(seats=list(filter(None, seats)), **card_of(table)._asdict())
            for table, seats in enumerate(seating.tables, 1)
        ],
        jokers=list(seating.jokers),
        unmet=[UnmetWish(**one._asdict()) for one in tournament.wishes.unmet_in(seating)],
        version=tournament.taken_back.get(number, 0),
    )
