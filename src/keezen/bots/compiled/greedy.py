"""The `greedy` baseline on the kernel, as plain search and training play it."""

from keezen.kernel.bits import Words, count, lowest, random_below
from keezen.kernel.board import FULL, Board
from keezen.kernel.compiling import compiled, inlined
from keezen.kernel.moves import FOLD, after, list_moves


@inlined
def lead(board: Board) -> int:
    ours = _worth(board.own, board.homes) + _worth(board.partner, board.homes >> 8)
    return ours - _worth(board.left, board.homes >> 4) - _worth(board.right, board.homes >> 12)


@compiled
def greedy_move(board: Board, hand: int, key: int, moves: Words) -> int:
    n = list_moves(board, hand, moves)
    if n <= 1:
        return int(moves[0]) if n else FOLD
    best, best_lead, ties = FOLD, -1000, 0
    for index in range(n):
        ahead = lead(after(board, moves[index]))
        if ahead >= best_lead:
            ties = ties + 1 if ahead == best_lead else 1
            best_lead = ahead
            if random_below(key, index, ties) == 0:
                best = moves[index]
    return best


@inlined
def _worth(track: int, homes: int) -> int:
    worth = 96 * count(homes & FULL) + (homes >> 1 & 1) + (homes >> 1 & 2) + 3 * (homes >> 3 & 1)
    while track:
        worth += 16 + lowest(track)
        track &= track - 1
    return worth
