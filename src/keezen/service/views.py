"""What the views of tournaments and clubs share. A view lists what one reader may know."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class View:
    """Its attributes are all that a template gets: plain values and views, never a whole state."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    __hash__ = None  # type: ignore[assignment]


class Asked(NamedTuple):
    """What a page's address asks for. A number that it does not give is 0."""

    view: str = ""
    print: str = ""
    round: int = 0
    table: int = 0
    me: int = 0
    part: int = 0
    before: int = 0
    season: int = 0
    evening: int = 0
    member: int = 0


@dataclass(frozen=True)
class Portion(Generic[T]):
    """Part of a long list. `spans` has the first and last item of every portion, from 1."""

    items: Sequence[T]
    number: int
    spans: list[tuple[int, int]]


def portion(items: Sequence[T], size: int, asked: int) -> Portion[T]:
    """A list that is only a little too long stays whole."""
    if len(items) <= 1.25 * size:
        return Portion(items, 1, [(1, len(items))])
    spans = [(start + 1, min(start + size, len(items))) for start in range(0, len(items), size)]
    number = min(asked or 1, len(spans))
    first, last = spans[number - 1]
    return Portion(items[first - 1 : last], number, spans)
