"""An example played out by the engine."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from keezen.referee.attempts import Location, named_in
from keezen.referee.examples import Deal, Draw, Script
from keezen.rules.board import Pawns, colour_played
from keezen.rules.cards import STEPS, Card
from keezen.rules.choices import choices, obstacle
from keezen.rules.judge import judge
from keezen.rules.move import Move
from keezen.rules.movement import Motion, walk
from keezen.rules.refusals import IllegalMove
from keezen.rules.state import State
from keezen.tournament.seating import Seating, shuffle

# Everybody sees the same cards, so that two people can point at one example.
_SEED = 7
_STOPS_A_WALK = {"start-square.blocked", "home-order.blocked", "no-extra-lap.overshoot"}


class BoardScene(NamedTuple):
    """Where cards go and no pawn moves, `hand` says of each card whether it is lost."""

    before: Pawns
    after: Pawns
    card: Card | None
    moves: list[tuple[Motion, ...]]
    hand: list[tuple[Card, bool]]
    stop: Location | None
    refusal: IllegalMove | None


def played_out(example: Script) -> BoardScene:
    start = state = example.start
    before, first, hand = start.position.pawns, example.moves[0], start.hands[start.turn or 0]
    card = next((card for card in hand if card.rank is first.rank), None)
    moves = []
    for move in example.moves:
        pawns, seat = state.position.pawns, state.turn or 0
        try:
            state = state.played(move)
        except IllegalMove as refusal:
            colour = colour_played(pawns, seat)
            approach = _approach(pawns, colour, move) if refusal.reason in _STOPS_A_WALK else ()
            stop = named_in(refusal) or Location(colour, move.parts[-1][1])
            return BoardScene(before, pawns, card, [approach], [], stop, refusal)
        moves.append(judge(pawns, seat, move).motions)
    if first.parts:
        return BoardScene(before, state.position.pawns, card, moves, [], None, None)
    why = obstacle(choices(before, seat, first.rank or hand[0].rank))
    losses = [(held, held in state.pile) for held in hand]
    return BoardScene(before, before, card, moves, losses, named_in(why) if why else None, None)


def _approach(pawns: Pawns, colour: int, move: Move) -> tuple[Motion, ...]:
    """As much of a refused walk as can be walked."""
    assert move.rank is not None
    steps = STEPS[move.rank]
    for fewer in range(steps, 0, -1 if steps > 0 else 1):
        with suppress(IllegalMove):
            return walk(pawns, colour, move.parts[0][0], fewer).motions[:1]
    return ()


def dealt(example: Deal) -> State:
    state, random = State(), Random(_SEED)
    for _ in range(example.number):
        while state.turn is not None:
            state = state.played(state.legal_moves[0])
        state = state.dealt(state.next_hands(random))
    return state


def drawn(example: Draw) -> Seating:
    random, history = Random(_SEED), list[Seating]()
    for _ in range(example.round):
        history.append(shuffle(range(example.players), history, random))
    return history[-1]
