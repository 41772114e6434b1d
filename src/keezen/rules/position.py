"""Where the sixteen pawns stand."""

from dataclasses import dataclass

from keezen.rules.board import PAWNS_EACH, SEATS, WAITING, Pawns, checked_seat
from keezen.rules.choices import choices, ways
from keezen.rules.judge import judge
from keezen.rules.move import Move, as_move
from keezen.rules.notation import read_pawns, read_rank, write_pawns


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """An immutable, hashable board. `Position()` has every pawn waiting."""

    pawns: Pawns = ((WAITING,) * PAWNS_EACH,) * len(SEATS)

    @classmethod
    def parse(cls, text: str) -> "Position":
        return cls(read_pawns(text))

    def moves(self, seat: int, rank: str) -> list[Move]:
        """One move for each position that this player can reach with this rank."""
        simplest: dict[Pawns, Move] = {}
        for move, pawns in ways(choices(self.pawns, checked_seat(seat), read_rank(rank))):
            if pawns not in simplest or len(move.parts) < len(simplest[pawns].parts):
                simplest[pawns] = move
        return list(simplest.values())

    def after(self, seat: int, move: Move | str) -> "Position":
        """The position that the move leaves. Raises `IllegalMove` if the rules forbid it."""
        return Position(judge(self.pawns, checked_seat(seat), as_move(move)).pawns)

    def __str__(self) -> str:
        return write_pawns(self.pawns)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"
