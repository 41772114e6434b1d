"""The three things that a pawn can do, whichever card asks: enter, walk and swap."""

from functools import lru_cache
from typing import Literal, NamedTuple

from keezen.rules.board import (
    HOME,
    LAST_HOME,
    SEATS,
    TRACK,
    WAITING,
    Pawns,
    Square,
    colour_played,
    furthest_first,
    on_track,
    owner_of,
    progress,
    square_at,
    start_of,
)
from keezen.rules.cards import STEPS, Rank
from keezen.rules.move import Move
from keezen.rules.refusals import IllegalMove

_START_OWNERS = {start_of(seat): seat for seat in SEATS}


class Motion(NamedTuple):
    """One pawn's journey. The path starts on the square that it leaves."""

    kind: Literal["enter", "walk", "swap", "hit"]
    colour: int
    path: tuple[Square, ...]


class Outcome(NamedTuple):
    pawns: Pawns
    motions: tuple[Motion, ...]

    @property
    def landing(self) -> Square:
        return self.motions[0].path[-1]


def enter(pawns: Pawns, colour: int) -> Outcome:
    start = start_of(colour)
    if WAITING not in pawns[colour]:
        raise IllegalMove("enter.nobody-waiting", colour)
    if start in pawns[colour]:
        raise IllegalMove("start-square.occupied", colour, start)
    return _land(pawns, Motion("enter", colour, (WAITING, start)))


@lru_cache(maxsize=4096)
def route(colour: int, origin: Square, steps: int) -> tuple[Square, ...]:
    """The squares that a walk would step on, whatever is in the way and wherever home ends."""
    if steps > 0:
        walked = progress(colour, origin)
        return tuple(square_at(colour, walked + step) for step in range(1, steps + 1))
    return tuple((origin - step) % TRACK for step in range(1, -steps + 1))


def walk(pawns: Pawns, colour: int, origin: Square, steps: int) -> Outcome:
    """Walk the pawn on `origin` forward, or back for negative steps."""
    if origin == WAITING:
        raise IllegalMove("enter.needs-card")
    if steps < 0 and not on_track(origin):
        raise IllegalMove("four.at-home", colour, origin)

    path = route(colour, origin, steps)
    for square in path:
        if square in _START_OWNERS and _is_protected(pawns, square):
            raise IllegalMove("start-square.blocked", _START_OWNERS[square], square)
    if path[-1] > LAST_HOME:
        raise IllegalMove("no-extra-lap.overshoot", colour, origin)
    for square in path:
        if square >= HOME and square in pawns[colour]:
            raise IllegalMove("home-order.blocked", colour, square)
    return _land(pawns, Motion("walk", colour, (origin, *path)))


def swap(pawns: Pawns, colour: int, own: Square, other: Square) -> Outcome:
    if not (on_track(own) and on_track(other)):
        raise IllegalMove("jack.off-track")
    owner = owner_of(pawns, other)
    if owner is None or owner == colour:
        raise IllegalMove("jack.no-other", owner, other)
    if _is_protected(pawns, other):
        raise IllegalMove("start-square.no-swap", owner, other)
    return _carry_out(
        pawns, Motion("swap", colour, (own, other)), Motion("swap", owner, (other, own))
    )


def as_written(pawns: Pawns, seat: int, move: Move) -> Outcome:
    """Moves the pawns as the notation says, and asks no rule. For a move that has been played."""
    motions: tuple[Motion, ...] = ()
    for origin, target in move.parts:
        colour = colour_played(pawns, seat)
        if on_track(origin) and (owner := owner_of(pawns, origin)) is not None:
            colour = owner
        if move.kind == "swap":
            other = Motion("swap", owner_of(pawns, target) or 0, (target, origin))
            return _carry_out(pawns, Motion("swap", colour, (origin, target)), other)
        if origin == WAITING:
            motion = Motion("enter", colour, (origin, target))
        else:
            ahead = progress(colour, target) - progress(colour, origin)
            steps = STEPS[Rank.FOUR] if move.rank is Rank.FOUR else ahead
            motion = Motion("walk", colour, (origin, *route(colour, origin, steps)[:-1], target))
        pawns, landed = _land(pawns, motion)
        motions += landed
    return Outcome(pawns, motions)


def _is_protected(pawns: Pawns, square: Square) -> bool:
    return square in _START_OWNERS and square in pawns[_START_OWNERS[square]]


def _land(pawns: Pawns, motion: Motion) -> Outcome:
    landing = motion.path[-1]
    victim = owner_of(pawns, landing)
    if victim is None:
        return _carry_out(pawns, motion)
    return _carry_out(pawns, motion, Motion("hit", victim, (landing, WAITING)))


def _carry_out(pawns: Pawns, *motions: Motion) -> Outcome:
    seats = list(pawns)
    for _, colour, path in motions:
        squares = list(seats[colour])
        squares[squares.index(path[0])] = path[-1]
        seats[colour] = furthest_first(colour, squares)
    return Outcome(tuple(seats), motions)
