"""Squares, ranks and positions as text."""

from keezen.rules.board import (
    HOME,
    PAWNS_EACH,
    SEATS,
    SUITS,
    TRACK,
    WAITING,
    Pawns,
    Square,
    all_home,
    furthest_first,
    on_track,
)
from keezen.rules.cards import Rank

LONGEST_TEXT = 200

_SQUARES = (
    {"w": WAITING}
    | {str(square): square for square in range(TRACK)}
    | {f"h{depth + 1}": HOME + depth for depth in range(PAWNS_EACH)}
)
_NAMES = {square: name for name, square in _SQUARES.items()}


def checked_text(text: object, what: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a {what} is written as a str, not as {type(text).__name__}")
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"a {what} has at most {LONGEST_TEXT} characters, not {len(text)}")
    return text.strip()


def write_square(square: Square) -> str:
    return _NAMES[square]


def read_square(text: str, where: str) -> Square:
    square = _SQUARES.get(text.strip().lower())
    if square is None:
        raise ValueError(f"{where}: {text!r} is not a square (0 to 63, h1 to h4, or w)")
    return square


def read_rank(text: str) -> Rank:
    try:
        return text if isinstance(text, Rank) else Rank(str(text).strip().upper())
    except ValueError:
        raise ValueError(f"{text!r} is not a rank ({' '.join(Rank)})") from None


def write_pawns(pawns: Pawns) -> str:
    return "/".join(",".join(map(write_square, squares)) for squares in pawns)


def read_pawns(text: str) -> Pawns:
    groups = checked_text(text, "position").split("/")
    if len(groups) != len(SEATS):
        raise ValueError(f"a position has 4 seats split by '/', but {text!r} has {len(groups)}")
    pawns = tuple(_read_seat(seat, group) for seat, group in enumerate(groups))
    _refuse_shared_squares(pawns)
    if all(all_home(pawns, seat) for seat in SEATS):
        raise ValueError("all four seats are home, but a game stops when the first team is")
    return pawns


def _seat_name(seat: int) -> str:
    return f"seat {seat} ({SUITS[seat]})"


def _read_seat(seat: int, group: str) -> tuple[Square, ...]:
    names = group.split(",")
    if len(names) != PAWNS_EACH:
        raise ValueError(f"{_seat_name(seat)} needs 4 squares, but {group!r} has {len(names)}")
    squares = [
        read_square(name, f"{_seat_name(seat)}, pawn {number}")
        for number, name in enumerate(names, start=1)
    ]
    return furthest_first(seat, squares)


def _refuse_shared_squares(pawns: Pawns) -> None:
    holders: dict[tuple[int | None, Square], int] = {}
    for seat, squares in enumerate(pawns):
        for square in squares:
            place = (None if on_track(square) else seat, square)
            if square != WAITING and place in holders:
                raise ValueError(
                    f"{_seat_name(seat)}: square {write_square(square)} already holds a pawn "
                    f"of {_seat_name(holders[place])}"
                )
            holders[place] = seat
