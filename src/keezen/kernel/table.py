"""A whole game: hands, turns and deals."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from keezen.kernel.bits import Words, random_below
from keezen.kernel.board import Board, from_left
from keezen.kernel.compiling import inlined
from keezen.kernel.moves import FOLD, MOST_MOVES, ONE_OF_EACH, RANKS
from keezen.rules.cards import Card, Rank

PACK = 4 * ONE_OF_EACH
RANK_NUMBERS = {rank: number for number, rank in enumerate(Rank)}


class PackedTable(NamedTuple):
    """Board and hands are seen from `seat`, which is on turn unless all hands are empty."""

    board: Board
    hands: tuple[int, int, int, int]
    pile: int
    deal_number: int
    seat: int


def packed_cards(cards: Iterable[Card]) -> int:
    return sum(1 << 4 * RANK_NUMBERS[card.rank] for card in cards)


def new_scratch() -> Words:
    """Room for the moves of a hand, or for a pack."""
    return np.empty(MOST_MOVES, np.int64)


@inlined
def size(hand: int) -> int:
    return hand * ONE_OF_EACH >> 4 * (RANKS - 1) & 15


@inlined
def given_up(hand: int, move: int) -> int:
    return hand if move == FOLD else 1 << 4 * (move & 15)


@inlined
def new_table() -> PackedTable:
    return PackedTable(Board(0, 0, 0, 0, 0), (0, 0, 0, 0), 0, 0, 0)


@inlined
def needs_deal(table: PackedTable) -> bool:
    return table.hands[0] == 0


@inlined
def passed_on(table: PackedTable, board: Board, cards: int) -> PackedTable:
    """After the seat on turn has given up these cards and left this board."""
    own, left, partner, right = table.hands
    hands = (own - cards, left, partner, right)
    table = PackedTable(board, hands, table.pile + cards, table.deal_number, table.seat)
    for _ in range(4):
        table = _to_left(table)
        if table.hands[0]:
            break
    return table


@inlined
def seen_by_leader(table: PackedTable) -> PackedTable:
    """From the seat that leads the next deal."""
    while table.seat != (table.deal_number + 1) & 3:
        table = _to_left(table)
    return table


@inlined
def dealt(table: PackedTable, key: int, scratch: Words) -> PackedTable:
    table = seen_by_leader(table)
    fresh = table.deal_number % 3 == 0
    pile, each = (0, 5) if fresh else (table.pile, 4)
    left = lay_out(PACK - pile, scratch)
    hands = (
        drawn(scratch, left, each, key),
        drawn(scratch, left - each, each, key),
        drawn(scratch, left - 2 * each, each, key),
        drawn(scratch, left - 3 * each, each, key),
    )
    return PackedTable(table.board, hands, pile, table.deal_number + 1, table.seat)


@inlined
def lay_out(cards: int, stock: Words) -> int:
    n = 0
    for rank in range(RANKS):
        stock[n] = stock[n + 1] = stock[n + 2] = stock[n + 3] = 1 << 4 * rank
        n += cards >> 4 * rank & 15
    return n


@inlined
def drawn(stock: Words, left: int, wanted: int, key: int) -> int:
    """Takes cards at random from the first `left` of the stock, and closes the gaps."""
    hand = 0
    for remaining in range(left, left - wanted, -1):
        index = random_below(key, remaining, remaining)
        hand += stock[index]
        stock[index] = stock[remaining - 1]
    return hand


@inlined
def _to_left(table: PackedTable) -> PackedTable:
    own, left, partner, right = table.hands
    hands, seat = (left, partner, right, own), table.seat + 1 & 3
    return PackedTable(from_left(table.board), hands, table.pile, table.deal_number, seat)
