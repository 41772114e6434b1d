"""The log that the organiser reads: who changed what, and what it was before."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from keezen.store.log import Event
from keezen.tournament.results import forfeited


class Entry(NamedTuple):
    """`by` and the names in `data` are as they were at the time. No `by` is the organiser."""

    at: float
    kind: str
    by: str | None
    data: dict[str, Any]
    was: Any


def entries(events: Sequence[Event]) -> Iterator[Entry]:
    names: list[str] = []
    claims: dict[tuple[int, int], dict[str, Any]] = {}
    results: dict[tuple[int, int], dict[str, Any]] = {}
    values: dict[str, Any] = {}

    def name(number: int | None) -> str | None:
        return f"{names[number - 1]} ({number})" if number and 0 < number <= len(names) else None

    for kind, at, stored in events:
        data: dict[str, Any] = stored | {
            key: name(stored[key]) for key in ("player", "one", "other") if key in stored
        }
        was: Any = None
        game = data.get("number", 0), data.get("table", 0)
        match kind:
            case "lock" | "relay":
                continue
            case "add":
                names += data["names"]
            case "rename":
                names[stored["player"] - 1] = data["name"]
            case "set-up" | "score":
                data = {k: v for k, v in data.items() if v is not None and v != values.get(k)}
                was = {key: values[key] for key in data if key in values}
                values |= data
                if not data:
                    continue
            case "claim":
                claims[game] = data
            case "confirm":
                results[game] = data = claims[game]
            case "hand-in":
                results.setdefault(game, data)
            case "forfeit":
                was, results[game] = results.get(game), {"home": forfeited(data["seat"])}
                data |= results[game]
            case "decide":
                was, results[game] = results.get(game), data
            case "clear":
                was = results.pop(game, None)
        yield Entry(at, kind, name(stored.get("by")), data, was)
