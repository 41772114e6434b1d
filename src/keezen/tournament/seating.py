"""Who sits where in one round, and the plain draw by cards."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

TABLE = 4

T = TypeVar("T")


class Seating(NamedTuple):
    """Player numbers by table and seat. Seats 0 and 2 are partners, and so are 1 and 3.

    A fixed pair has one number, which fills both its seats.
    """

    tables: tuple[tuple[int, ...], ...]
    jokers: tuple[int, ...]

    @classmethod
    def in_order(cls, players: Sequence[int], per_table: int = TABLE) -> "Seating":
        """Fills tables from the front; whoever is left over has a joker."""
        seated = len(players) - len(players) % per_table
        return cls(tables_of(players[:seated], per_table), tuple(players[seated:]))

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(player for table in self.tables for player in table))

    @property
    def players(self) -> list[int]:
        return [*self.seated, *self.jokers]


def tables_of(seated: Sequence[T], per_table: int) -> tuple[tuple[T, ...], ...]:
    starts = range(0, len(seated), per_table)
    return tuple(tuple(seated[i : i + per_table]) * (TABLE // per_table) for i in starts)


def jokers_had(history: Sequence[Seating]) -> Counter[int]:
    return Counter(player for seating in history for player in seating.jokers)


def shuffle(players: Sequence[int], history: Sequence[Seating], random: Random) -> Seating:
    """A fair draw, but for the jokers: those go to players who have had the fewest."""
    had = jokers_had(history)
    queue = sorted(random.sample(players, len(players)), key=had.__getitem__)
    left_over = len(players) % TABLE
    seated = queue[left_over:]
    random.shuffle(seated)
    return Seating.in_order([*seated, *queue[:left_over]])
