"""Fits rounds that were made for another field to those present, with fair jokers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from keezen.tournament.mixing.plan import ABSENT, Round, jokers_of, tables_of
from keezen.tournament.seating import TABLE


def fit(rounds: Iterable[Round], size: int, had: Counter[int], random: Random) -> list[Round]:
    """Changes as little as it can. An empty round becomes a random one."""
    had = had.copy()
    fitted = []
    for places in rounds:
        fitted.append(_fit_round(places, size, had, random))
        had.update(jokers_of(fitted[-1]))
    return fitted


def jokers_are_fair(rounds: Sequence[Round], size: int, had: Counter[int]) -> bool:
    counts = [had[player] for player in range(size)]
    for places in rounds:
        jokers = jokers_of(places)
        if jokers and sorted(counts[player] for player in jokers) != sorted(counts)[: len(jokers)]:
            return False
        for player in jokers:
            counts[player] += 1
    return True


def _fit_round(places: Round, size: int, had: Counter[int], random: Random) -> Round:
    fullest_first = sorted(tables_of(places), key=lambda table: table.count(ABSENT))
    seats = [player for table in fullest_first[: size // TABLE] for player in table]
    seats += [ABSENT] * (size - size % TABLE - len(seats))
    seated = set(seats)
    queue = random.sample(range(size), size)
    jokers = sorted(queue, key=lambda player: (had[player], player in seated))[: size % TABLE]
    standing = (player for player in queue if player not in seated and player not in jokers)
    vacant = {ABSENT, *jokers}
    return [next(standing) if player in vacant else player for player in seats] + jokers
