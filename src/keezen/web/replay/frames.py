"""A game and its review as the replay page takes them; see `static/js/replay/types.js`."""

from typing import Any

from keezen.coach.luck import verdict
from keezen.i18n.texts import Texts
from keezen.rules.board import SEATS, SUITS, team_of
from keezen.rules.move import Move
from keezen.rules.record import Record
from keezen.rules.state import State
from keezen.service.replay.movers import bot_called
from keezen.service.replay.replays import Replay
from keezen.web.rendering.shapes import Json, card_shape, move_shape


def replay_shape(replay: Replay) -> Json:
    record = replay.record
    frames = [
        _still(turn.before) | {"next": _deed(replay, index)}
        for index, turn in enumerate(record.turns)
    ]
    return {
        "seats": list(map(_player, record.names, replay.bots)),
        "teams": list(map(team_of, SEATS)),
        "frames": [*frames, _still(record.end) | {"next": None}],
        "winner": record.result.winner,
    }


def review_shape(record: Record, review: dict[str, Any], t: Texts) -> Json:
    found = verdict(review["chances"], review["play"], record.result.winner)
    leads = {"cards": found.cards._asdict(), "play": found.play._asdict()}
    return {
        "chances": review["chances"],
        "mistakes": [[_mistake(record, one, t) for one in seat] for seat in review["mistakes"]],
        "verdict": found._asdict() | leads,
    }


def _player(name: str, bot: str | None) -> Json:
    return {"name": "" if bot else name, "bot": bot}


def _deed(replay: Replay, index: int) -> Json:
    turn = replay.record.turns[index]
    deed = move_shape(turn.before.view(turn.seat), turn.move)
    deed["cards"] = [card_shape(card) for card in turn.cards]
    if other := replay.others.get(index):
        deed["standIn"] = other.stand_in
        if other.name != replay.record.names[turn.seat]:
            deed["earlier"] = _player(other.name, bot_called(other.name))
    return deed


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
