"""Games in which every seat picks evenly among its legal moves."""

from keezen.kernel.bits import Words, random_below, random_word
from keezen.kernel.board import has_won
from keezen.kernel.compiling import entry
from keezen.kernel.moves import FOLD, after, list_moves
from keezen.kernel.table import dealt, given_up, needs_deal, new_table, passed_on


@entry
def play_games(seed: int, first: int, last: int, scratch: Words) -> tuple[int, int]:
    """Gives the turns, and red's wins. A game's luck depends on the seed and its number alone."""
    turns = red_wins = 0
    for game in range(first, last):
        table, key, turn = new_table(), random_word(seed, game), 0
        while True:
            if needs_deal(table):
                table = dealt(table, random_word(~key, turn), scratch)
            n = list_moves(table.board, table.hands[0], scratch)
            move = scratch[random_below(key, turn, n)] if n else FOLD
            board = after(table.board, move)
            turn += 1
            if has_won(board):
                break
            table = passed_on(table, board, given_up(table.hands[0], move))
        turns += turn
        red_wins += table.seat & 1 == 0
    return turns, red_wins
