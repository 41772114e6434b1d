"""A view as the table page takes it. `static/js/table/types.js` describes the same shape."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic_core import to_json

from keezen.i18n.texts import Texts
from keezen.rules.board import SEATS, colour_played
from keezen.rules.cards import PACK
from keezen.rules.choices import choices, obstacle
from keezen.rules.scoring import Result
from keezen.service.table.history import story_of
from keezen.service.table.state import Action
from keezen.service.table.view import Scene, SeatView, TableView
from keezen.tournament.standings import exact, score_at
from keezen.web.rendering.shapes import Json, card_shape, deed_shape, offers_for, refusal_shape


def snapshot(table: TableView, t: Texts, known: int = 0) -> bytes:
    """JSON, without the actions up to number `known`, which would be most of every message."""
    offers = _offers(table, t)
    is_stuck = bool(offers) and all(offer["refusal"] for offer in offers.values())
    own = {
        "warmingUp": table.warming_up,
        "botsFailed": table.bots_failed,
        "me": table.seat,
        "mine": table.mine,
        "mayHost": table.may_host,
        "knockedFor": table.knocked_for,
        "dismissed": table.dismissed,
        "hand": list(map(card_shape, table.hand)),
        "offers": offers,
        "mustFold": is_stuck and not table.settings.match,
    }
    return b"%b,%b" % (_for_everybody(table.scene, t, known)[:-1], to_json(own)[1:])


@lru_cache(maxsize=8)
def _for_everybody(table: Scene, t: Texts, known: int) -> bytes:
    game, listing = table.board, table.listing
    shared = {
        "revision": table.revision,
        "version": table.version,
        "started": table.started,
        "paused": table.paused,
        "match": table.settings.match,
        "minutes": table.settings.minutes,
        "pace": table.settings.pace,
        "secondsLeft": table.seconds_left,
        "standInAfter": table.stand_in_after,
        "listing": listing and {"ticket": listing.ticket, "startsIn": listing.starts_in},
        "pausedBy": table.paused_by,
        "deserted": table.deserted,
        "mayExtend": table.may_extend,
        "oneDevice": table.on_one_device,
        "standsIn": table.settings.patience is not None,
        "wins": table.wins,
        "turn": game.turn,
        "dealer": game.dealer,
        "colour": None if game.turn is None else colour_played(game.position.pawns, game.turn),
        "stock": len(PACK) - len(game.pile) - sum(game.hand_sizes),
        "pawns": game.position.pawns,
        "thrown": card_shape(game.thrown) if game.thrown else None,
        "result": _result(table, game.result) if game.result else None,
        "rematch": table.rematch,
        "fixture": table.fixture,
        "closed": table.closed,
        "secret": table.secret,
        "replayIsSecret": table.replay_is_secret,
        "seats": list(map(_seat, table.seats, game.hand_sizes)),
        "recent": [_action(action, t) for action in table.recent if action.number > known],
    }
    return to_json(shared)


def history(actions: Sequence[Action], t: Texts) -> Json:
    story = story_of(actions)
    return {
        "actions": [_action(action, t) for action in actions],
        "hits": story.hits,
        "hardestHit": story.hardest_hit and story.hardest_hit._asdict(),
        "leader": story.leader,
        "comeback": story.comeback and story.comeback._asdict(),
    }


def _seat(seat: SeatView, cards: int) -> Json:
    return {
        "name": seat.name,
        "bot": seat.bot,
        "host": seat.host,
        "drew": seat.drew,
        "away": seat.away,
        "stoodIn": seat.stood_in,
        "cards": cards,
        "reaction": seat.reaction,
        "open": seat.is_open,
        "knocker": seat.knocker,
    }


def _action(action: Action, t: Texts) -> Json:
    shape = deed_shape(action.kind, action.seat, action.cards, action.motions) | {
        "number": action.number,
        "pawns": action.position.pawns,
        "standIn": action.stand_in,
        "shuffled": action.shuffled,
    }
    if action.kind == "dead":
        tree = choices(action.position.pawns, action.seat, action.cards[0].rank)
        shape |= refusal_shape(obstacle(tree), t)
    return shape


def _offers(table: TableView, t: Texts) -> dict[str, Json]:
    """What each rank can do. A match table says nothing until the card is thrown."""
    game = table.board
    if table.seat is None or table.seat != game.turn or table.paused:
        return {}
    cards = [game.thrown] if game.thrown else [] if table.settings.match else table.hand
    return offers_for(game.position.pawns, table.seat, {card.rank for card in cards}, t)


def _result(table: Scene, result: Result) -> Json:
    tally, seats = table.format.tally(result.home, result.first), []
    for seat in SEATS:
        score = score_at(table.format, table.scoring, tally, seat)
        lines = table.format.lines(table.scoring, tally, seat)
        reasons = [line._asdict() | {"points": exact(line.points)} for line in lines]
        seats.append({"won": score.won, "points": score.points, "lines": reasons})
    return {"winner": result.winner, "seats": seats}
