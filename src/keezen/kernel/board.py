"""The board in five words, seen from one seat."""

from typing import NamedTuple

from keezen.kernel.bits import count, rotate_up
from keezen.kernel.compiling import inlined
from keezen.rules.board import HOME, SEATS, WAITING, Pawns, progress

FULL = 0b1111
ENTERING = HOME + 4


class Board(NamedTuple):
    """Bit n of a colour's word is its pawn n steps from its own start.

    `homes` has four bits a colour, in the same order. Pawns that are in neither are waiting.
    """

    own: int
    left: int
    partner: int
    right: int
    homes: int


def packed(pawns: Pawns, seat: int) -> Board:
    tracks, homes = [0] * len(SEATS), 0
    for side in SEATS:
        colour = (seat + side) % len(SEATS)
        for square in pawns[colour]:
            if square >= HOME:
                homes |= 1 << (4 * side + square - HOME)
            elif square != WAITING:
                tracks[side] |= 1 << progress(colour, square)
    own, left, partner, right = (track - (track >> 63 << 64) for track in tracks)
    return Board(own, left, partner, right, homes)


@inlined
def from_left(board: Board) -> Board:
    homes = board.homes >> 4 | (board.homes & FULL) << 12
    return Board(board.left, board.partner, board.right, board.own, homes)


@inlined
def from_across(board: Board) -> Board:
    homes = board.homes >> 8 | (board.homes & 0xFF) << 8
    return Board(board.partner, board.right, board.own, board.left, homes)


@inlined
def as_played(board: Board) -> Board:
    """Seen from the colour that this seat moves."""
    return from_across(board) if board.homes & FULL == FULL else board


@inlined
def has_won(board: Board) -> bool:
    return board.homes & 0x0F0F == 0x0F0F


@inlined
def waiting(board: Board) -> int:
    return 4 - count(board.own) - count(board.homes & FULL)


@inlined
def opponents(board: Board) -> int:
    """Their squares, counted from the own start."""
    return rotate_up(board.left, 16) | rotate_up(board.right, 48)


@inlined
def guarded(board: Board) -> int:
    """The other colours' start squares on which their own pawn stands."""
    return (board.left & 1) << 16 | (board.partner & 1) << 32 | (board.right & 1) << 48


@inlined
def stepped(board: Board, origin: int, target: int) -> Board:
    """An own pawn moves, and whatever stood on the target goes back to waiting."""
    leaves = 1 << origin if origin < HOME else 0
    lands = 1 << target if target < HOME else 0
    leaves_home = 1 << origin - HOME & FULL if origin >= HOME else 0
    lands_home = 1 << target - HOME if target >= HOME else 0
    return Board(
        board.own & ~leaves | lands,
        board.left & ~rotate_up(lands, 48),
        board.partner & ~rotate_up(lands, 32),
        board.right & ~rotate_up(lands, 16),
        board.homes & ~leaves_home | lands_home,
    )


@inlined
def swapped(board: Board, own: int, other: int) -> Board:
    both = 1 << own | 1 << other
    return Board(
        board.own ^ both,
        _exchanged(board.left, rotate_up(both, 48)),
        _exchanged(board.partner, rotate_up(both, 32)),
        _exchanged(board.right, rotate_up(both, 16)),
        board.homes,
    )


@inlined
def _exchanged(track: int, both: int) -> int:
    return track ^ both if track & both else track
