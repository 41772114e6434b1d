from itertools import pairwise
from statistics import fmean

import numpy as np
import pytest

from keezen import Game, make_bot
from keezen.bots import LEVELS
from keezen.bots.baselines import lead
from keezen.bots.on_kernel import candidate_row, known_table


@pytest.fixture(scope="module")
def choices():
    """Views with a choice, and for each of its moves the network's rating and greedy's."""
    found, club = [], make_bot("club", 1)
    for seed in range(4):
        game = Game(seed)
        for _ in range(180):
            if game.turn is None:
                break
            view = game.view(seat := game.turn)
            if len(view.legal_moves) > 1:
                left = {move: view.position.after(seat, move) for move in view.legal_moves}
                rows = np.array(
                    [candidate_row(view, seat, move, left[move].pawns) for move in left]
                )
                rated = dict(zip(left, club._log_odds(known_table(view, seat), rows), strict=True))
                found.append((view, rated, {move: lead(left[move], seat) for move in left}))
            game.play(club.choose(view))
    return found


def test_each_level_gives_away_less_than_the_one_below(choices):
    losses = []
    for name in LEVELS[:-1]:
        bot = make_bot(name, 1)
        losses.append(fmean(max(rated.values()) - rated[bot.choose(v)] for v, rated, _ in choices))
    assert all(lower > 1.1 * higher for lower, higher in pairwise(losses)), losses


@pytest.mark.parametrize("name", ["casual", "regular"])
def test_a_mistake_is_one_that_looks_good_on_the_board(choices, name):
    bot, shortfalls = make_bot(name, 1), []
    for view, rated, steps in choices:
        move, best = bot.choose(view), max(rated, key=rated.get)
        if rated[best] - rated[move] > 0.1:
            shortfalls.append(steps[best] - steps[move])
    assert len(shortfalls) > 10
    assert max(shortfalls) <= 8
