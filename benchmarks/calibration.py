"""Whether the coach's chances come true, in games that nothing was trained or tuned on.

The games are played on the kernel: it takes tens of thousands to tell a fault from bad luck.
"""

from random import Random

import numpy as np
from rich.progress import track

from keezen.bots import weights
from keezen.bots.compiled.greedy import greedy_move
from keezen.bots.compiled.network import Mind, best_move, new_mind
from keezen.coach.chances import red_chance
from keezen.kernel.bits import random_word
from keezen.kernel.board import FULL, has_won
from keezen.kernel.compiling import compiled
from keezen.kernel.moves import after
from keezen.kernel.table import (
    RANK_NUMBERS,
    PackedTable,
    dealt,
    given_up,
    needs_deal,
    new_table,
    passed_on,
)
from keezen.rules.board import HOME, LAST_HOME, PAWNS_EACH, SEATS, SUITS, WAITING, square_at
from keezen.rules.cards import Card
from keezen.rules.position import Position
from keezen.rules.state import State
from keezen.rules.view import View

GAMES = 20_000
FIRST_SEED = 7_000_000
# Neighbouring turns tell nearly the same, so one in this many is rated.
STRIDE = 100
TENTHS = 10


@compiled
def play_on(
    mind: Mind, table: PackedTable, greedy: bool, key: int, turns: int
) -> tuple[PackedTable, bool]:
    """Stops early at the seat that wins, and says whether it did."""
    for turn in range(turns + 1):
        if needs_deal(table):
            table = dealt(table, random_word(key, table.deal_number), mind.moves)
        if turn == turns:
            break
        if greedy:
            move = greedy_move(table.board, table.hands[0], random_word(~key, turn), mind.moves)
        else:
            move = best_move(mind, table, False)[0]
        board = after(table.board, move)
        if has_won(board):
            return table, True
        table = passed_on(table, board, given_up(table.hands[0], move))
    return table, False


def onlookers_view(table: PackedTable) -> View:
    pawns, hands = [], []
    for seat in SEATS:
        side = (seat - table.seat) % len(SEATS)
        steps = table.board[side] % 2**HOME | (table.board.homes >> 4 * side & FULL) << HOME
        out = [square_at(seat, step) for step in range(LAST_HOME, -1, -1) if steps >> step & 1]
        pawns.append((*out, *[WAITING] * (PAWNS_EACH - len(out))))
        hands.append(cards_in(table.hands[side]))
    position, pile = Position(tuple(pawns)), cards_in(table.pile)
    return State(position, tuple(hands), pile, table.deal_number, table.seat).view(None)


def cards_in(word: int) -> tuple[Card, ...]:
    return tuple(
        Card(rank, suit)
        for rank, at in RANK_NUMBERS.items()
        for suit in SUITS[: word >> 4 * at & 15]
    )


def rated_game(mind: Mind, bot: str, seed: int) -> tuple[list[float], bool]:
    """Some of red's chances, and whether red won."""
    random, chances = Random(seed), list[float]()
    table, turns = new_table(), random.randrange(STRIDE)
    while True:
        table, won = play_on(mind, table, bot == "greedy", random.getrandbits(63), turns)
        if won:
            return chances, table.seat % 2 == 0
        chances.append(red_chance(mind, onlookers_view(table)))
        turns = STRIDE


def calibrate(bot: str) -> None:
    mind = new_mind(weights.load())
    rated, predicted, won = np.zeros((3, GAMES, TENTHS))
    for game in track(range(GAMES), bot, transient=True):
        chances, red_won = rated_game(mind, bot, FIRST_SEED + game)
        for chance in chances:
            cell = game, min(TENTHS - 1, int(chance * TENTHS))
            rated[cell] += 1
            predicted[cell] += chance
            won[cell] += red_won

    counts = rated.sum(0)
    gaps = (won - predicted).sum(0) / counts
    # Turns of one game share its result, so the margin counts games.
    margins = 1.96 * np.sqrt(((won - predicted - rated * gaps) ** 2).sum(0)) / counts
    print(f"{bot}, {GAMES} games: turns, predicted %, red won %")
    for row in zip(counts, predicted.sum(0) / counts, won.sum(0) / counts, margins, strict=True):
        print(f"{row[0]:6.0f} {100 * row[1]:5.1f} {100 * row[2]:5.1f} ± {100 * row[3]:.1f}")
    print(f"largest gap: {100 * abs(gaps).max():.1f} points")


if __name__ == "__main__":
    calibrate("club")
    calibrate("greedy")
