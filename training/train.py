"""Trains the network by self-play and writes the weights that ship with the package.

Run it again after an interruption and it goes on from its last checkpoint. On one kind of
processor it gives the same weights every time.
"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import numpy as np
from gradient import LONGEST_GAME, adam_step, hand_over, new_gradient
from rich.progress import Progress
from self_play import RECORD, learn_from_games, wins_against_greedy

from keezen.bots import weights as shipped
from keezen.bots.compiled import network
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import ROWS, WEIGHTS, aligned

GAMES_A_THREAD = 16
RATE, WARM_UP_STEPS = 0.0013, 200
# Small, because an input that is seldom on keeps the noise that it starts with.
FIRST_SPREAD = 0.008
# λ: real outcomes teach fastest at first, the network's own estimates once they are good.
FIRST_TRACE, LAST_TRACE = 0.2, 0.05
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


@click.command(help=__doc__)
@click.option(
    "--games", type=click.IntRange(2 * GAMES_A_THREAD), default=3_200_000, show_default=True
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=shipped.SHIPPED)
def train(games: int, out: Path) -> None:
    steps, first = games // (2 * GAMES_A_THREAD), 0
    weights = untrained()
    mean, spread = aligned(WEIGHTS, np.float32), aligned(WEIGHTS, np.float32)
    checkpoint = out.with_name(f"{out.stem}-{games}.checkpoint.npz")
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            weights[:], mean[:], spread[:] = saved["state"]
            first = int(saved["step"])
    playing, gradients = network.network_of(weights), (new_gradient(), new_gradient())
    minds = [network.new_mind(playing) for _ in gradients]
    records = [np.empty(LONGEST_GAME * RECORD, np.int64) for _ in gradients]

    def play(thread: int, step: int) -> int:
        trace, seed = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * step / steps, 2 * step + thread
        return learn_from_games(
            minds[thread], gradients[thread], records[thread], seed, GAMES_A_THREAD, trace
        )

    with ThreadPoolExecutor(1) as second_core, Progress() as progress:
        task = progress.add_task("Self-play", total=steps, completed=first)
        for step in range(first + 1, steps + 1):
            other_half = second_core.submit(play, 1, step)
            play(0, step)
            other_half.result()
            rate = RATE * min(1, step / WARM_UP_STEPS) * (1 - step / (steps + 1))
            adam_step(weights, mean, spread, gradients[0].slopes, gradients[1].slopes, rate)
            hand_over(weights, minds[0])
            progress.advance(task)
            if step % max(50, steps // CHECKPOINTS) == 0:
                unfinished = checkpoint.with_suffix(".part.npz")
                np.savez(unfinished, state=(weights, mean, spread), step=step)
                unfinished.replace(checkpoint)
                wins = wins_against_greedy(minds[0], records[0], -1, TEST_GAMES) / TEST_GAMES
                progress.print(f"{2 * GAMES_A_THREAD * step:,} games: {wins:.1%} against greedy")
    shipped.save(weights, out)
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    train()
