"""Draws the next round."""

from collections.abc import Sequence
from random import Random

from keezen.tournament.seating import Seating, shuffle


def mix(
    players: Sequence[int],
    history: Sequence[Seating],
    rounds: int,
    random: Random,
    ahead: Sequence[Seating] = (),
) -> list[Seating]:
    """The next round, followed by the plan to pass back as `ahead`."""
    return [shuffle(players, history, random)]
