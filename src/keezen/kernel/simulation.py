"""`keezen.simulate`. Numba is loaded on the first call, not on import."""

from dataclasses import dataclass
from random import Random

# Enough batches to keep the threads evenly busy, each short enough for Ctrl+C to be felt.
_BATCHES_A_THREAD, _LARGEST_BATCH = 20, 20_000


@dataclass(frozen=True, slots=True)
class Simulation:
    games: int
    turns: int
    red_wins: int


def simulate(games: int = 10_000, seed: int | None = None, threads: int = 1) -> Simulation:
    """Play random games to a win. A seed repeats exactly, with any number of threads."""
    for name, value, least in (("games", games, 0), ("threads", threads, 1)):
        if not hasattr(value, "__index__") or value < least:
            raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")

    from concurrent.futures import ThreadPoolExecutor

    from keezen.kernel.random_games import play_games
    from keezen.kernel.table import new_scratch

    key = Random(seed).getrandbits(63)
    batch = min(1 + int(games) // (threads * _BATCHES_A_THREAD), _LARGEST_BATCH)

    def play(first: int) -> tuple[int, int]:
        return play_games(key, first, min(first + batch, int(games)), new_scratch())

    pool = ThreadPoolExecutor(threads)
    try:
        batches = list(pool.map(play, range(0, games, batch)))
    finally:
        pool.shutdown(cancel_futures=True)  # So that Ctrl+C need not wait for the rest.
    return Simulation(games, sum(turns for turns, _ in batches), sum(wins for _, wins in batches))
