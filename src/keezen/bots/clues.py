"""What the other players' moves give away about their hands."""

from collections import Counter

import numpy as np

from keezen.bots.compiled.redeal import REMEMBERED, Clues
from keezen.bots.on_kernel import hands_by_size
from keezen.kernel.board import packed
from keezen.kernel.table import RANK_NUMBERS, packed_cards
from keezen.rules.board import SEATS
from keezen.rules.view import View

_COLUMNS = 17

NO_CLUES = Clues(np.empty((0, _COLUMNS), np.int64), np.empty(0, np.int64), np.empty(0, np.float32))


def clues_in(view: View, seat: int) -> Clues:
    """Folds need no guessing: they lie face up, and so are counted with the pile."""
    rows, from_then_on = [], Counter[int]()
    for play in reversed(view.plays):
        if play.seat == seat or not view.hand_sizes[play.seat] or not play.move.rank:
            continue
        card = 1 << 4 * RANK_NUMBERS[play.move.rank]
        from_then_on[play.seat] += card
        if play.move.kind != "dead":
            side, pile = (play.seat - seat) % len(SEATS), packed_cards(view.pile[: play.pile_size])
            _, *sizes = hands_by_size(0, play.hand_sizes, play.seat)
            before = packed(play.position.pawns, play.seat)
            left = packed(play.position.after(play.seat, play.move).pawns, play.seat)
            rows.append((side, card, from_then_on[play.seat], *sizes, pile, *before, *left))
    plays = np.array(rows, np.int64).reshape(-1, _COLUMNS)
    return Clues(plays, np.zeros(REMEMBERED, np.int64), np.empty(REMEMBERED, np.float32))
