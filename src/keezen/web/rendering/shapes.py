"""Cards, motions and choices as pages take them; `static/js/table/types.js` has the same."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from keezen.i18n.texts import Texts
from keezen.rules.board import Pawns
from keezen.rules.cards import STEPS, Card, Rank
from keezen.rules.choices import Choice, choices, obstacle
from keezen.rules.move import Move
from keezen.rules.movement import Motion, as_written
from keezen.rules.refusals import IllegalMove
from keezen.rules.view import View

Json = dict[str, Any]


@cache
def card_shape(card: Card) -> Json:
    return {"id": str(card), "rank": card.rank.value, "suit": card.suit}


def motion_shapes(motions: Iterable[Motion]) -> list[Json]:
    return [{"kind": kind, "colour": colour, "path": path} for kind, colour, path in motions]


def deed_shape(kind: str, seat: int, cards: Sequence[Card], motions: Iterable[Motion]) -> Json:
    """What a seat does with these cards."""
    return {
        "kind": kind,
        "seat": seat,
        "cards": [card_shape(card) for card in cards],
        "motions": motion_shapes(motions),
        "backwards": kind == "walk" and STEPS.get(cards[0].rank, 0) < 0,
    }


def offers_for(pawns: Pawns, seat: int, ranks: Iterable[Rank], t: Texts) -> dict[str, Json]:
    trees = {rank: choices(pawns, seat, rank) for rank in ranks}
    return {
        rank.value: {
            **refusal_shape(obstacle(tree), t),
            "choices": [_choice(choice, t) for choice in tree],
        }
        for rank, tree in trees.items()
    }


def _choice(choice: Choice, t: Texts) -> Json:
    return {
        "colour": choice.colour,
        "square": choice.square,
        "steps": choice.steps,
        "motions": motion_shapes(choice.outcome.motions) if choice.outcome else [],
        "move": str(choice.move) if choice.move else None,
        **refusal_shape(choice.refusal, t),
        "choices": [_choice(further, t) for further in choice.then],
    }


def refusal_shape(refusal: IllegalMove | None, t: Texts) -> Json:
    if refusal is None:
        return {"refusal": None, "rule": None}
    return _said(refusal.reason, refusal.colour, refusal.steps, t)


@lru_cache(maxsize=1024)
def _said(reason: str, colour: int | None, steps: int | None, t: Texts) -> Json:
    refusal = IllegalMove(reason, colour, steps=steps)
    return {"refusal": t.why(refusal), "rule": refusal.rule}


def move_shape(view: View, move: Move) -> Json:
    """A move of the viewer's, with a card that it could cost."""
    assert view.seat is not None
    cards = [card for card in view.hand if move.rank in (None, card.rank)]
    motions = as_written(view.position.pawns, view.seat, move).motions
    return deed_shape(move.kind, view.seat, cards[:1] if move.rank else cards, motions)
