"""Everything that a player might try with a card, as a tree of small decisions.

The leaves that are not refused are all the ways to write a legal move. The refused ones are kept,
so that a player can be told why a pawn or a card cannot move.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keezen.rules.board import SEATS, WAITING, Pawns, Square, colour_played, on_track
from keezen.rules.cards import ENTERS, STEPS, Rank
from keezen.rules.move import Move
from keezen.rules.movement import Outcome, enter, swap, walk
from keezen.rules.refusals import IllegalMove

_SEVEN = STEPS[Rank.SEVEN]


class Choice(NamedTuple):
    """Picking a pawn, or the `steps` of a seven for it. It ends in a move, a refusal or more.

    Where it is refused because everything after it is, those choices are its `dead_ends`.
    """

    colour: int
    square: Square
    steps: int | None = None
    outcome: Outcome | None = None
    move: Move | None = None
    refusal: IllegalMove | None = None
    then: tuple["Choice", ...] = ()
    dead_ends: tuple["Choice", ...] = ()


def choices(pawns: Pawns, seat: int, rank: Rank) -> tuple[Choice, ...]:
    colour = colour_played(pawns, seat)
    return tuple(_pick(pawns, colour, square, rank) for square in dict.fromkeys(pawns[colour]))


def ways(tree: Sequence[Choice]) -> Iterator[tuple[Move, Pawns]]:
    """Every legal way to write a move in the tree, with the pawns that it leaves."""
    for choice in tree:
        if choice.move and choice.outcome:
            yield choice.move, choice.outcome.pawns
        yield from ways(choice.then)


def obstacle(tree: Sequence[Choice]) -> IllegalMove | None:
    """The most telling reason why nothing in the tree can be played, or None if something can."""
    refusals = [choice.refusal for choice in tree if choice.refusal]
    if len(refusals) < len(tree):
        return None
    # A pawn at home that cannot move surprises nobody, so the others speak first.
    on_the_way = [c.refusal for c in tree if c.refusal and on_track(c.square)]
    blocked = [refusal for refusal in refusals if refusal.rule == "start-square"]
    return (blocked or on_the_way or refusals[::-1])[0]


def _pick(pawns: Pawns, colour: int, square: Square, rank: Rank) -> Choice:
    try:
        if rank is Rank.JACK:
            return _pick_for_jack(pawns, colour, square)
        if square == WAITING and rank in ENTERS:
            outcome = enter(pawns, colour)
        elif rank is Rank.KING:
            raise IllegalMove("enter.king-only-enters")
        elif rank is Rank.SEVEN and square != WAITING:
            return _pick_for_seven(pawns, colour, square)
        else:
            outcome = walk(pawns, colour, square, STEPS[rank])
    except IllegalMove as refusal:
        return _refused(colour, square, refusal)
    move = Move("walk", rank, ((square, outcome.landing),))
    return Choice(colour, square, outcome=outcome, move=move)


def _refused(
    colour: int,
    square: Square,
    refusal: IllegalMove,
    steps: int | None = None,
    dead_ends: tuple[Choice, ...] = (),
) -> Choice:
    return Choice(colour, square, steps, refusal=refusal.with_traceback(None), dead_ends=dead_ends)


def _pick_for_jack(pawns: Pawns, colour: int, own: Square) -> Choice:
    if not on_track(own):
        raise IllegalMove("jack.off-track")
    others = tuple(
        _swap_with(pawns, colour, own, owner, other)
        for owner in SEATS
        for other in pawns[owner]
        if owner != colour and on_track(other)
    )
    refusal = obstacle(others) if others else IllegalMove("jack.no-other")
    if refusal:
        return _refused(colour, own, refusal, dead_ends=others)
    return Choice(colour, own, then=others)


def _swap_with(pawns: Pawns, colour: int, own: Square, owner: int, other: Square) -> Choice:
    try:
        outcome = swap(pawns, colour, own, other)
    except IllegalMove as refusal:
        return _refused(owner, other, refusal)
    return Choice(owner, other, outcome=outcome, move=Move("swap", Rank.JACK, ((own, other),)))


def _pick_for_seven(pawns: Pawns, colour: int, origin: Square) -> Choice:
    shares = tuple(_first_part(pawns, colour, origin, steps) for steps in range(_SEVEN, 0, -1))
    if shares[0].refusal and all(share.refusal for share in shares):
        return _refused(colour, origin, shares[0].refusal, dead_ends=shares)
    return Choice(colour, origin, then=shares)


def _first_part(pawns: Pawns, colour: int, origin: Square, steps: int) -> Choice:
    try:
        outcome = walk(pawns, colour, origin, steps)
    except IllegalMove as refusal:
        return _refused(colour, origin, refusal, steps)
    part = (origin, outcome.landing)
    if steps == _SEVEN:
        return Choice(colour, origin, steps, outcome, Move("walk", Rank.SEVEN, (part,)))
    second = colour_played(outcome.pawns, colour)
    rests = tuple(
        _second_part(outcome.pawns, second, square, _SEVEN - steps, part)
        for square in outcome.pawns[second]
        if square != WAITING and (second, square) != (colour, outcome.landing)
    )
    if all(rest.refusal for rest in rests):
        return _refused(colour, origin, IllegalMove("seven.no-rest"), steps, rests)
    return Choice(colour, origin, steps, outcome, then=rests)


def _second_part(
    pawns: Pawns, colour: int, origin: Square, steps: int, first: tuple[Square, Square]
) -> Choice:
    try:
        outcome = walk(pawns, colour, origin, steps)
    except IllegalMove as refusal:
        return _refused(colour, origin, refusal)
    move = Move("walk", Rank.SEVEN, (first, (origin, outcome.landing)))
    return Choice(colour, origin, outcome=outcome, move=move)
