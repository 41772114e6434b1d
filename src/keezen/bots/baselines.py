"""The two yardsticks. Other bots are measured against them, so they never change."""

from random import Random

from keezen.rules.board import HOME, SEATS, WAITING, Square, progress, team_of
from keezen.rules.move import Move
from keezen.rules.position import Position
from keezen.rules.view import View


class RandomBot:
    """Picks evenly among the legal moves."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        return self._random.choice(self._shortlist(view, seat_on_turn(view)))

    def _shortlist(self, view: View, seat: int) -> list[Move]:
        return list(view.legal_moves)


class GreedyBot(RandomBot):
    """Picks evenly among the moves that leave its team furthest ahead."""

    def _shortlist(self, view: View, seat: int) -> list[Move]:
        leads = {move: lead(view.position.after(seat, move), seat) for move in view.legal_moves}
        best = max(leads.values())
        return [move for move, value in leads.items() if value == best]


def seat_on_turn(view: View) -> int:
    if view.seat is None or not view.legal_moves:
        raise ValueError("this view has no moves: its seat is not on turn")
    return view.seat


def lead(position: Position, seat: int) -> int:
    """What the seat's team's pawns are worth, less what the other team's are."""
    return sum(
        _worth(colour, square) * (1 if team_of(colour) == team_of(seat) else -1)
        for colour in SEATS
        for square in position.pawns[colour]
    )


def _worth(colour: int, square: Square) -> int:
    if square == WAITING:
        return 0
    return 96 + square - HOME if square >= HOME else 16 + progress(colour, square)
