"""Cards against play in words, because the sums behind them can lie far outside 0 to 100%."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

_A_LITTLE, _A_LOT = 0.1, 0.4


class Lead(NamedTuple):
    """Which team was ahead in one respect. `size` is 1 for a little, 2 for a lot, else 0."""

    team: str | None
    size: int


class Verdict(NamedTuple):
    """`team` has won, or stood better at the bell."""

    reason: Literal["cards", "play", "both", "ahead", "level"]
    team: str | None
    cards: Lead
    play: Lead


def verdict(chances: Sequence[float], play: float, winner: str | None) -> Verdict:
    """`chances` and `play` are a review's, from red's side."""
    # The bell evens the chances, which is the doing of neither cards nor play.
    counted = chances if winner else chances[:-1] or chances
    by_cards, by_play = _lead(counted[-1] - counted[0] - play), _lead(play)
    if winner is None:
        ahead = _lead(counted[-1] - 0.5).team
        return Verdict("ahead" if ahead else "level", ahead, by_cards, by_play)
    if by_play.team != winner:
        return Verdict("cards", winner, by_cards, by_play)
    return Verdict("both" if by_cards.team == winner else "play", winner, by_cards, by_play)


def _lead(for_red: float) -> Lead:
    size = (abs(for_red) >= _A_LITTLE) + (abs(for_red) >= _A_LOT)
    return Lead(("red" if for_red > 0 else "black") if size else None, size)
