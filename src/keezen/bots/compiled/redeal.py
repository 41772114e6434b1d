"""Guessing the other hands: which unseen cards lie where, given what has been played."""

import numpy as np

from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind, begin_turn, chance, value
from keezen.kernel.bits import Words, lowest, random_below
from keezen.kernel.board import Board
from keezen.kernel.compiling import entry, inlined
from keezen.kernel.moves import RANKS, after, list_moves
from keezen.kernel.table import PACK, PackedTable, lay_out, size

# Players differ from the network by about this many log-odds, and now and then by far more.
_BLUR, _SLIPS = 0.08, 0.08
_EXCHANGES = 6
_STEPS = 2**20


@entry
def weigh_play(mind: Mind, then: PackedTable, played: int, left: Board, odds: Floats) -> None:
    """Whoever had a clearly better move with some rank probably did not hold that rank.

    `then` is the player's table with only the card of rank `played` in their hand, and `left` the
    board that they left. Multiplies the `odds` of their holding each other rank.
    """
    card, others = 1 << 4 * played, then.hands[1:]
    for rank in range(RANKS):
        other = 1 << 4 * rank
        n = list_moves(then.board, other, mind.moves)
        if rank == played or n == 0 or then.pile >> 4 * rank & 15 == 4:
            continue
        table = PackedTable(
            then.board, (card + other, *others), then.pile, then.deal_number, then.seat
        )
        begin_turn(mind, table)
        passed_up = -np.inf
        for index in range(n):
            passed_up = max(
                passed_up, value(mind, table, after(then.board, mind.moves[index]), card)
            )
        regret = passed_up - value(mind, table, left, other)
        odds[rank] *= _SLIPS + (1 - _SLIPS) * chance(-regret / _BLUR)


@inlined
def redealt(known: PackedTable, odds: Floats, key: int, stock: Words) -> PackedTable:
    """The other hands of `known` only give sizes. `odds` has one row of ranks a side."""
    own, left, partner, right = known.hands
    cards = size(left) + size(partner) + size(right)
    unseen = lay_out(PACK - known.pile - own, stock)
    for place in range(cards):
        other = place + random_below(key, place, unseen - place)
        stock[place], stock[other] = stock[other], stock[place]

    # Metropolis exchanges turn that even shuffle into one that follows the odds.
    ends = (size(left), size(left) + size(partner), cards)
    for exchange in range(_EXCHANGES * cards):
        place, other = exchange % cards, random_below(key, 64 + 2 * exchange, unseen)
        here, there = _side(place, ends) * RANKS, _side(other, ends) * RANKS
        mine, theirs = lowest(stock[place]) >> 2, lowest(stock[other]) >> 2
        before = odds[here + mine] * odds[there + theirs]
        then = odds[here + theirs] * odds[there + mine]
        if random_below(key, 65 + 2 * exchange, _STEPS) * before < _STEPS * then:
            stock[place], stock[other] = stock[other], stock[place]

    left = partner = right = 0
    for place in range(cards):
        side = _side(place, ends)
        left += stock[place] * (side == 1)
        partner += stock[place] * (side == 2)
        right += stock[place] * (side == 3)
    return PackedTable(
        known.board, (own, left, partner, right), known.pile, known.deal_number, known.seat
    )


@inlined
def _side(place: int, ends: tuple[int, int, int]) -> int:
    """0 stands for the stock."""
    return 1 + (place >= ends[0]) + (place >= ends[1]) + (place >= ends[2]) & 3
