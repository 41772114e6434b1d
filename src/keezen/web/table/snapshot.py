"""A view as the table page takes it. `static/js/table/types.js` describes the same shape."""

from dataclasses import asdict
from typing import Any

from keezen.rules.board import SEATS, team_of
from keezen.rules.cards import Card, Rank
from keezen.rules.choices import Choice, choices, obstacle
from keezen.rules.move import FOLD
from keezen.rules.movement import Motion
from keezen.rules.scoring import Result, explain
from keezen.rules.state import deal_in_pack
from keezen.service.table.state import Action
from keezen.service.table.view import TableView
from keezen.tournament.standings import exact, points_for
from keezen.web.texts import Texts

Json = dict[str, Any]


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
        "hand": [_card(card) for card in game.hand],
        "thrown": _card(game.thrown) if game.thrown else None,
        "seats": [
            {
                "name": seat.name,
                "bot": seat.bot,
                "host": seat.host,
                "drew": seat.drew,
                "away": seat.away,
                "stoodIn": seat.stood_in,
                "cards": cards,
                "last": _action(seat.last) if seat.last else None,
            }
            for seat, cards in zip(table.seats, game.hand_sizes, strict=True)
        ],
        "recent": [_action(action) for action in table.recent],
        "offers": _offers(table, t),
        "mustFold": not table.settings.match and game.legal_moves == (FOLD,),
        "result": _result(table, game.result) if game.result else None,
        "rematch": asdict(table.rematch) if table.rematch else None,
        "fixture": asdict(table.fixture) if table.fixture else None,
        "closed": table.closed,
    }


def _card(card: Card) -> Json:
    return {"id": str(card), "rank": card.rank, "suit": card.suit}


def _motions(motions: tuple[Motion, ...]) -> list[Json]:
    return [motion._asdict() for motion in motions]


def _action(action: Action) -> Json:
    return {
        "number": action.number,
        "kind": action.kind,
        "seat": action.seat,
        "pawns": action.position.pawns,
        "cards": [_card(card) for card in action.cards],
        "motions": _motions(action.motions),
        "standIn": action.stand_in,
        "shuffled": action.shuffled,
    }


def _offers(table: TableView, t: Texts) -> dict[Rank, Json]:
    """What each rank can do. A match table says nothing until the card is thrown."""
    game = table.game
    if game.seat is None or game.seat != game.turn or table.paused:
        return {}
    cards = [game.thrown] if game.thrown else [] if table.settings.match else game.hand
    offers = {}
    for rank in {card.rank for card in cards}:
        tree = choices(game.position.pawns, game.seat, rank)
        refusal = obstacle(tree)
        offers[rank] = {
            "refusal": t.why(refusal) if refusal else None,
            "choices": [_choice(choice, t) for choice in tree],
        }
    return offers


def _choice(choice: Choice, t: Texts) -> Json:
    return {
        "colour": choice.colour,
        "square": choice.square,
        "steps": choice.steps,
        "motions": _motions(choice.outcome.motions) if choice.outcome else [],
        "move": str(choice.move) if choice.move else None,
        "refusal": t.why(choice.refusal) if choice.refusal else None,
        "choices": [_choice(further, t) for further in choice.then],
    }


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
