"""The playouts of plain search."""

from keezen.bots.compiled.greedy import greedy_move, lead
from keezen.bots.compiled.redeal import dealt_evenly
from keezen.bots.compiled.search import candidate
from keezen.kernel.bits import Words, random_word
from keezen.kernel.board import Board, has_won
from keezen.kernel.compiling import compiled, entry
from keezen.kernel.moves import after
from keezen.kernel.table import PackedTable, dealt, given_up, needs_deal, passed_on

_FOR_THE_WIN = 100


@entry
def play_out(
    known: PackedTable, candidates: Words, key: int, redeals: int, scratch: Words, scores: Words
) -> None:
    for redeal in range(redeals):
        luck = random_word(key, redeal)
        table = dealt_evenly(known, luck, scratch)
        for index in range(len(candidates)):
            board, card = candidate(candidates, index)
            scores[index] += _score(table, board, card, ~luck, scratch)


@compiled
def _score(table: PackedTable, board: Board, cards: int, key: int, scratch: Words) -> int:
    seat, last_deal, turn = table.seat, table.deal_number + 1, 0
    while True:
        sign = -1 if (table.seat ^ seat) & 1 else 1
        if has_won(board):
            return sign * (lead(board) + _FOR_THE_WIN)
        table = passed_on(table, board, cards)
        if needs_deal(table):
            if table.deal_number == last_deal:
                return sign * lead(board)
            table = dealt(table, key, scratch)
        turn += 1
        move = greedy_move(table.board, table.hands[0], random_word(~key, turn), scratch)
        board, cards = after(table.board, move), given_up(table.hands[0], move)
