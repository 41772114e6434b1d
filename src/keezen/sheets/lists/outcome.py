"""What comes of reading a list: one or more readings, or a refusal."""

from dataclasses import dataclass

from keezen.refusal import RefusalError
from keezen.tournament.limits import MOST_PLAYERS

_BYTE_LIMITS = ("list-large-file", "list-large-unpacked")


@dataclass(frozen=True)
class Reading:
    """One way to take names from a list. `skipped` shows the first lines that it leaves out.

    In a list of pairs, `members` has the two players of each name, with "" for an unknown one.
    """

    label: str
    names: tuple[str, ...]
    skipped: tuple[str, ...]
    members: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class PlayerList:
    """The best reading comes first. If the list is `ambiguous`, a person has to choose."""

    readings: tuple[Reading, ...]
    ambiguous: bool


class ListError(RefusalError):
    def __init__(self, reason: str, **details: object) -> None:
        self.too_large = reason in _BYTE_LIMITS
        super().__init__("too-large" if self.too_large else "malformed", reason, **details)


def overfull() -> ListError:
    """For a file with so much in it that reading stops before the players are counted."""
    return ListError("list-many-cells", limit=MOST_PLAYERS)
