"""The value network, and the choice of the move that it likes best.

It gives the log-odds that the team which has just moved will win. The inputs that are on add up
to a wide layer. That feeds one of a few heads, each a narrow layer and an answer.
"""

from itertools import accumulate
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from keezen.bots.compiled import features
from keezen.bots.compiled.lanes import (
    Floats,
    Shorts,
    add,
    add_scaled,
    dot,
    loader,
    positive_bits,
    store,
    where_positive,
)
from keezen.bots.compiled.outs import Outs, outs_at
from keezen.kernel.bits import Words, lowest
from keezen.kernel.board import Board, has_won
from keezen.kernel.compiling import compiled, inlined
from keezen.kernel.moves import FOLD, after, list_moves
from keezen.kernel.table import PackedTable, given_up, new_scratch, seen_by_leader, size

Number = TypeVar("Number", np.float32, np.int16)

WIDE, NARROW, HEADS = 256, 32, 4
# Where things lie in a head. Its bias takes a whole row, so that the next head is aligned too.
HIDDEN_ROWS, HIDDEN_BIAS, OUTPUT_ROW, OUTPUT_BIAS, HEAD = accumulate(
    (WIDE * NARROW, NARROW, NARROW, NARROW), initial=0
)
ROWS = features.INPUTS * WIDE
WEIGHTS = ROWS + HEADS * HEAD
# The wide layer counts in whole 512ths, because 16-bit integers add twice as fast as floats.
UNIT = 512
CERTAIN = 30.0

load_wide, load_narrow, load_64 = loader(WIDE), loader(NARROW), loader(64)

# Where things lie in `Mind.wide` and `Mind.narrow`. The zeros are never written.
ZEROS, LAYER, TURN_SUM = 0, WIDE, 2 * WIDE


class Network(NamedTuple):
    """A row of the wide layer for each input, and the heads."""

    rows: Shorts
    heads: Floats


class Mind(NamedTuple):
    """A network, and one thread's room to think in."""

    rows: Shorts
    heads: Floats
    wide: Shorts
    narrow: Floats
    active: Words
    moves: Words


def aligned(size: int, kind: type[Number]) -> NDArray[Number]:
    """Zeros that start on a cache line; rows that straddle two load half as fast."""
    spare = np.zeros(size + 64, kind)
    start = -spare.ctypes.data % 64 // spare.itemsize
    return spare[start : start + size]


def network_of(weights: Floats) -> Network:
    network = Network(aligned(ROWS, np.int16), aligned(HEADS * HEAD, np.float32))
    network.rows[:], network.heads[:] = np.rint(weights[:ROWS] * UNIT), weights[ROWS:]
    return network


def new_mind(network: Network) -> Mind:
    wide, narrow = aligned(3 * WIDE, np.int16), aligned(2 * WIDE, np.float32)
    return Mind(*network, wide, narrow, np.empty(features.MOST_ACTIVE, np.int64), new_scratch())


@inlined
def add_up(mind: Mind, start: int, n: int, end: int) -> None:
    """The rows of the first n active inputs, on top of the sum at `start`."""
    total = load_wide(mind.wide, start)
    for index in range(n):
        total = add(total, load_wide(mind.rows, mind.active[index] * WIDE))
    store(mind.wide, end, total)


@inlined
def answer(mind: Mind, head: int) -> float:
    """Most units of the wide layer are off, so only the others are visited."""
    heads, total = mind.heads, load_narrow(mind.narrow, ZEROS)
    for first in range(0, WIDE, 64):
        units = positive_bits(load_64(mind.wide, LAYER + first))
        while units:
            unit = first + lowest(units)
            units &= units - 1
            row = load_narrow(heads, head + HIDDEN_ROWS + unit * NARROW)
            total = add_scaled(total, row, mind.wide[LAYER + unit])
    narrow = add_scaled(load_narrow(heads, head + HIDDEN_BIAS), total, 1 / UNIT)
    narrow = where_positive(narrow, narrow)
    store(mind.narrow, LAYER, narrow)
    return dot(narrow, load_narrow(heads, head + OUTPUT_ROW)) + float(heads[head + OUTPUT_BIAS])


@inlined
def as_judged(table: PackedTable, board: Board, hand: int) -> tuple[PackedTable, int]:
    """The table that the network is shown after a move, and where its head lies.

    Between two deals all seats know the same, so the network learns that from one seat only.
    """
    _, left, partner, right = table.hands
    shown = PackedTable(
        board, (hand, left, partner, right), table.pile, table.deal_number, table.seat
    )
    if hand | left | partner | right:
        return shown, min(1 + size(hand), HEADS - 1) * HEAD
    return seen_by_leader(shown), 0


@compiled
def begin_turn(mind: Mind, table: PackedTable) -> Outs:
    add_up(mind, ZEROS, features.of_turn(table, mind.active, 0), TURN_SUM)
    return outs_at(table)


@compiled
def value(mind: Mind, table: PackedTable, outs: Outs, board: Board, hand: int) -> float:
    """Of leaving this board and keeping this hand, once `begin_turn` has seen the table."""
    if has_won(board):
        return CERTAIN
    shown, head = as_judged(table, board, hand)
    add_up(mind, TURN_SUM, features.of_outcome(shown, outs, mind.active, 0), LAYER)
    log_odds = answer(mind, head)
    return -log_odds if (shown.seat ^ table.seat) & 1 else log_odds


@compiled
def best_move(mind: Mind, table: PackedTable, valued: bool) -> tuple[int, float]:
    """With its value; a forced move's is worked out only if `valued`."""
    hand = table.hands[0]
    n = list_moves(table.board, hand, mind.moves)
    if n == 0:
        mind.moves[0], n = FOLD, 1
    best, best_value = mind.moves[0], -np.inf
    if n > 1 or valued:
        outs = begin_turn(mind, table)
        for index in range(n):
            move = mind.moves[index]
            worth = value(mind, table, outs, after(table.board, move), hand - given_up(hand, move))
            if worth > best_value:
                best, best_value = move, worth
    return best, best_value


@inlined
def chance(log_odds: float) -> float:
    return float(1 / (1 + np.exp(-log_odds)))
