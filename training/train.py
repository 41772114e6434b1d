"""Trains the network in two stages, and writes the weights that ship with the package.

Run it again after an interruption and it goes on from its last checkpoint. On one kind of
processor it gives the same weights every time.
"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from gradient import LONGEST_GAME, adam_step, hand_over, new_gradient
from rich.progress import Progress
from self_play import RECORD, learn_from_games, wins_against_greedy

from keezen.bots import weights as shipped
from keezen.bots.compiled import network
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import ROWS, WEIGHTS, aligned


class Stage(NamedTuple):
    """`traces` has λ at the start and at the end, and `rivals` says whether moves are compared."""

    name: str
    games_a_thread: int
    rate: float
    traces: tuple[float, float]
    rivals: bool
    first_seed: int


# Real outcomes teach fastest at first, the network's own estimates once they are good.
SELF_PLAY = Stage("Self-play", 16, 0.0013, (0.2, 0.05), rivals=False, first_seed=0)
COMPARING = Stage("Comparing", 8, 0.00025, (0.05, 0.05), rivals=True, first_seed=2**32)
GAMES_FOR_ONE_COMPARED = 10
WARM_UP_STEPS = 200
# Small, because an input that is seldom on keeps the noise that it starts with.
FIRST_SPREAD = 0.008
CHECKPOINTS, TEST_GAMES = 20, 2000


def untrained() -> Floats:
    random, weights = np.random.default_rng(0), aligned(WEIGHTS, np.float32)
    weights[:ROWS] = random.normal(0, FIRST_SPREAD, ROWS)
    heads = weights[ROWS:].reshape(network.HEADS, network.HEAD)
    for start, end, spread in (
        (network.HIDDEN_ROWS, network.HIDDEN_BIAS, (2 / network.WIDE) ** 0.5),
        (network.OUTPUT_ROW, network.OUTPUT_BIAS, 0.1),
    ):
        # The heads begin alike, so that they want the same of the wide layer.
        heads[:, start:end] = random.normal(0, spread, end - start)
    return weights


def run_stage(stage: Stage, games: int, start: Floats, out: Path) -> None:
    a_step = 2 * stage.games_a_thread
    steps, first = games // a_step, 0
    weights, mean, spread = (aligned(WEIGHTS, np.float32) for _ in range(3))
    weights[:] = start
    checkpoint = out.with_name(f"{out.stem}-{games}.checkpoint.npz")
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            weights[:], mean[:], spread[:] = saved["state"]
            first = int(saved["step"])
    playing, gradients = network.network_of(weights), (new_gradient(), new_gradient())
    minds = [network.new_mind(playing) for _ in gradients]
    records = [np.empty(LONGEST_GAME * RECORD, np.int64) for _ in gradients]

    def play(thread: int, step: int) -> None:
        trace = stage.traces[0] + (stage.traces[1] - stage.traces[0]) * step / steps
        room = minds[thread], gradients[thread], records[thread]
        seed = stage.first_seed + 2 * step + thread
        learn_from_games(*room, seed, stage.games_a_thread, trace, stage.rivals)

    with ThreadPoolExecutor(1) as second_core, Progress() as progress:
        task = progress.add_task(stage.name, total=steps, completed=first)
        for step in range(first + 1, steps + 1):
            other_half = second_core.submit(play, 1, step)
            play(0, step)
            other_half.result()
            rate = stage.rate * min(1, step / WARM_UP_STEPS) * (1 - step / (steps + 1))
            adam_step(weights, mean, spread, gradients[0].slopes, gradients[1].slopes, rate)
            hand_over(weights, minds[0])
            progress.advance(task)
            if step % max(50, steps // CHECKPOINTS) == 0:
                unfinished = checkpoint.with_suffix(".part.npz")
                np.savez(unfinished, state=(weights, mean, spread), step=step)
                unfinished.replace(checkpoint)
                wins = wins_against_greedy(minds[0], records[0], -1, TEST_GAMES) / TEST_GAMES
                progress.print(f"{stage.name}, {a_step * step:,} games: {wins:.1%} against greedy")
    shipped.save(weights, out)
    checkpoint.unlink(missing_ok=True)


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(32), default=3_200_000, show_default=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=shipped.SHIPPED)
def train(games: int, out: Path) -> None:
    halfway = out.with_name(f"{out.stem}-{games}.checkpoint.npy")
    if not halfway.exists():
        run_stage(SELF_PLAY, games, untrained(), halfway)
    run_stage(COMPARING, games // GAMES_FOR_ONE_COMPARED, np.load(halfway), out)
    halfway.unlink()


if __name__ == "__main__":
    train()
