"""The gradient of the network's errors, and the step that follows it."""

from typing import NamedTuple

import numpy as np

from keezen.bots.compiled import features, network
from keezen.bots.compiled.lanes import (
    Floats,
    add,
    add_scaled,
    dot,
    positive_bits,
    store,
    where_positive,
)
from keezen.bots.compiled.network import (
    LAYER,
    NARROW,
    ROWS,
    UNIT,
    WIDE,
    ZEROS,
    Mind,
    aligned,
    chance,
    load_64,
    load_narrow,
    load_wide,
)
from keezen.bots.compiled.outs import outs_at
from keezen.kernel.bits import Words, lowest
from keezen.kernel.board import Board
from keezen.kernel.compiling import compiled, entry
from keezen.kernel.moves import MOST_MOVES
from keezen.kernel.table import PackedTable

LONGEST_GAME = 2000


class Gradient(NamedTuple):
    """`slopes` lies as the weights do.

    The wide layer's blame for each turn waits in `blames` until the game is done, because the
    rows' slopes are too large for the processor's cache. Each input has a linked list of its
    turns: `latest` has where it starts, and `links` has the turn and the link before it.
    `ratings` is room to rate the moves of one turn in.
    """

    slopes: Floats
    blames: Floats
    latest: Words
    links: Words
    ratings: Floats


def new_gradient() -> Gradient:
    return Gradient(
        aligned(network.WEIGHTS, np.float32),
        aligned(LONGEST_GAME * WIDE, np.float32),
        np.zeros(features.INPUTS, np.int64),
        np.zeros(1 + LONGEST_GAME * features.MOST_ACTIVE, np.int64),
        np.zeros(MOST_MOVES, np.float32),
    )


@compiled
def learn(
    mind: Mind,
    gradient: Gradient,
    turn: int,
    table: PackedTable,
    board: Board,
    hand: int,
    target: float,
) -> float:
    """Backpropagates the cross-entropy at one move, and gives the mover's estimate there."""
    heads, slopes = mind.heads, gradient.slopes[ROWS:]
    shown, head = network.as_judged(table, board, hand)
    n = features.of_turn(table, mind.active, 0)
    n = features.of_outcome(shown, outs_at(table), mind.active, n)
    network.add_up(mind, ZEROS, n, LAYER)
    sign = -1 if (shown.seat ^ table.seat) & 1 else 1
    estimate = chance(sign * network.answer(mind, head))

    error, narrow = np.float32(sign * (estimate - target)), load_narrow(mind.narrow, LAYER)
    output, bias = head + network.OUTPUT_ROW, head + network.HIDDEN_BIAS
    slopes[head + network.OUTPUT_BIAS] += error
    store(slopes, output, add_scaled(load_narrow(slopes, output), narrow, error))
    blame = add_scaled(load_narrow(mind.narrow, ZEROS), load_narrow(heads, output), error)
    blame = where_positive(narrow, blame)
    store(slopes, bias, add(load_narrow(slopes, bias), blame))
    store(gradient.blames, turn * WIDE, load_wide(mind.narrow, ZEROS))
    for first in range(0, WIDE, 64):
        units = positive_bits(load_64(mind.wide, LAYER + first))
        while units:
            unit = first + lowest(units)
            units &= units - 1
            row, level = head + network.HIDDEN_ROWS + unit * NARROW, mind.wide[LAYER + unit] / UNIT
            store(slopes, row, add_scaled(load_narrow(slopes, row), blame, level))
            gradient.blames[turn * WIDE + unit] = dot(load_narrow(heads, row), blame)

    latest, links = gradient.latest, gradient.links
    for index in range(n):  # The first word of `links` counts the others.
        links[0] += 1
        links[links[0]] = turn << 32 | latest[mind.active[index]]
        latest[mind.active[index]] = links[0]
    return estimate


@compiled
def end_game(gradient: Gradient) -> None:
    for feature in range(features.INPUTS):
        link = gradient.latest[feature]
        if link:
            total = load_wide(gradient.slopes, feature * WIDE)
            while link:
                turn, link = gradient.links[link] >> 32, gradient.links[link] & 0xFFFFFFFF
                total = add(total, load_wide(gradient.blames, turn * WIDE))
            store(gradient.slopes, feature * WIDE, total)
            gradient.latest[feature] = 0
    gradient.links[0] = 0


@entry
def adam_step(
    weights: Floats, mean: Floats, spread: Floats, one: Floats, other: Floats, rate: float
) -> None:
    """Takes the sum of two threads' slopes, and clears them."""
    f = np.float32
    for index in range(len(weights)):
        slope = one[index] + other[index]
        one[index] = other[index] = 0
        # The tiny terms keep an input that is never on from decaying into slow subnormal numbers.
        mean[index] = f(0.9) * mean[index] + f(0.1) * slope + f(1e-20)
        spread[index] = f(0.999) * spread[index] + f(0.001) * slope * slope + f(1e-12)
        weights[index] -= f(rate) * mean[index] / (np.sqrt(spread[index]) + f(1e-3))


@entry
def hand_over(weights: Floats, mind: Mind) -> None:
    """What `network_of` does, in place and in one pass."""
    for index in range(ROWS):
        mind.rows[index] = np.int32(np.rint(weights[index] * np.float32(UNIT)))
    for index in range(len(mind.heads)):
        mind.heads[index] = weights[ROWS + index]
