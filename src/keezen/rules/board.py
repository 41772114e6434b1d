"""Seats, squares and the distances between them."""

from typing import Literal, TypeAlias

Square: TypeAlias = int
"""0 to 63 on the track, `HOME` to `LAST_HOME` in the owner's home, or `WAITING`."""

Pawns: TypeAlias = tuple[tuple[Square, ...], ...]
"""Four squares for each seat, furthest pawn first."""

Team: TypeAlias = Literal["red", "black"]

SEATS = range(4)
SUITS = ("hearts", "spades", "diamonds", "clubs")
PAWNS_EACH = 4
TRACK = 64
WAITING = -1
HOME = TRACK
LAST_HOME = HOME + PAWNS_EACH - 1


def checked_seat(seat: int) -> int:
    if isinstance(seat, bool) or seat not in SEATS:
        raise ValueError(f"a seat is 0, 1, 2 or 3, not {seat!r}")
    return int(seat)


def left_of(seat: int) -> int:
    return (seat + 1) % len(SEATS)


def partner_of(seat: int) -> int:
    return (seat + 2) % len(SEATS)


def team_of(seat: int) -> Team:
    return "black" if seat % 2 else "red"


def start_of(seat: int) -> Square:
    return seat * TRACK // len(SEATS)


def on_track(square: Square) -> bool:
    return 0 <= square < TRACK


def progress(seat: int, square: Square) -> int:
    """Steps from the seat's start: -1 waiting, 0 to 63 on the track, 64 to 67 at home."""
    return (square - start_of(seat)) % TRACK if on_track(square) else square


_PROGRESS = [
    {square: progress(seat, square) for square in range(WAITING, LAST_HOME + 1)} for seat in SEATS
]


def square_at(seat: int, steps_from_start: int) -> Square:
    if steps_from_start >= HOME:
        return steps_from_start
    return (start_of(seat) + steps_from_start) % TRACK


def furthest_first(seat: int, squares: list[Square]) -> tuple[Square, ...]:
    return tuple(sorted(squares, key=_PROGRESS[seat].__getitem__, reverse=True))


def owner_of(pawns: Pawns, square: Square) -> int | None:
    """The seat whose pawn stands on this track square."""
    if on_track(square):
        for seat in SEATS:
            if square in pawns[seat]:
                return seat
    return None


def count_home(pawns: Pawns, seat: int) -> int:
    return sum(square >= HOME for square in pawns[seat])


def all_home(pawns: Pawns, seat: int) -> bool:
    return pawns[seat][-1] >= HOME


def colour_played(pawns: Pawns, seat: int) -> int:
    """The seat whose pawns this player moves: their own, until all four are home."""
    return partner_of(seat) if all_home(pawns, seat) else seat
