"""Form: one number for how well somebody chooses. `docs/my-keezen.md` has the method."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

GAMES = 5
FEWEST_CHOICES = 20
BOT_LEVELS = {"greedy": 46, "casual": 51, "regular": 65, "club": 85, "champion": 100}
"""As `benchmarks/form.py` measures them."""

_HALVES_AT = 0.01
_LARGE_COST = 0.1
_ERRORS_FOR_95_PERCENT = 1.96

KINDS = {
    "danger": ("left-in-reach", "put-in-reach", "on-their-start"),
    "hitting": ("missed-hit", "hit-card"),
    "own-team": ("own-hit", "partner-hit", "partner-blocked"),
    "home": ("missed-win", "missed-home", "home-blocked", "home-early", "home-card"),
    "start": ("missed-entry", "block-lifted", "start-left", "entry-blocked"),
    "four": ("missed-four", "walked-back"),
    "jack": ("missed-swap", "missed-setback", "swapped-back", "opponent-helped"),
    "card-order": ("hand-stuck", "ace-spent", "four-spent", "seven-spent", "jack-spent"),
    "slip": ("fold", "dead"),
}
"""The coach's reasons, by the kind of mistake that they point to."""


class Weighed(Protocol):
    """One game's real choices, the sum of their costs, and the sum of the squares of those."""

    @property
    def count(self) -> int: ...
    @property
    def lost(self) -> float: ...
    @property
    def squares(self) -> float: ...


class Form(NamedTuple):
    """From 0 to 100, with an interval. `cost` is the chance given away for each choice."""

    value: float
    low: float
    high: float
    cost: float
    choices: int


def form_of(games: Sequence[Weighed]) -> Form | None:
    """None while there are too few choices to say anything."""
    choices = sum(game.count for game in games)
    if choices < FEWEST_CHOICES:
        return None
    lost, squares = sum(game.lost for game in games), sum(game.squares for game in games)
    least = lost - _ERRORS_FOR_95_PERCENT * squares**0.5
    # Large mistakes are rare, so a few games without one would look surer than they are.
    most = lost + _LARGE_COST + _ERRORS_FOR_95_PERCENT * (squares + _LARGE_COST**2) ** 0.5
    value, low, high = (_scaled(total / choices) for total in (lost, most, least))
    return Form(value, low, high, lost / choices, choices)


def commonest_kind(reasons: Iterable[Mapping[str, int]]) -> tuple[str, int] | None:
    """With how often it was made. A move for which the coach found no reason has no kind."""
    counts = Counter[str]()
    for of_game in reasons:
        counts.update(of_game)
    kinds = [(kind, sum(counts[key] for key in keys)) for kind, keys in KINDS.items()]
    commonest = max(kinds, key=lambda one: one[1])
    return commonest if commonest[1] else None


def _scaled(cost: float) -> float:
    return float(100 * 0.5 ** (max(cost, 0) / _HALVES_AT))
