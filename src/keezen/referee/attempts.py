"""The engine's tree of choices as a flat list: each thing to try, and the square that stops it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from keezen.rules.board import (
    HOME,
    LAST_HOME,
    WAITING,
    Pawns,
    Square,
    colour_played,
    on_track,
    partner_of,
    start_of,
)
from keezen.rules.cards import ENTERS, STEPS, Rank
from keezen.rules.choices import Choice, choices
from keezen.rules.move import Move
from keezen.rules.movement import Motion, route, walk
from keezen.rules.refusals import IllegalMove


class Location(NamedTuple):
    """A square, with the colour of the pawn or the home that is meant."""

    colour: int
    square: Square


class Part(NamedTuple):
    """A pawn in an attempt. Without `steps` it enters or swaps, or the card has no use for it."""

    pawn: Location
    steps: int | None = None


class Attempt(NamedTuple):
    """A move and the pawns that it leaves, or a refusal with the motions up to its `stop`.

    With `up_to`, the first pawn is refused alike for any number of steps up to that.
    """

    parts: tuple[Part, ...]
    motions: tuple[Motion, ...] = ()
    move: Move | None = None
    after: Pawns | None = None
    refusal: IllegalMove | None = None
    stop: Location | None = None
    up_to: int | None = None

    @property
    def pawn(self) -> Location:
        return self.parts[0].pawn


def attempts(pawns: Pawns, seat: int, rank: Rank) -> list[Attempt]:
    return [attempt for pick in choices(pawns, seat, rank) for attempt in _with(pawns, pick, rank)]


def too_early(pawns: Pawns, seat: int) -> Attempt | None:
    """Moving the partner's foremost pawn, which the engine does not even offer until it is time."""
    partner = partner_of(seat)
    pawn = next((Location(partner, square) for square in pawns[partner] if on_track(square)), None)
    if pawn is None or colour_played(pawns, seat) == partner:
        return None
    return Attempt((Part(pawn),), refusal=IllegalMove("partner.too-early"), stop=pawn)


def named_in(refusal: IllegalMove) -> Location | None:
    if refusal.colour is None or refusal.square is None:
        return None
    return Location(refusal.colour, refusal.square)


def _with(pawns: Pawns, pick: Choice, rank: Rank) -> list[Attempt]:
    pawn, further = _pawn(pick), pick.then or pick.dead_ends
    if further and rank is Rank.JACK:
        return [_swap(pawn, other) for other in further]
    if further and not is_settled(pawns, pawn):
        whole, *shares = further
        splits = [split for share in reversed(shares) for split in _splits(pawns, share)]
        return _merged([*splits, _ending(whole, whole.steps)])
    enters = pawn.square == WAITING and rank in ENTERS
    return [_ending(pick, None if enters else STEPS.get(rank))]


def _pawn(choice: Choice) -> Location:
    return Location(choice.colour, choice.square)


def is_settled(pawns: Pawns, pawn: Location) -> bool:
    """Home, with no free square beyond it: nobody needs telling six times that it stays there."""
    beyond = range(pawn.square, LAST_HOME + 1)
    return pawn.square >= HOME and all(square in pawns[pawn.colour] for square in beyond)


def _ending(choice: Choice, steps: int | None) -> Attempt:
    pawn = _pawn(choice)
    parts = (Part(pawn, steps),)
    if choice.outcome:
        return Attempt(parts, choice.outcome.motions, choice.move, choice.outcome.pawns)
    refusal = choice.refusal
    assert refusal
    overshoots = refusal.rule == "no-extra-lap"
    stop = Location(pawn.colour, LAST_HOME) if overshoots else named_in(refusal) or pawn
    motions: tuple[Motion, ...] = ()
    if steps and stop != pawn:
        way = route(pawn.colour, pawn.square, steps)
        motions = (Motion("walk", pawn.colour, (pawn.square, *way[: way.index(stop.square) + 1])),)
    elif pawn.square == WAITING and stop != pawn:
        motions = (Motion("enter", pawn.colour, (WAITING, start_of(pawn.colour))),)
    return Attempt(parts, motions, refusal=refusal, stop=stop)


def _swap(own: Location, other: Choice) -> Attempt:
    attempt = _ending(other, None)
    tried = (Motion("swap", own.colour, (own.square, other.square)),)
    return attempt._replace(parts=(Part(own), *attempt.parts), motions=attempt.motions or tried)


def _splits(pawns: Pawns, share: Choice) -> Iterator[Attempt]:
    assert share.steps
    rests = share.then or share.dead_ends
    if not rests:
        yield _ending(share, share.steps)
        return
    first = walk(pawns, share.colour, share.square, share.steps)
    telling = [rest for rest in rests if not is_settled(first.pawns, _pawn(rest))]
    if not telling:
        yield _ending(share, share.steps)
    for rest in telling:
        second = _ending(rest, STEPS[Rank.SEVEN] - share.steps)
        parts = (Part(_pawn(share), share.steps), *second.parts)
        yield second._replace(parts=parts, motions=first.motions + second.motions)


def _merged(splits: list[Attempt]) -> list[Attempt]:
    def obstacle(attempt: Attempt) -> object:
        if attempt.refusal and len(attempt.parts) == 1:
            return attempt.refusal.reason, attempt.stop
        return attempt

    runs = [list(run) for _, run in groupby(splits, obstacle)]
    return [run[0]._replace(up_to=run[-1].parts[0].steps) if run[1:] else run[0] for run in runs]
