import subprocess
import sys

import pytest

# In a new process, where nothing has been loaded by another test.
SCRIPT = """
import gc
from numba.core.dispatcher import Dispatcher
from keezen.bots import BOTS, make_bot
from keezen.bots.warm_up import warm_up
from keezen.coach import choices, review
from keezen.puzzles.own_mistakes import puzzle_about
from keezen.puzzles.puzzle import Problem
from keezen.rules.game import Game

def loaded():
    functions = [one for one in gc.get_objects() if isinstance(one, Dispatcher)]
    return {(one.__name__, types) for one in functions for types in one.signatures}

warm_up(BOTS)
before, game, bot = loaded(), Game(seed=2), make_bot("random", seed=2)
for _ in range(30):
    game.play(bot.choose(game.view(game.turn)))
game.ring_bell()
review.review(record := game.record())
real = [index for index, turn in enumerate(record.turns) if choices.is_real_choice(turn)]
choices.weigh(record, real[-2:])
view = (turn := record.turns[real[-1]]).before.view(turn.seat)
puzzle_about(Problem.seen_in(view), turn.move)
make_bot("champion").choose(view)
print(bool(before), loaded() - before)
"""


@pytest.mark.slow
def test_reviews_puzzles_and_advice_need_no_code_that_installing_has_not_compiled():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True) == "True set()\n"
