"""A pair's name, and the names of its two players."""

import re
from collections.abc import Sequence
from itertools import permutations

from keezen.tournament.state import NO_MEMBERS

_JOINTS = ("&", "en", "and", "+", "/")
_JOINT = re.compile(r"\s*[&+/]\s*|\s+(?:en|and)\s+")


def called_after(players: Sequence[str]) -> str:
    """The name of a pair that has none of its own."""
    return " & ".join(filter(None, players))


def ways_to_write(players: Sequence[str]) -> list[str]:
    if not all(players):
        return []
    return [f" {joint} ".join(two) for two in permutations(players) for joint in _JOINTS]


def players_in(name: str) -> tuple[str, ...]:
    """The players of a pair that is called after them."""
    parts = tuple(_JOINT.split(name))
    return parts if len(parts) == len(NO_MEMBERS) and all(parts) else NO_MEMBERS
