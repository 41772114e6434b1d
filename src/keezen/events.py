"""Events: the one way in which a table, a tournament or a club changes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

from keezen.names import tidy

S = TypeVar("S")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Event(Generic[S]):
    """Each subclass is a frozen dataclass, and `kind=` gives the name under which it is stored.

    That name and the names of its fields are a released format. Add kinds and fields with a
    default, and change nothing. `tests/released` has an example of every kind.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    kind: ClassVar[str]
    kinds: ClassVar[dict[str, Any]]
    """All events of one type of stream, by stored name. Their common base class declares it."""
    holds_typed_text: ClassVar[bool] = False
    packed_in: ClassVar[str | None] = None
    """The field that takes all stored data, for an event whose data has no fixed names."""

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
        if kind:
            assert kind not in cls.kinds, f"two events are called {kind}"
            cls.kind, cls.kinds[kind] = kind, cls

    def decide(self, state: S, /) -> None:
        """Refuses what may not happen now. Only a new event is asked, never a stored one."""

    def apply(self, state: S, at: float, /) -> S:
        """Never refuses, so that a later limit or ruling cannot make stored data unreadable."""
        raise NotImplementedError

    def cleaned(self, clean: Callable[[str], str] = tidy) -> Self:
        return replace(self, **_each_text(vars(self), clean)) if self.holds_typed_text else self


def accept(state: S, event: Event[S], at: float) -> tuple[Event[S], S]:
    """The door for every new event. Gives the event as it is to be stored, and the new state."""
    event.decide(state)
    event = event.cleaned()
    return event, event.apply(state, at)


def after(state: S, *events: Event[S], at: float = 0) -> S:
    for event in events:
        _, state = accept(state, event, at)
    return state


def _each_text(value: Any, clean: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, tuple):
        return tuple([_each_text(item, clean) for item in value])
    if isinstance(value, Mapping):
        return {name: _each_text(item, clean) for name, item in value.items()}
    return value
