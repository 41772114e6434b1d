"""Learning which of a turn's likeliest moves is the better one, by playing each of them out.

The moves are played out on the same cards, so most of the luck drops out of their differences.
Only those differences are learnt, because only they decide which move is made.
"""

from gradient import Gradient, learn

from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind, begin_turn, chance, value
from keezen.bots.compiled.search import Horizon, red_chance
from keezen.kernel.bits import random_below
from keezen.kernel.compiling import compiled, inlined
from keezen.kernel.moves import after, list_moves
from keezen.kernel.table import PackedTable, given_up, passed_on, size

RIVALS = 3
# In log-odds: how far a rival may be behind the favourite, and where a game is as good as decided.
MARGIN, DECIDED = 0.3, 4.0
# An error in a difference counts this many times as heavily as one in a chance.
WEIGHT = 5.0


@compiled
def learn_from_rivals(
    mind: Mind, gradient: Gradient, first_turn: int, table: PackedTable, key: int
) -> None:
    """Takes up to `RIVALS` of the gradient's turns, from `first_turn` on."""
    ratings, hand = gradient.ratings, table.hands[0]
    n = _pick_rivals(mind, table, ratings, key)
    if n < 2:
        return
    moves, errors = (mind.moves[0], mind.moves[1], mind.moves[2]), ratings[RIVALS:]
    cards = size(hand) + size(table.hands[1]) + size(table.hands[2]) + size(table.hands[3])
    # Going on into the next deal costs time and adds luck, so only a deal's last moves do that.
    horizon = Horizon(table.deal_number, 0, 1) if cards > 3 else Horizon(table.deal_number, 4, 4)
    mean_error = 0.0
    for index in range(n):
        then = passed_on(table, after(table.board, moves[index]), given_up(hand, moves[index]))
        red = red_chance(mind, then, horizon, key)
        errors[index] = chance(ratings[index]) - (1 - red if table.seat & 1 else red)
        mean_error += errors[index] / n
    for index in range(n):
        board, kept = after(table.board, moves[index]), hand - given_up(hand, moves[index])
        target = chance(ratings[index]) - WEIGHT * (errors[index] - mean_error)
        learn(mind, gradient, first_turn + index, table, board, kept, target)


@inlined
def _pick_rivals(mind: Mind, table: PackedTable, ratings: Floats, key: int) -> int:
    """Puts the favourite first in `mind.moves`, and then near ones by lot. Gives how many."""
    moves, hand = mind.moves, table.hands[0]
    n = list_moves(table.board, hand, moves)
    if n < 2:
        return 0
    outs = begin_turn(mind, table)
    for index in range(n):
        board, kept = after(table.board, moves[index]), hand - given_up(hand, moves[index])
        ratings[index] = value(mind, table, outs, board, kept)
    for place in range(min(n, RIVALS)):
        best, best_score = -1, -99.0
        for index in range(place, n):
            score = ratings[index] + (place > 0) * MARGIN / 2 * random_below(~key, index, 64) / 64
            if score > best_score and (place == 0 or ratings[index] > ratings[0] - MARGIN):
                best, best_score = index, score
        if best < 0 or abs(ratings[best]) > DECIDED:
            return place
        moves[place], moves[best] = moves[best], moves[place]
        ratings[place], ratings[best] = ratings[best], ratings[place]
    return min(n, RIVALS)
