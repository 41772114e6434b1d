"""Carry out a move as somebody wrote it, or name the rule that it breaks."""

from keezen.rules.board import (
    HOME,
    TRACK,
    WAITING,
    Pawns,
    Square,
    all_home,
    colour_played,
    on_track,
    partner_of,
    progress,
    start_of,
)
from keezen.rules.cards import ENTERS, STEPS, Rank
from keezen.rules.choices import choices, obstacle
from keezen.rules.move import Move
from keezen.rules.movement import Outcome, enter, swap, walk
from keezen.rules.refusals import IllegalMove

_SEVEN = STEPS[Rank.SEVEN]


def judge(pawns: Pawns, seat: int, move: Move) -> Outcome:
    rank = move.rank
    if rank is None or move.kind == "dead":
        if rank and not obstacle(choices(pawns, seat, rank)):
            raise IllegalMove("turn.must-walk")
        return Outcome(pawns, ())

    colour = colour_played(pawns, seat)
    origin, target = move.parts[0]
    if move.kind == "swap":
        if rank is not Rank.JACK:
            raise IllegalMove("jack.only-jack")
        if on_track(origin):
            _require_pawn(pawns, colour, origin, "jack")
        return swap(pawns, colour, origin, target)
    if rank is Rank.JACK:
        raise IllegalMove("jack.only-swaps")
    if rank is Rank.SEVEN:
        return _seven(pawns, colour, move.parts)
    if len(move.parts) > 1:
        raise IllegalMove("seven.only-seven")
    if origin == WAITING and rank in ENTERS:
        return _enter(pawns, seat, colour, target)
    if rank is Rank.KING:
        raise IllegalMove("enter.king-only-enters")
    return _walk(pawns, colour, origin, target, STEPS[rank])


def _require_pawn(pawns: Pawns, colour: int, square: Square, rule: str) -> None:
    if square == WAITING:
        raise IllegalMove("enter.needs-card")
    if square in pawns[colour]:
        return
    partner = partner_of(colour)
    if square in pawns[partner] and not all_home(pawns, partner):
        raise IllegalMove("partner.too-early", partner, square)
    raise IllegalMove(f"{rule}.no-pawn", colour, square)


def _enter(pawns: Pawns, seat: int, colour: int, target: Square) -> Outcome:
    if colour == seat and target == start_of(partner_of(seat)):
        raise IllegalMove("partner.too-early")
    if target != start_of(colour):
        raise IllegalMove("enter.wrong-square", colour, start_of(colour))
    return enter(pawns, colour)


def _walk(pawns: Pawns, colour: int, origin: Square, target: Square, steps: int) -> Outcome:
    rule = "four" if steps < 0 else "walk"
    _require_pawn(pawns, colour, origin, rule)
    if steps < 0 and on_track(origin) and target != (origin + steps) % TRACK:
        backs_in = target >= HOME and progress(colour, origin) < -steps
        raise IllegalMove("four.into-home" if backs_in else "four.distance")
    if steps > 0:
        _refuse_extra_lap(colour, origin, target, steps)
    outcome = walk(pawns, colour, origin, steps)
    if outcome.landing != target:
        raise IllegalMove("walk.distance", steps=steps)
    return outcome


def _refuse_extra_lap(colour: int, origin: Square, target: Square, most_steps: int) -> None:
    if (
        on_track(origin)
        and on_track(target)
        and progress(colour, target) < progress(colour, origin)
        and (target - origin) % TRACK <= most_steps
    ):
        raise IllegalMove("no-extra-lap.past-home", colour, origin)


def _seven(pawns: Pawns, colour: int, parts: tuple[tuple[Square, Square], ...]) -> Outcome:
    if len(parts) > 2:
        raise IllegalMove("seven.distance")
    first = _part_of_seven(pawns, colour, parts[0], {_SEVEN} if len(parts) == 1 else {*range(1, 7)})
    if len(parts) == 1:
        return first
    second = colour_played(first.pawns, colour)
    if (second, parts[1][0]) == (colour, first.landing):
        raise IllegalMove("seven.same-pawn", colour, first.landing)
    walked = len(first.motions[0].path) - 1
    rest = _part_of_seven(first.pawns, second, parts[1], {_SEVEN - walked})
    return Outcome(rest.pawns, first.motions + rest.motions)


def _part_of_seven(
    pawns: Pawns, colour: int, part: tuple[Square, Square], allowed: set[int]
) -> Outcome:
    origin, target = part
    _require_pawn(pawns, colour, origin, "seven")
    _refuse_extra_lap(colour, origin, target, _SEVEN)
    steps = progress(colour, target) - progress(colour, origin)
    if steps not in allowed:
        raise IllegalMove("seven.distance")
    return walk(pawns, colour, origin, steps)
