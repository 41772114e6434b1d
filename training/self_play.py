"""Playing games with the network, and the gradient of its errors in them."""

import numpy as np

from keezen.bots.compiled import features, network
from keezen.bots.compiled.greedy import greedy_move
from keezen.bots.compiled.lanes import Floats, add, add_scaled, dot, store, where_positive
from keezen.bots.compiled.network import NARROW, WIDE, Mind, chance, load_narrow, load_wide
from keezen.kernel.bits import Words, random_word
from keezen.kernel.board import Board, has_won
from keezen.kernel.compiling import compiled, entry
from keezen.kernel.moves import after
from keezen.kernel.table import PackedTable, dealt, given_up, needs_deal, new_table, passed_on

LONGEST_GAME = 2000
RECORD = 13


@entry
def learn_from_games(
    mind: Mind, gradient: Floats, record: Words, seed: int, games: int, trace: float
) -> int:
    """Adds the gradient of TD(λ) over these games, with `trace` as λ. Gives the turns played.

    A seat learns from its own next turn: the turns between are judged without knowing its hand.
    """
    turns = 0
    for game in range(games):
        n, winner = _play(mind, record, random_word(seed, game), -1)
        turns += n
        for seat in range(4 if winner >= 0 else 0):
            target = 1.0 if seat & 1 == winner else 0.0
            for turn in range(n - 1, -1, -1):
                if record[turn * RECORD] == seat:
                    estimate = _learn(mind, gradient, record[turn * RECORD :], target)
                    target = trace * target + (1 - trace) * estimate
    return turns


@entry
def wins_against_greedy(mind: Mind, record: Words, seed: int, games: int) -> int:
    wins = 0
    for game in range(games):
        greedy_team = game & 1
        wins += _play(mind, record, random_word(seed, game >> 1), greedy_team)[1] == 1 - greedy_team
    return wins


@compiled
def _play(mind: Mind, record: Words, key: int, greedy_team: int) -> tuple[int, int]:
    """Gives the turns recorded and the winning team, or -1 if an untrained network never ends."""
    table = new_table()
    for turn in range(LONGEST_GAME):
        if needs_deal(table):
            table = dealt(table, random_word(key, table.deal_number), mind.moves)
        if table.seat & 1 == greedy_team:
            move = greedy_move(table.board, table.hands[0], random_word(~key, turn), mind.moves)
        else:
            move = network.best_move(mind, table, False)[0]
        board, cards = after(table.board, move), given_up(table.hands[0], move)
        if has_won(board):
            return turn, table.seat & 1
        facts = (table.seat, table.deal_number, table.pile, cards, *table.hands, *board[:])
        for index in range(RECORD):
            record[turn * RECORD + index] = facts[index]
        table = passed_on(table, board, cards)
    return LONGEST_GAME, -1


@compiled
def _learn(mind: Mind, gradient: Floats, facts: Words, target: float) -> float:
    """Backpropagates the cross-entropy at one recorded turn, and gives the estimate there."""
    weights, layers = mind.weights, mind.layers
    board = Board(facts[8], facts[9], facts[10], facts[11], facts[12])
    table = PackedTable(
        board, (facts[4], facts[5], facts[6], facts[7]), facts[2], facts[1], facts[0]
    )
    n = features.of_turn(table, mind.active, 0)
    n = features.of_outcome(table, board, facts[4] - facts[3], mind.active, n)
    wide = network.summed(mind, network.ZEROS, n)
    estimate = chance(network.answer(mind, wide))

    error, narrow = np.float32(estimate - target), load_narrow(layers, network.NARROW_LAYER)
    gradient[network.OUTPUT_BIAS] += error
    store(
        gradient,
        network.OUTPUT_ROW,
        add_scaled(load_narrow(gradient, network.OUTPUT_ROW), narrow, error),
    )
    blame = add_scaled(
        load_narrow(layers, network.ZEROS), load_narrow(weights, network.OUTPUT_ROW), error
    )
    blame = where_positive(narrow, blame)
    store(gradient, network.HIDDEN_BIAS, add(load_narrow(gradient, network.HIDDEN_BIAS), blame))
    for unit in range(WIDE):
        row, at = network.HIDDEN_ROWS + unit * NARROW, network.WIDE_LAYER + unit
        store(gradient, row, add_scaled(load_narrow(gradient, row), blame, layers[at]))
        layers[at] = dot(load_narrow(weights, row), blame)
    blame_wide = where_positive(wide, load_wide(layers, network.WIDE_LAYER))
    for index in range(n):
        row = network.INPUT_ROWS + mind.active[index] * WIDE
        store(gradient, row, add(load_wide(gradient, row), blame_wide))
    return estimate


@entry
def adam_step(
    weights: Floats, mean: Floats, spread: Floats, one: Floats, other: Floats, rate: float
) -> None:
    """Takes the sum of two threads' gradients, and clears them."""
    f = np.float32
    for index in range(len(weights)):
        slope = one[index] + other[index]
        one[index] = other[index] = 0
        # The tiny terms keep an input that is never on from decaying into slow subnormal numbers.
        mean[index] = f(0.9) * mean[index] + f(0.1) * slope + f(1e-20)
        spread[index] = f(0.999) * spread[index] + f(0.001) * slope * slope + f(1e-12)
        weights[index] -= f(rate) * mean[index] / (np.sqrt(spread[index]) + f(1e-3))
