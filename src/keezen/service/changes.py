"""Streams in which each kind of event is one function, and its data are the arguments.

Kinds and argument names are therefore a released format. Old events must go on applying: a
function may take more or refuse less, never the other way round. A function takes the state
first, and may ask for `now` and for `by`: the player who acted, or None for the organiser.
"""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Parameter, signature
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from keezen.refusal import RefusalError
from keezen.service.streams import Fact
from keezen.store.log import Event

S = TypeVar("S")

_SUPPLIED = ("now", "by")


class Changes(Generic[S]):
    def __init__(self, functions: Mapping[str, Callable[..., S]]) -> None:
        self._functions = functions

    def apply(self, state: S, event: Event) -> S:
        function = self._functions[event.kind]
        known, wanted = {"by": None, **event.data, "now": event.at}, _parameters(function)
        return function(state, **{name: known[name] for name in known if name in wanted})

    def checked_fact(self, kind: str, arguments: dict[str, Any], by: int | None = None) -> Fact:
        """For arguments from outside: their names and types must be the function's."""
        try:
            _form(self._functions[kind]).model_validate(arguments)
        except ValidationError as error:
            fault = error.errors()[0]
            detail = f"{'.'.join(map(str, fault['loc']))[:40]!a}: {fault['msg']}"
            raise RefusalError("malformed", "malformed", detail=detail) from None
        return kind, arguments if by is None else {**arguments, "by": by}


@cache
def _parameters(function: Callable[..., object]) -> dict[str, Parameter]:
    _state, *others = signature(function).parameters.items()
    return dict(others)


@cache
def _form(function: Callable[..., object]) -> type[BaseModel]:
    fields: dict[str, Any] = {
        name: (parameter.annotation, ... if parameter.default is Parameter.empty else None)
        for name, parameter in _parameters(function).items()
        if name not in _SUPPLIED
    }
    strict = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
    return create_model(function.__name__, __config__=strict, **fields)
