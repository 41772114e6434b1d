"""Judging candidate moves with the network: at a glance, or played out on redeals."""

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
    last_deal: int,
) -> Floats:
    """The chance of winning, with a row for each redeal and a column for each candidate."""
    chances = np.empty((redeals, len(candidates)), np.float32)
    _play_out(mind, known, candidates, clues, key, last_deal, chances)
    return chances


@entry
def _play_out(
    mind: Mind,
    known: PackedTable,
    candidates: Words,
    clues: Clues,
    key: int,
    last_deal: int,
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
            red = _red_chance(mind, passed_on(table, board, card), last_deal, ~luck)
            chances[redeal, index] = 1 - red if known.seat & 1 else red


@compiled
def _red_chance(mind: Mind, table: PackedTable, last_deal: int, key: int) -> float:
    """At the end of `last_deal`. Every seat plays on its own cards alone."""
    while True:
        if needs_deal(table):
            table = dealt(table, key, mind.moves)
        hand = table.hands[0]
        last_to_play = table.deal_number >= last_deal and sum(table.hands) == hand
        move, log_odds = best_move(mind, table, last_to_play)
        board, cards = after(table.board, move), given_up(hand, move)
        if has_won(board) or (last_to_play and cards == hand):
            mine = 1.0 if has_won(board) else chance(log_odds)
            return 1 - mine if table.seat & 1 else mine
        table = passed_on(table, board, cards)
