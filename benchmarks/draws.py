"""How long the mixed draw takes, and how often it repeats beside the plain shuffle."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import mean
from time import perf_counter

from keezen.tournament.mixing import mix
from keezen.tournament.seating import Seating, shuffle

SEEDS = range(3)
SIZES = [
    *[(16, 5), (19, 4), (20, 5), (24, 6), (27, 5), (28, 9), (40, 8), (100, 6), (8, 7), (12, 11)],
    *[(12, 5), (14, 5), (17, 5), (20, 6), (21, 6), (24, 8), (26, 8), (58, 8), (120, 8), (120, 20)],
    *[(120, 50), (1000, 8), (1000, 50)],
]


def mixed(size: int, rounds: int, random: Random) -> tuple[list[Seating], float]:
    """An evening drawn round by round, and the seconds that its slowest draw took."""
    history: list[Seating] = []
    ahead: list[Seating] = []
    slowest = 0.0
    for remaining in range(rounds, 0, -1):
        start = perf_counter()
        seating, *ahead = mix(range(size), history, remaining, random, ahead)
        slowest = max(slowest, perf_counter() - start)
        history.append(seating)
    return history, slowest


def shuffled(size: int, rounds: int, random: Random) -> list[Seating]:
    history: list[Seating] = []
    for _ in range(rounds):
        history.append(shuffle(range(size), history, random))
    return history


def repeats(history: Sequence[Seating]) -> tuple[int, int]:
    """Meetings and partnerships of pairs who had had one before."""
    tables = [table for seating in history for table in seating.tables]
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    partnered = Counter(frozenset(table[seat::2]) for table in tables for seat in (0, 1))
    return met.total() - len(met), partnered.total() - len(partnered)


if __name__ == "__main__":
    print("| players × rounds | slowest draw, s | meetings | shuffled | partners | shuffled |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for size, rounds in SIZES:
        evenings = [mixed(size, rounds, Random(seed)) for seed in SEEDS]
        ours = [repeats(history) for history, _ in evenings]
        plain = [repeats(shuffled(size, rounds, Random(seed))) for seed in SEEDS]
        means = [mean(each[kind] for each in draw) for kind in (0, 1) for draw in (ours, plain)]
        cells = " | ".join(f"{value:.1f}" for value in means)
        print(f"| {size} × {rounds} | {max(s for _, s in evenings):.2f} | {cells} |", flush=True)
