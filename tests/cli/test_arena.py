import json
import signal
import subprocess
import sys

import pytest

from keezen.bots.arena import Played, play, summary
from tests.servers import command

MINE = """
class First:
    def choose(self, view):
        return view.legal_moves[0]

class Chatty(First):
    def __init__(self):
        print("hello")

class Faulty:
    def choose(self, view):
        return 1 / 0

class Stuck:
    def choose(self, view):
        import sys, time
        print("stuck", file=sys.stderr, flush=True)
        time.sleep(600)

class Cheat:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return "K:w-5"
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    return lambda *arguments: subprocess.run(
        command("arena", *arguments), cwd=tmp_path, capture_output=True, text=True, check=False
    )


@pytest.mark.slow
def test_a_seed_gives_the_same_result_on_any_number_of_cores(arena):
    flags = ("mine:Chatty", "random", "--games", 21, "--seed", 5, "--json", "--processes")
    one, two = (json.loads(arena(*flags, processes).stdout) for processes in (1, 2))
    assert (one["games"], one["win_rate"]) == (21, two["win_rate"])
    assert one["interval"][0] < one["win_rate"] < one["interval"][1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot interrupt one process")
def test_an_interrupt_ends_the_run_even_if_a_bot_is_stuck(arena, tmp_path):
    stuck = subprocess.Popen(
        command("arena", "mine:Stuck", "random", "--processes", 2),
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    )
    assert stuck.stderr.readline().startswith("stuck")
    stuck.send_signal(signal.SIGINT)
    said = stuck.communicate(timeout=60)[1]
    assert ("Aborted!" in said, "Traceback" in said) == (True, False)


def test_each_shuffle_is_played_from_both_sides():
    for number in (0, 2, 4):
        there, back = (play(["greedy", "greedy"], 1, number + side) for side in (0, 1))
        assert (there.score + back.score, there.turns) == (1, back.turns[::-1])


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("clever", "choose from"),
        ("mine:Nobody", "Nobody"),
        ("mine.py:Faulty", "return 1 / 0"),
        ("mine:Cheat", "chose 'K:w-5' as seat"),
    ],
)
def test_a_bot_that_is_missing_or_cheats_is_named(arena, bot, cause):
    result = arena(bot, "random", "--games", 2)
    assert (result.returncode, "concurrent" in result.stderr) == (1, False)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("scores", "interval"),
    [
        ([1] * 20, (0.839, 1)),
        ([1, 1, 1, 0, 0, 1, 0, 0] * 125, (0.469, 0.531)),
        ([1, 1, 0, 0] * 250, (0.456, 0.544)),
    ],
)
def test_the_interval_widens_when_the_two_games_of_a_shuffle_go_together(scores, interval):
    games = [Played(score, (1, 1), (1, 1)) for score in scores]
    assert summary(games).interval == pytest.approx(interval, abs=0.001)
