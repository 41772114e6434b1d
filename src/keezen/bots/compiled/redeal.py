"""Guessing the other hands: which unseen cards lie where, given what has been played.

A hand is likely to the degree that the network, holding it, would have made the same moves.
"""

from typing import NamedTuple

import numpy as np

from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind, begin_turn, value
from keezen.kernel.bits import Words, random_below, random_word, shift_down
from keezen.kernel.board import Board
from keezen.kernel.compiling import compiled, inlined
from keezen.kernel.moves import after, list_moves
from keezen.kernel.table import PACK, PackedTable, drawn, given_up, lay_out, size

# Players differ from the network by about this many log-odds, and now and then play just anything.
_BLUR, _SLIPS = 0.06, 0.05
_REMEMBERED_BITS = 13
REMEMBERED = 1 << _REMEMBERED_BITS
_STEPS = 2**20


class Clues(NamedTuple):
    """The other players' moves in this deal, and how well the hands that were tried fit them.

    A row of `plays` has the side, the card, the cards that the player has played from then on,
    the sizes of the other three hands, the pile, and the board before and after.
    """

    plays: Words
    tried: Words
    fits: Floats


@compiled
def redealt(mind: Mind, clues: Clues, table: PackedTable, key: int, tries: int) -> PackedTable:
    """A step of a Metropolis chain: two of the other hands are drawn anew, and perhaps kept."""
    for attempt in range(tries):
        luck, kept = random_word(key, attempt), 1 + attempt % 3
        one, other = 1 + kept % 3, 1 + (kept + 1) % 3
        own, old = table.hands[0], (table.hands[one], table.hands[other])
        unseen = lay_out(PACK - table.pile - own - table.hands[kept], mind.moves)
        first = drawn(mind.moves, unseen, size(old[0]), luck)
        second = drawn(mind.moves, unseen - size(old[0]), size(old[1]), luck)
        before = _fit(mind, clues, table, one, old[0]) * _fit(mind, clues, table, other, old[1])
        then = _fit(mind, clues, table, one, first) * _fit(mind, clues, table, other, second)
        if random_below(luck, 64, _STEPS) * before < _STEPS * then:
            ring = (table.hands[kept], first, second)
            hands = (own, ring[(4 - kept) % 3], ring[(5 - kept) % 3], ring[(6 - kept) % 3])
            table = PackedTable(table.board, hands, table.pile, table.deal_number, table.seat)
    return table


@inlined
def dealt_evenly(known: PackedTable, key: int, stock: Words) -> PackedTable:
    """The other hands of `known` only give sizes."""
    own = known.hands[0]
    left, partner, right = size(known.hands[1]), size(known.hands[2]), size(known.hands[3])
    unseen = lay_out(PACK - known.pile - own, stock)
    hands = (
        own,
        drawn(stock, unseen, left, key),
        drawn(stock, unseen - left, partner, key),
        drawn(stock, unseen - left - partner, right, key),
    )
    return PackedTable(known.board, hands, known.pile, known.deal_number, known.seat)


@compiled
def _fit(mind: Mind, clues: Clues, now: PackedTable, side: int, hand: int) -> float:
    """The chance that this side would have played as it did, if it has this hand left."""
    name = hand << 2 | side
    place = shift_down(random_word(name, 0), 64 - _REMEMBERED_BITS)
    if clues.tried[place] != name:
        fit = 1.0
        for index in range(len(clues.plays)):
            play = clues.plays[index]
            if play[0] == side:
                board = Board(play[7], play[8], play[9], play[10], play[11])
                left = Board(play[12], play[13], play[14], play[15], play[16])
                hands = (hand + play[2], play[3], play[4], play[5])
                then = PackedTable(board, hands, play[6], now.deal_number, now.seat + side & 3)
                fit *= _chance_of_move(mind, then, left, play[1])
        clues.tried[place], clues.fits[place] = name, fit
    return float(clues.fits[place])


@inlined
def _chance_of_move(mind: Mind, table: PackedTable, left: Board, card: int) -> float:
    hand = table.hands[0]
    n = list_moves(table.board, hand, mind.moves)
    if n <= 1:
        return 1.0
    outs, rivals = begin_turn(mind, table), 1.0
    chosen = value(mind, table, outs, left, hand - card)
    for index in range(n):
        board, cards = after(table.board, mind.moves[index]), given_up(hand, mind.moves[index])
        if board != left or cards != card:
            rivals += np.exp((value(mind, table, outs, board, hand - cards) - chosen) / _BLUR)
    return (1 - _SLIPS) / rivals + _SLIPS / n
