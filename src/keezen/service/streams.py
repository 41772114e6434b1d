"""What a ledger keeps, and what it must know about that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from keezen.events import Event

S = TypeVar("S")


@dataclass(frozen=True, eq=False)
class Stream(Generic[S]):
    id: str
    code: str
    revision: int
    state: S
    changed_at: float = 0


class StreamType(Generic[S]):
    """Tables, tournaments, clubs or records. As it stands here, the server never acts by itself."""

    kind: str
    blank: S
    events: type[Event[S]]
    is_light = False
    """Whether it is decided on and read back so quickly that a thread or memory would be wasted."""
    erasing: tuple[type[Event[S]], ...] = ()
    """The events that lead to a deletion."""

    def summary(self, state: S) -> dict[str, Any]:
        """Its line in a list. One that lacks a name of the blank state's line is made anew."""
        return {}

    def due(self, state: S) -> float | None:
        """When the server next has to act by itself."""
        return None

    def is_behind(self, state: S, now: float) -> bool:
        """Whether even a reader has to wait for `overdue`."""
        due = self.due(state)
        return due is not None and due <= now

    def overdue(self, state: S, now: float) -> Sequence[Event[S]]:
        """What the server does when it is behind, before any command."""
        return ()

    async def slow_work(self, stream: Stream[S]) -> Sequence[Event[S]]:
        """What is due but takes a while. The stream stays open, and may move on."""
        return ()

    async def follow_parent(self, state: S) -> Sequence[Event[S]]:
        """What the stream that it belongs to has decided; that comes before anything else."""
        return ()

    def lifetime(self, state: S) -> float | None:
        """The seconds without a change after which it is deleted; None while anything is due."""
        return None

    def passes_ceiling(self, events: Sequence[Event[S]]) -> bool:
        """Whether this change is stored even at the ceiling of the storage cap."""
        return isinstance(events[0], self.erasing)

    def is_deleted(self, state: S) -> bool:
        return False

    async def clear_up(self, stream: Stream[S]) -> None:
        """Erases what goes with a deleted stream. After a crash it is called again."""
