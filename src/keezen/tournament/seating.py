"""Who sits where in one round, and the plain draw by cards."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

TABLE = 4
UNKNOWN = 0
"""In a seat whose holder is not known. A tournament numbers its players from 1."""

T = TypeVar("T")


class Seating(NamedTuple):
    """Player numbers by table and seat. Seats 0 and 2 are partners, and so are 1 and 3.

    A fixed pair has one number, which fills both its seats.
    """

    tables: tuple[tuple[int, ...], ...]
    jokers: tuple[int, ...]

    @classmethod
    def in_order(
        cls, players: Sequence[int], per_table: int = TABLE, tables: int | None = None
    ) -> "Seating":
        """Fills tables from the front, as many as can be; whoever is left over has a joker."""
        seated = per_table * (tables or len(players) // per_table)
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


def upheaval_of_joker(kept: Seating | None) -> dict[int, int]:
    """Against 0 for a newcomer: one who had a joker expects it, and one with a seat loses that."""
    return dict.fromkeys(kept.jokers, -1) | dict.fromkeys(kept.seated, 1) if kept else {}


def joker_queue(
    order: Sequence[int], history: Sequence[Seating], kept: Seating | None = None
) -> list[int]:
    """Those who have had the fewest come first. Among equals, `kept` counts, and then `order`."""
    had, upheaval = jokers_had(history), upheaval_of_joker(kept)
    return sorted(order, key=lambda player: (had[player], upheaval.get(player, 0)))


def out_of_turn(seating: Seating, history: Sequence[Seating]) -> list[int]:
    """The jokers who have had more of them than somebody who has a seat."""
    had = jokers_had(history)
    fewest = min((had[player] for player in seating.seated), default=0)
    return [player for player in seating.jokers if had[player] > fewest]


def shuffle(
    players: Sequence[int],
    history: Sequence[Seating],
    random: Random,
    tables: int | None = None,
    kept: Seating | None = None,
) -> Seating:
    """A fair draw, but for the jokers. Whoever has a seat in `kept` stays there if they can."""
    seats = TABLE * (tables or len(players) // TABLE)
    queue = joker_queue(random.sample(players, len(players)), history, kept)
    jokers, playing = queue[:-seats], queue[-seats:]
    places = dict(enumerate(kept.seated[:seats] if kept else ()))
    staying = set(places.values()).intersection(playing)
    standing = [player for player in playing if player not in staying]
    random.shuffle(standing)
    newcomers = iter(standing)
    seated = [places[at] if places.get(at) in staying else next(newcomers) for at in range(seats)]
    return Seating(tables_of(seated, TABLE), tuple(jokers))
