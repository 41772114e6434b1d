"""A view as the table page takes it. `static/js/table/types.js` describes the same shape."""

from dataclasses import asdict

from keezen.rules.board import SEATS, team_of
from keezen.rules.cards import Rank
from keezen.rules.move import FOLD
from keezen.rules.scoring import Result, explain
from keezen.rules.state import deal_in_pack
from keezen.service.table.state import Action
from keezen.service.table.view import TableView
from keezen.tournament.standings import exact, points_for
from keezen.web.shapes import Json, card_shape, motion_shapes, offers_for
from keezen.web.texts import Texts


def snapshot(table: TableView, t: Texts) -> Json:
    game = table.game
    return {
        "revision": table.revision,
        "version": table.version,
        "started": table.started,
        "paused": table.paused,
        "match": table.settings.match,
        "minutes": table.settings.minutes,
        "pace": table.settings.pace,
        "warmingUp": table.warming_up,
        "secondsLeft": table.seconds_left,
        "standInAfter": table.stand_in_after,
        "me": game.seat,
        "turn": game.turn,
        "dealer": game.dealer,
        "dealInPack": deal_in_pack(game.deal_number) + 1,
        "pawns": game.position.pawns,
        "hand": [card_shape(card) for card in game.hand],
        "thrown": card_shape(game.thrown) if game.thrown else None,
        "seats": [
            {
                "name": seat.name,
                "bot": seat.bot,
                "host": seat.host,
                "drew": seat.drew,
                "away": seat.away,
                "stoodIn": seat.stood_in,
                "cards": cards,
                "last": action_shape(seat.last) if seat.last else None,
            }
            for seat, cards in zip(table.seats, game.hand_sizes, strict=True)
        ],
        "recent": [action_shape(action) for action in table.recent],
        "offers": _offers(table, t),
        "mustFold": not table.settings.match and game.legal_moves == (FOLD,),
        "result": _result(table, game.result) if game.result else None,
        "rematch": asdict(table.rematch) if table.rematch else None,
        "fixture": asdict(table.fixture) if table.fixture else None,
        "closed": table.closed,
    }


def action_shape(action: Action) -> Json:
    return {
        "number": action.number,
        "kind": action.kind,
        "seat": action.seat,
        "pawns": action.position.pawns,
        "cards": [card_shape(card) for card in action.cards],
        "motions": motion_shapes(action.motions),
        "standIn": action.stand_in,
        "shuffled": action.shuffled,
    }


def _offers(table: TableView, t: Texts) -> dict[Rank, Json]:
    """What each rank can do. A match table says nothing until the card is thrown."""
    game = table.game
    if game.seat is None or game.seat != game.turn or table.paused:
        return {}
    cards = [game.thrown] if game.thrown else [] if table.settings.match else game.hand
    return offers_for(game.position.pawns, game.seat, {card.rank for card in cards}, t)


def _result(table: TableView, result: Result) -> Json:
    points = points_for(table.scoring, result, table.pairs)
    return {
        "winner": result.winner,
        "seats": [
            {
                "won": result.winner == team_of(seat),
                "points": points[seat],
                "lines": [
                    {**line._asdict(), "points": exact(line.points)}
                    for line in explain(table.scoring, result, seat, table.pairs)
                ],
            }
            for seat in SEATS
        ],
    }
