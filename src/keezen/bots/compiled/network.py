"""The value network, and the choice of the move that it likes best.

It gives the log-odds that the team which has just moved will win. The inputs that are on add up
to a wide layer, which feeds a narrow one, which feeds the answer. The weights are one flat array.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from keezen.bots.compiled import features
from keezen.bots.compiled.lanes import (
    Floats,
    Row,
    add,
    add_scaled,
    dot,
    loader,
    store,
    where_positive,
)
from keezen.kernel.bits import Words
from keezen.kernel.board import Board, has_won
from keezen.kernel.compiling import compiled, inlined
from keezen.kernel.moves import FOLD, after, list_moves
from keezen.kernel.table import PackedTable, given_up, new_scratch

WIDE, NARROW = 128, 32
INPUT_ROWS, HIDDEN_ROWS, HIDDEN_BIAS, OUTPUT_ROW, OUTPUT_BIAS, WEIGHTS = accumulate(
    (features.INPUTS * WIDE, WIDE * NARROW, NARROW, NARROW, 1), initial=0
)
CERTAIN = 30.0

load_wide, load_narrow = loader(WIDE), loader(NARROW)

# Where things lie in `Mind.layers`. The zeros are never written.
ZEROS, TURN_SUM, WIDE_LAYER, NARROW_LAYER = 0, WIDE, 2 * WIDE, 3 * WIDE


class Mind(NamedTuple):
    """The weights, and one thread's room to think in."""

    weights: Floats
    layers: Floats
    active: Words
    moves: Words


def aligned(size: int) -> Floats:
    """Zeros that start on a cache line; rows that straddle two load half as fast."""
    spare = np.zeros(size + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    return spare[start : start + size]


def new_mind(weights: Floats) -> Mind:
    return Mind(weights, aligned(4 * WIDE), np.empty(features.MOST_ACTIVE, np.int64), new_scratch())


@inlined
def summed(mind: Mind, start: int, n: int) -> Row:
    total = load_wide(mind.layers, start)
    for index in range(n):
        total = add(total, load_wide(mind.weights, INPUT_ROWS + mind.active[index] * WIDE))
    return total


@inlined
def answer(mind: Mind, wide: Row) -> float:
    weights, layers = mind.weights, mind.layers
    store(layers, WIDE_LAYER, where_positive(wide, wide))
    # Four sums side by side keep the processor from waiting on one.
    a = load_narrow(weights, HIDDEN_BIAS)
    b = c = d = load_narrow(layers, ZEROS)
    for unit in range(0, WIDE, 4):
        row, at = HIDDEN_ROWS + unit * NARROW, WIDE_LAYER + unit
        a = add_scaled(a, load_narrow(weights, row), layers[at])
        b = add_scaled(b, load_narrow(weights, row + NARROW), layers[at + 1])
        c = add_scaled(c, load_narrow(weights, row + 2 * NARROW), layers[at + 2])
        d = add_scaled(d, load_narrow(weights, row + 3 * NARROW), layers[at + 3])
    narrow = add(add(a, b), add(c, d))
    narrow = where_positive(narrow, narrow)
    store(layers, NARROW_LAYER, narrow)
    return dot(narrow, load_narrow(weights, OUTPUT_ROW)) + float(weights[OUTPUT_BIAS])


@compiled
def begin_turn(mind: Mind, table: PackedTable) -> None:
    store(mind.layers, TURN_SUM, summed(mind, ZEROS, features.of_turn(table, mind.active, 0)))


@compiled
def value(mind: Mind, table: PackedTable, board: Board, hand: int) -> float:
    """Of leaving this board and keeping this hand, once `begin_turn` has seen the table."""
    if has_won(board):
        return CERTAIN
    n = features.of_outcome(table, board, hand, mind.active, 0)
    return answer(mind, summed(mind, TURN_SUM, n))


@compiled
def best_move(mind: Mind, table: PackedTable, valued: bool) -> tuple[int, float]:
    """With its value; a forced move's is worked out only if `valued`."""
    hand = table.hands[0]
    n = list_moves(table.board, hand, mind.moves)
    if n == 0:
        mind.moves[0], n = FOLD, 1
    best, best_value = mind.moves[0], -np.inf
    if n > 1 or valued:
        begin_turn(mind, table)
        for index in range(n):
            move = mind.moves[index]
            worth = value(mind, table, after(table.board, move), hand - given_up(hand, move))
            if worth > best_value:
                best, best_value = move, worth
    return best, best_value


@inlined
def chance(log_odds: float) -> float:
    return float(1 / (1 + np.exp(-log_odds)))
