"""Where the marks go in the plot of somebody's form, on a square of 100 by 100."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from keezen.coach.form import Form

_LEFT, _RIGHT = 4, 96
_STEP = 10
_LONE_WIDTH = 5


class Plot(NamedTuple):
    """`band` and `line` are lists of points for SVG. `levels` has the height of each bot's line."""

    dots: list[tuple[float, float]]
    line: str
    band: str
    levels: dict[str, float]


def plot(course: Sequence[Form], levels: Mapping[str, int]) -> Plot | None:
    """The top is 100. The bottom lies a little under the lowest mark."""
    if not course:
        return None
    lowest = min(*(form.low for form in course), *levels.values())
    bottom = max(0, (lowest // _STEP - 1) * _STEP)

    def height(value: float) -> float:
        return round(100 * (100 - value) / (100 - bottom), 1)

    def points(across: Sequence[float], values: Sequence[float]) -> list[str]:
        return [f"{x},{height(value)}" for x, value in zip(across, values, strict=True)]

    if len(course) == 1:
        across, edges, forms = [50.0], [50.0 - _LONE_WIDTH, 50.0 + _LONE_WIDTH], [course[0]] * 2
    else:
        gap = (_RIGHT - _LEFT) / (len(course) - 1)
        across = edges = [round(_LEFT + gap * index, 1) for index in range(len(course))]
        forms = list(course)
    upper, lower = points(edges, [f.high for f in forms]), points(edges, [f.low for f in forms])
    return Plot(
        dots=[(x, height(form.value)) for x, form in zip(across, course, strict=True)],
        line=" ".join(points(across, [form.value for form in course])),
        band=" ".join([*upper, *reversed(lower)]),
        levels={bot: height(level) for bot, level in levels.items()},
    )
