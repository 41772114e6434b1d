"""Judging candidate moves with the network: at a glance, or played out on redeals."""

from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind, begin_turn, best_move, chance, value
from keezen.bots.compiled.redeal import redealt
from keezen.kernel.bits import Words, random_word
from keezen.kernel.board import Board, has_won
from keezen.kernel.compiling import compiled, entry, inlined
from keezen.kernel.moves import after
from keezen.kernel.table import PackedTable, dealt, given_up, needs_deal, passed_on


@inlined
def candidate(candidates: Words, index: int) -> tuple[Board, int]:
    """A row holds the board that a move leaves, and the card that it costs."""
    row = candidates[index]
    return Board(row[0], row[1], row[2], row[3], row[4]), row[5]


@entry
def judge(mind: Mind, known: PackedTable, candidates: Words, values: Floats) -> None:
    """The network's log-odds for each candidate, with no search."""
    begin_turn(mind, known)
    for index in range(len(candidates)):
        board, card = candidate(candidates, index)
        values[index] = value(mind, known, board, known.hands[0] - card)


@entry
def play_out(
    mind: Mind,
    known: PackedTable,
    candidates: Words,
    odds: Floats,
    key: int,
    redeals: int,
    last_deal: int,
    chances: Floats,
) -> None:
    """Each candidate's chance of winning, summed over the redeals."""
    for redeal in range(redeals):
        luck = random_word(key, redeal)
        table = redealt(known, odds, luck, mind.moves)
        for index in range(len(candidates)):
            board, card = candidate(candidates, index)
            chances[index] += _outcome(mind, passed_on(table, board, card), last_deal, ~luck)[
                known.seat & 1
            ]


@compiled
def _outcome(mind: Mind, table: PackedTable, last_deal: int, key: int) -> tuple[float, float]:
    """Each team's chance at the end of `last_deal`. Every seat plays on its own cards alone."""
    while True:
        if needs_deal(table):
            table = dealt(table, key, mind.moves)
        hand = table.hands[0]
        last_to_play = table.deal_number >= last_deal and sum(table.hands) == hand
        move, log_odds = best_move(mind, table, last_to_play)
        board, cards = after(table.board, move), given_up(hand, move)
        if has_won(board) or (last_to_play and cards == hand):
            mine = 1.0 if has_won(board) else chance(log_odds)
            return (1 - mine, mine) if table.seat & 1 else (mine, 1 - mine)
        table = passed_on(table, board, cards)
