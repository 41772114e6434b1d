"""What a ledger keeps, and what it must know about that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from keezen.store.log import Event

S = TypeVar("S")

Fact: TypeAlias = tuple[str, dict[str, Any]]
"""An event that has yet to get its time."""


@dataclass(frozen=True)
class Stream(Generic[S]):
    id: str
    code: str
    revision: int
    state: S
    changed_at: float = 0


class Subject(Generic[S]):
    """One kind of stream. As it stands here, the server never acts on it by itself."""

    kind: str
    blank: S
    is_light = False
    """Whether it is decided on and read back so quickly that a thread or memory would be wasted."""

    def apply(self, state: S, event: Event, /) -> S:
        raise NotImplementedError

    def due(self, state: S) -> float | None:
        """When the server next has to act by itself."""
        return None

    def is_behind(self, state: S, now: float) -> bool:
        """Whether even a reader has to wait for `overdue`."""
        due = self.due(state)
        return due is not None and due <= now

    def overdue(self, state: S, now: float) -> Sequence[Fact]:
        """What the server does when it is behind, before any command."""
        return ()

    async def consider(self, stream: Stream[S]) -> Sequence[Fact]:
        """What is due but takes a while. The stream stays open, and may move on."""
        return ()

    async def hear(self, state: S) -> Sequence[Fact]:
        """What another stream has decided for this one; that comes before anything else."""
        return ()

    def lifetime(self, state: S) -> float | None:
        """The seconds without a change after which it is deleted; None while anything is due."""
        return None
