"""What the bots that think on the kernel share: a view put into words of 64 bits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

import numpy as np

from keezen.bots.baselines import seat_on_turn
from keezen.kernel.bits import Words
from keezen.kernel.board import packed
from keezen.kernel.table import RANK_NUMBERS, PackedTable, packed_cards
from keezen.rules.board import SEATS, Pawns, all_home, partner_of
from keezen.rules.move import Move
from keezen.rules.view import View


class KernelBot(ABC):
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        seat, moves = seat_on_turn(view), view.legal_moves
        if len(moves) == 1:
            return moves[0]
        rows = []
        for move in moves:
            pawns = view.position.after(seat, move).pawns
            if team_is_home(pawns, seat):
                return move
            rows.append(candidate_row(view, seat, move, pawns))
        return moves[self._best(view, known_table(view, seat), np.array(rows, np.int64))]

    @abstractmethod
    def _best(self, view: View, known: PackedTable, candidates: Words) -> int:
        """The index of a candidate: the board that a legal move leaves, and its card."""

    def _key(self) -> int:
        return self._random.getrandbits(63)


def team_is_home(pawns: Pawns, seat: int) -> bool:
    return all_home(pawns, seat) and all_home(pawns, partner_of(seat))


def candidate_row(view: View, seat: int, move: Move, left: Pawns) -> tuple[int, ...]:
    """The board that a move leaves, and its card; a fold costs the whole hand."""
    cards = 1 << 4 * RANK_NUMBERS[move.rank] if move.rank else packed_cards(view.hand)
    return (*packed(left, seat), cards)


def known_table(view: View, seat: int) -> PackedTable:
    # A thrown card counts as still in hand, which is where every candidate takes it from.
    thrown = packed_cards([view.thrown] if view.thrown else [])
    hands = hands_by_size(packed_cards(view.hand) + thrown, view.hand_sizes, seat)
    pile = packed_cards(view.pile) - thrown
    return PackedTable(packed(view.position.pawns, seat), hands, pile, view.deal_number, seat)


def hands_by_size(own: int, sizes: Sequence[int], seat: int) -> tuple[int, int, int, int]:
    """The other hands are so many Aces: nothing reads more from them than their size."""
    left, partner, right = (sizes[(seat + side) % len(SEATS)] for side in SEATS[1:])
    return own, left, partner, right
