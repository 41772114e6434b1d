"""The champion against the champion of another checkout, such as one from `git worktree add`.

Games are played as `keezen arena` plays them. Each result is added to the file RESULTS, and the
same command goes on from there.
"""

import json
import os
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import IO

import click

from keezen import Move
from keezen.bots.arena import Played, play, summary
from keezen.bots.warm_up import warm_up
from keezen.rules.view import View

_OTHER_SIDE = """
import pickle, sys, time
from functools import cache
from keezen.bots import make_bot
from keezen.bots.warm_up import warm_up
warm_up(["champion"])
champion = cache(lambda seed: make_bot("champion", seed))
while sys.stdin.buffer.peek():
    seed, view = pickle.load(sys.stdin.buffer)
    began = time.process_time()
    print(champion(seed).choose(view), time.process_time() - began, flush=True)
"""


@cache
def other_side() -> tuple[IO[bytes], IO[bytes]]:
    """A process of its own, since both checkouts call their package `keezen`."""
    command, pipe = [sys.executable, "-P", "-c", _OTHER_SIDE], subprocess.PIPE
    variables = os.environ | {"PYTHONPATH": os.environ["KEEZEN_OTHER_SOURCE"]}
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=variables)
    assert process.stdin
    assert process.stdout
    return process.stdin, process.stdout


class Earlier:
    seconds = 0.0

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        questions, answers = other_side()
        pickle.dump((self._seed, view), questions)
        questions.flush()
        move, seconds = answers.readline().decode().split()
        Earlier.seconds += float(seconds)
        return Move.parse(move)


def timed_game(seed: int, number: int) -> Played:
    Earlier.seconds = 0
    played = play(("champion", f"{__name__}:Earlier"), seed, number)
    return played._replace(seconds=(played.seconds[0], Earlier.seconds))


@click.command(help=__doc__)
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("results", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--games", type=click.IntRange(2), default=2000, show_default=True)
@click.option("--seed", default=2028, show_default=True)
@click.option("--processes", type=click.IntRange(1), default=os.cpu_count())
def main(checkout: Path, results: Path, games: int, seed: int, processes: int) -> None:
    os.environ["KEEZEN_OTHER_SOURCE"] = str(checkout.resolve() / "src")
    with results.open("a+", encoding="utf-8") as file:
        file.seek(0)
        played = [Played(*json.loads(line)) for line in file]
        with ProcessPoolExecutor(processes, get_context("spawn"), warm_up, (["champion"],)) as pool:
            for game in pool.map(partial(timed_game, seed), range(len(played), games)):
                played.append(game)
                print(json.dumps(game), file=file, flush=True)
    whole = summary(played)
    (low, high), (ours, theirs) = whole.interval, whole.ms_per_turn
    print(f"wins {whole.win_rate:.1%} of {whole.games} games ({low:.1%} to {high:.1%})")
    print(f"{ours:.1f} ms a turn against {theirs:.1f} ms: {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
