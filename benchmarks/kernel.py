"""Turns a second in random games, beside OpenSpiel's Mensch ärgere dich nicht in its C++ loop.

Needs the extra `benchmarks`.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import pyspiel

import keezen

RUNS = 11


def open_spiel() -> float:
    game = pyspiel.load_game("maedn(players=4)")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(4)]
    turns, seconds = 0, 0.0
    for seed in range(1000):
        state = game.new_initial_state()
        before = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.perf_counter() - before
        turns += sum(step.player >= 0 for step in state.full_history())
    return turns / seconds


def kernel(threads: int) -> float:
    before = time.perf_counter()
    return keezen.simulate(50_000, seed=1, threads=threads).turns / (time.perf_counter() - before)


def two_processes(pool: ProcessPoolExecutor) -> float:
    """What the machine gives two cores that share nothing: the most that two threads can reach."""
    return sum(pool.map(kernel, (1, 1)))


if __name__ == "__main__":
    keezen.simulate(1)
    with ProcessPoolExecutor(2) as pool:
        two_processes(pool)
        runs = [(open_spiel(), kernel(1), kernel(2), two_processes(pool)) for _ in range(RUNS)]
    for label, pick in (("median", median), ("best", max)):
        theirs, one, two, apart = (pick(column) / 1e6 for column in zip(*runs, strict=True))
        print(f"Million turns a second, {label} of {RUNS} runs")
        print(f"  OpenSpiel maedn:   {theirs:5.2f}")
        print(f"  kernel, 1 thread:  {one:5.2f}, which is {one / theirs:.1f} × OpenSpiel")
        print(f"  kernel, 2 threads: {two:5.2f}, which is {two / one:.2f} × one thread")
        print(f"  two processes:     {apart:5.2f}, which is {apart / one:.2f} × one thread")
