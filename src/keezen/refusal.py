"""A request that is turned down for a reason other than the rules of the game."""

from collections.abc import Awaitable
from typing import Literal, TypeAlias, TypeVar

T = TypeVar("T")

Code: TypeAlias = Literal[
    "unauthorized",
    "forbidden",
    "not-found",
    "stale",
    "too-late",
    "namesake",
    "too-large",
    "too-fast",
    "too-slow",
    "illegal",
    "malformed",
    "fault",
    "unavailable",
]


class RefusalError(Exception):
    """`reason` names a text under `refused` in the locales, and `details` fill it in."""

    def __init__(self, code: Code, reason: str, **details: object) -> None:
        super().__init__(code, reason, details)
        self.code = code
        self.reason = reason
        self.details = details


async def unless_gone(work: Awaitable[T]) -> T | None:
    """For work on a stream that may have been deleted meanwhile."""
    try:
        return await work
    except RefusalError as refusal:
        if refusal.code != "not-found":
            raise
    return None
