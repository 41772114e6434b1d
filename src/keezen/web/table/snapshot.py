"""A view as the table page takes it. `static/js/table/types.js` describes the same shape."""

from dataclasses import asdict
from functools import lru_cache
from weakref import WeakKeyDictionary

from keezen.i18n.texts import Texts
from keezen.rules.board import SEATS, team_of
from keezen.rules.cards import Rank
from keezen.rules.move import FOLD
from keezen.rules.scoring import Result, explain
from keezen.rules.state import deal_in_pack
from keezen.service.table.state import Action
from keezen.service.table.view import SeatView, TableView
from keezen.tournament.standings import exact, points_for
from keezen.web.rendering.shapes import Json, card_shape, motion_shapes, offers_for
from keezen.web.routing.sockets import as_json

# An action is in a dozen snapshots for each of four seats, and most of each.
_WRITTEN: WeakKeyDictionary[Action, str] = WeakKeyDictionary()


def snapshot(table: TableView, t: Texts) -> str:
    """As JSON."""
    return _extended(_summary(table, t), _company(table.seats, table.game.hand_sizes, table.recent))


@lru_cache(maxsize=64)
def _company(
    seats: tuple[SeatView, ...], cards: tuple[int, ...], recent: tuple[Action, ...]
) -> str:
    """The same for everybody at the table."""
    each, actions = ",".join(map(_seat, seats, cards)), ",".join(map(_action, recent))
    return f'"seats":[{each}],"recent":[{actions}]'


def _extended(shape: Json, members: str) -> str:
    return f"{as_json(shape)[:-1]},{members}}}"


def _summary(table: TableView, t: Texts) -> Json:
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
        "offers": _offers(table, t),
        "mustFold": not table.settings.match and game.legal_moves == (FOLD,),
        "result": _result(table, game.result) if game.result else None,
        "rematch": asdict(table.rematch) if table.rematch else None,
        "fixture": asdict(table.fixture) if table.fixture else None,
        "closed": table.closed,
    }


def _seat(seat: SeatView, cards: int) -> str:
    shape = {
        "name": seat.name,
        "bot": seat.bot,
        "host": seat.host,
        "drew": seat.drew,
        "away": seat.away,
        "stoodIn": seat.stood_in,
        "cards": cards,
    }
    return _extended(shape, f'"last":{_action(seat.last) if seat.last else "null"}')


def _action(action: Action) -> str:
    return _WRITTEN.get(action) or _WRITTEN.setdefault(action, as_json(_action_shape(action)))


def _action_shape(action: Action) -> Json:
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
