"""Long lists on a phone, a portion at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Portion(Generic[T]):
    """`spans` has the first and last item of every portion, counting from 1."""

    items: Sequence[T]
    number: int
    spans: list[tuple[int, int]]


def portion(items: Sequence[T], size: int, asked: int | None) -> Portion[T]:
    """A list that is only a little too long stays whole."""
    if len(items) <= 1.25 * size:
        return Portion(items, 1, [(1, len(items))])
    spans = [(start + 1, min(start + size, len(items))) for start in range(0, len(items), size)]
    number = min(asked or 1, len(spans))
    first, last = spans[number - 1]
    return Portion(items[first - 1 : last], number, spans)
