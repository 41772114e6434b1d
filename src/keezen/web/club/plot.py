"""Where the marks go in the plot of a member's place through a season."""

from collections.abc import Mapping
from itertools import pairwise
from math import ceil
from typing import NamedTuple

# Positions are percentages, so that the plot takes any width while its text keeps its size.
_LEFT, _RIGHT, _TOP, _BOTTOM = 14, 95, 13, 82
_MOST_EVENING_TICKS, _MOST_PLACE_TICKS, _MOST_NUMBERED = 7, 5, 12


class Dot(NamedTuple):
    x: float
    y: float
    place: int


class Plot(NamedTuple):
    """`evenings` and `places` say where the ticks of each axis go."""

    dots: list[Dot]
    strokes: list[tuple[Dot, Dot]]
    evenings: dict[int, float]
    places: dict[int, float]
    numbered: bool


def plot(places: Mapping[int, int | None]) -> Plot:
    """First place is at the top. The line breaks where the member had no place."""
    lowest = max([2, *filter(None, places.values())])
    step = ceil((lowest - 1) / (_MOST_PLACE_TICKS - 1))
    ticks = range(1, lowest + step, step)
    across = {evening: _along(i, len(places), _LEFT, _RIGHT) for i, evening in enumerate(places)}

    def height(place: int) -> float:
        return _along(place - 1, ticks[-1], _TOP, _BOTTOM)

    dots = [Dot(across[n], height(place), place) if place else None for n, place in places.items()]
    return Plot(
        dots=list(filter(None, dots)),
        strokes=[(one, other) for one, other in pairwise(dots) if one and other],
        evenings=dict(list(across.items())[:: ceil(len(places) / _MOST_EVENING_TICKS) or 1]),
        places={place: height(place) for place in ticks},
        numbered=len(places) <= _MOST_NUMBERED,
    )


def _along(index: int, count: int, start: float, end: float) -> float:
    return round(start + (end - start) * (index / (count - 1) if count > 1 else 0.5), 2)
