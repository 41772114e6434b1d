"""Judging candidate moves with the network: at a glance, or played out on redeals."""

from typing import NamedTuple

import numpy as np

from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind, begin_turn, best_move, chance, value
from keezen.bots.compiled.redeal import Clues, dealt_evenly, redealt
from keezen.kernel.bits import Words, random_word
from keezen.kernel.board import Board, has_won
from keezen.kernel.compiling import compiled, entry, inlined
from keezen.kernel.moves import after
from keezen.kernel.table import PackedTable, dealt, given_up, needs_deal, passed_on

# So many that a redeal has little left of the one before it, or of an even shuffle.
_TRIES, _FIRST_TRIES = 6, 18


class Horizon(NamedTuple):
    """A playout goes to the end of `deal`, and then so many `turns` further.

    Its result is the average of the network's ratings at the last `rated` of those turns, or
    with no further turns its rating at the end of the deal.
    """

    deal: int
    turns: int = 0
    rated: int = 1


def horizon_at(deal: int, cards: int, further_deals: int = 0) -> Horizon:
    """With few cards left between the players, the end of the deal is too near to tell much."""
    if cards > 10 or further_deals:
        return Horizon(deal + further_deals)
    if cards > 6:
        return Horizon(deal, turns=4, rated=4)
    return Horizon(deal, turns=8, rated=8 if cards > 3 else 4)


@inlined
def candidate(candidates: Words, index: int) -> tuple[Board, int]:
    """A row holds the board that a move leaves, and the card that it costs."""
    row = candidates[index]
    return Board(row[0], row[1], row[2], row[3], row[4]), row[5]


@entry
def judge(mind: Mind, known: PackedTable, candidates: Words, values: Floats) -> None:
    """The network's log-odds for each candidate, with no search."""
    outs = begin_turn(mind, known)
    for index in range(len(candidates)):
        board, card = candidate(candidates, index)
        values[index] = value(mind, known, outs, board, known.hands[0] - card)


def play_out(
    mind: Mind,
    known: PackedTable,
    candidates: Words,
    clues: Clues,
    key: int,
    redeals: int,
    horizon: Horizon,
) -> Floats:
    """The chance of winning, with a row for each redeal and a column for each candidate."""
    chances = np.empty((redeals, len(candidates)), np.float32)
    _play_out(mind, known, candidates, clues, key, horizon, chances)
    return chances


@entry
def _play_out(
    mind: Mind,
    known: PackedTable,
    candidates: Words,
    clues: Clues,
    key: int,
    horizon: Horizon,
    chances: Floats,
) -> None:
    table = known
    for redeal in range(len(chances)):
        luck = random_word(key, redeal)
        if redeal == 0 or len(clues.plays) == 0:
            table = dealt_evenly(known, random_word(luck, -2), mind.moves)
        if len(clues.plays):
            table = redealt(mind, clues, table, luck, _TRIES if redeal else _FIRST_TRIES)
        for index in range(len(candidates)):
            board, card = candidate(candidates, index)
            red = red_chance(mind, passed_on(table, board, card), horizon, ~luck)
            chances[redeal, index] = 1 - red if known.seat & 1 else red


@compiled
def red_chance(mind: Mind, table: PackedTable, horizon: Horizon, key: int) -> float:
    """By one playout, in which every seat plays on its own cards alone."""
    to_go, total = horizon.turns, 0.0
    while True:
        if needs_deal(table):
            table = dealt(table, key, mind.moves)
        hand, beyond = table.hands[0], table.deal_number > horizon.deal
        rated = beyond and to_go <= horizon.rated
        may_end = horizon.turns == 0 and table.deal_number >= horizon.deal
        may_end &= sum(table.hands) == hand
        move, log_odds = best_move(mind, table, rated or may_end)
        board, cards = after(table.board, move), given_up(hand, move)
        if has_won(board):
            unrated = min(to_go, horizon.rated) if horizon.turns else 1
            return (total + unrated * (1 - (table.seat & 1))) / horizon.rated
        if rated or (may_end and cards == hand):
            total += chance(-log_odds if table.seat & 1 else log_odds)
            if to_go <= 1:
                return total / horizon.rated
        to_go -= beyond
        table = passed_on(table, board, cards)
