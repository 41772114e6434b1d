"""A game and its review as the replay page takes them; see `static/js/replay/types.js`."""

from typing import Any

from keezen.i18n.texts import Texts
from keezen.rules.board import SEATS, SUITS, team_of
from keezen.rules.move import Move
from keezen.rules.record import Record
from keezen.rules.state import State
from keezen.service.replay.replays import Replay
from keezen.tournament.tally import TEAMS
from keezen.web.rendering.shapes import Json, card_shape, move_shape


def replay_shape(replay: Replay) -> Json:
    record = replay.record
    frames = [
        _still(turn.before)
        | {
            "next": move_shape(turn.before.view(turn.seat), turn.move)
            | {"cards": [card_shape(card) for card in turn.cards]}
        }
        for turn in record.turns
    ]
    return {
        "seats": [
            {"name": "" if bot else name, "bot": bot}
            for name, bot in zip(record.names, replay.bots, strict=True)
        ],
        "frames": [*frames, _still(record.end) | {"next": None}],
        "winner": record.result.winner,
    }


def review_shape(record: Record, review: dict[str, Any], t: Texts) -> Json:
    mistakes = [[_mistake(record, one, t) for one in of_seat] for of_seat in review["mistakes"]]
    lost = {team_of(seat): sum(review["lost"][seat :: len(TEAMS)]) for seat in TEAMS}
    return review | {"mistakes": mistakes, "lostBy": lost, "teams": list(map(team_of, SEATS))}


def _still(state: State) -> Json:
    return {
        "pawns": state.position.pawns,
        "position": str(state.position),
        "hands": [[card_shape(card) for card in hand] for hand in state.hands],
        "dealer": state.dealer,
        "deal": state.deal_number,
    }


def _mistake(record: Record, mistake: dict[str, Any], t: Texts) -> Json:
    turn, colour = record.turns[mistake["turn"]], mistake["colour"]
    suit = "" if colour is None else t(f"suit.{SUITS[colour]}").lower()
    return mistake | {
        "better": move_shape(turn.before.view(turn.seat), Move.parse(mistake["better"])),
        "reason": t(f"reason.{mistake['reason']}", suit=suit),
    }
