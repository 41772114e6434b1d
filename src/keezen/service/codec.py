"""Events to and from JSON. What is stored is trusted; what comes from outside is checked."""

import json
import logging
from dataclasses import fields
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from keezen.events import Event
from keezen.refusal import RefusalError
from keezen.store.log import StoredEvent
from keezen.tournament.limits import MOST_PLAYERS, MOST_ROUNDS

E = TypeVar("E", bound=Event[Any])

# The largest event is a mixed draw, which plans every round.
MOST_VALUES = (MOST_ROUNDS + 1) * MOST_PLAYERS

_adapters: dict[type, TypeAdapter[Any]] = {}
_logger = logging.getLogger(__name__)


def dump(event: Event[Any], at: float) -> StoredEvent:
    data = _adapter(type(event)).dump_python(event, mode="json")
    unset = [one.name for one in fields(event) if one.default is None and data[one.name] is None]
    data = {name: value for name, value in data.items() if name not in unset}
    return StoredEvent(event.kind, at, data.pop(event.packed_in, {}) | data)


def load(family: type[E], stored: StoredEvent) -> E:
    kind = family.kinds[stored.kind]
    data = _packed(kind, stored.data)
    if unknown := data.keys() - kind.__dataclass_fields__.keys():
        _logger.warning("A stored %s event has unknown fields: %s", stored.kind, sorted(unknown))
    event: E = _adapter(kind).validate_python(data)
    return event.cleaned()


def parse(kind: type[E], data: dict[str, Any]) -> E:
    """A misspelt field or a wrong type is refused. Half an emoji is left out."""
    try:
        text = json.dumps(_packed(kind, data), ensure_ascii=False, allow_nan=False)
        if text.count(",") > MOST_VALUES:
            raise RefusalError("malformed", "many-values", limit=MOST_VALUES)
        whole = text.encode(errors="ignore")
        event: E = _adapter(kind).validate_json(whole, strict=True, extra="forbid")
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        detail = f"{'.'.join(map(str, fault['loc']))[:40]!a}: {fault['msg']}"
        raise RefusalError("malformed", "malformed", detail=detail) from None
    except (ValueError, RecursionError):
        raise RefusalError("malformed", "not-json") from None
    return event


def _packed(kind: type[Event[Any]], data: dict[str, Any]) -> dict[str, Any]:
    if kind.packed_in is None:
        return data
    own = {n: data[n] for n in kind.__dataclass_fields__ if n in data and n != kind.packed_in}
    return own | {kind.packed_in: {n: value for n, value in data.items() if n not in own}}


def _adapter(kind: type) -> TypeAdapter[Any]:
    return _adapters.get(kind) or _adapters.setdefault(kind, TypeAdapter(kind))
