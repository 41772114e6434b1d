"""Why the best move is best, and the theme that this gives a puzzle.

The coach says what is wrong with the runner-up. That is turned round into what the best move
achieves. Its vaguer reasons, such as a card that was worth keeping, make no point.
"""

from collections.abc import Callable

from keezen.coach.outlook import Outlook, Pawn
from keezen.coach.reasons import explain
from keezen.puzzles.puzzle import Point, Problem
from keezen.rules.board import HOME, colour_played, on_track, partner_of, progress
from keezen.rules.cards import STEPS, Rank
from keezen.rules.judge import judge
from keezen.rules.move import Move
from keezen.rules.movement import Motion

_POINTS = {
    "missed-four": "four-back",
    "missed-swap": "swap-forward",
    "missed-setback": "swap-back",
    "missed-hit": "hit",
    "missed-home": "home",
    "home-blocked": "home-deep",
    "home-card": "home-card",
    "hit-card": "hit-card",
    "block-lifted": "block",
    "partner-blocked": "make-way",
    "left-in-reach": "safe",
    "put-in-reach": "safe",
    "on-their-start": "safe",
}
_THEMES = {
    "four-back": "four",
    "four-next": "four",
    "swap-forward": "jack",
    "swap-back": "jack",
    "hit": "hit",
    "home": "home",
    "home-deep": "home",
    "home-card": "order",
    "hit-card": "order",
    "playable": "order",
    "block": "block",
    "make-way": "partner",
    "safe": "safety",
}


def point_of(problem: Problem, best: Move, runner_up: Move) -> Point | None:
    view = problem.view()
    flaw, colour, square = explain(view, runner_up, best)
    outlook = Outlook(view, best)
    if flaw == "missed-win":
        return Point("win")
    if flaw == "hand-stuck":
        return Point("playable")
    if flaw not in _POINTS or colour is None or square is None:
        return None if _four_next(Outlook(view, runner_up)) else _four_next(outlook)
    return _detailed(Point(_POINTS[flaw], colour, square), Pawn(colour, square), outlook)


def theme_of(problem: Problem, best: Move, point: Point) -> str | None:
    theme = _THEMES.get(point.key)
    if len(best.parts) > 1 and theme in ("hit", "home", "safety"):
        return "seven"
    own = colour_played(problem.position.pawns, problem.seat) == problem.seat
    return "partner" if own and point.colour == partner_of(problem.seat) else theme


def _detailed(point: Point, pawn: Pawn, outlook: Outlook) -> Point:
    before, after = progress(*pawn), outlook.walked(pawn)
    place = (pawn.colour, outlook.squares[pawn])
    match point.key:
        case "four-back":
            return point._replace(steps=HOME - after)
        case "swap-forward" | "swap-back":
            return point._replace(steps=abs(after - before))
        case "home-card":
            rank = _card_that(outlook, place, lambda motion: motion.path[-1] >= HOME)
            return point._replace(rank=rank)
        case "hit-card":
            return point._replace(rank=_card_that(outlook, place, lambda one: one.kind == "hit"))
    return point


def _card_that(outlook: Outlook, place: tuple[int, int], does: Callable[[Motion], bool]) -> Rank:
    """A card still in hand that can do this to the pawn on `place`."""
    position, seat = outlook.position, outlook.seat
    return next(
        rank
        for rank in outlook.hand
        for move in position.moves(seat, rank)
        for motion in judge(position.pawns, seat, move).motions
        if (motion.colour, motion.path[0]) == place and does(motion)
    )


def _four_next(outlook: Outlook) -> Point | None:
    """The four is kept for a pawn that now stands where it can walk back past its start."""
    if Rank.FOUR not in outlook.hand:
        return None
    colour = colour_played(outlook.position.pawns, outlook.seat)
    origins = {move.parts[0][0] for move in outlook.position.moves(outlook.seat, Rank.FOUR)}
    for pawn, square in outlook.squares.items():
        can_walk = pawn.colour == colour and on_track(square) and square in origins
        if can_walk and outlook.walked(pawn) < -STEPS[Rank.FOUR]:
            return Point("four-next", *pawn)
    return None
