"""Each kind of event is one function of `keezen.tournament`, and its data are the arguments.

Kinds and argument names are therefore a released format. Old events must go on applying: a
function may take more or refuse less, never the other way round. `by` is the player who acted,
or None for the organiser.
"""

from collections.abc import Callable
from functools import cache
from inspect import Parameter, signature
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from keezen.refusal import RefusalError
from keezen.service.ledger import Fact
from keezen.store.log import Event
from keezen.tournament import draft, players, results, settings, timing
from keezen.tournament.state import Tournament

CHANGES: dict[str, Callable[..., Tournament]] = {
    "lock": settings.lock,
    "set-up": settings.set_up,
    "score": settings.score,
    "open-sign-up": settings.open_sign_up,
    "announce": settings.announce,
    "hide-standings": settings.hide_standings,
    "close": settings.close,
    "add": players.add,
    "rename": players.rename,
    "attend": players.attend,
    "link": players.link,
    "remove": players.remove,
    "propose": draft.propose,
    "enter-card": draft.enter_card,
    "swap": draft.swap,
    "discard": draft.discard,
    "publish": draft.publish,
    "withdraw": draft.withdraw,
    "start": timing.start,
    "pause": timing.pause,
    "add-time": timing.add_time,
    "ring": timing.ring,
    "time-up": timing.ring,
    "decide": results.decide,
    "clear": results.clear,
    "claim": results.claim,
    "confirm": results.confirm,
    "dispute": results.dispute,
}
SECRET = frozenset({"lock", "link"})

_SUPPLIED = ("tournament", "now", "by")


def apply(tournament: Tournament, event: Event) -> Tournament:
    known = {"by": None, **event.data, "now": event.at}
    wanted = _parameters(event.kind)
    return CHANGES[event.kind](tournament, **{k: v for k, v in known.items() if k in wanted})


def checked_fact(kind: str, arguments: dict[str, Any], by: int | None = None) -> Fact:
    """For arguments from outside: their names and types must be the function's."""
    try:
        _form(kind).model_validate(arguments)
    except ValidationError as error:
        fault = error.errors()[0]
        detail = f"{'.'.join(map(str, fault['loc']))[:40]!a}: {fault['msg']}"
        raise RefusalError("malformed", "malformed", detail=detail) from None
    return kind, arguments if by is None else {**arguments, "by": by}


@cache
def _parameters(kind: str) -> dict[str, Parameter]:
    return dict(signature(CHANGES[kind]).parameters)


@cache
def _form(kind: str) -> type[BaseModel]:
    fields: dict[str, Any] = {
        name: (parameter.annotation, ... if parameter.default is Parameter.empty else None)
        for name, parameter in _parameters(kind).items()
        if name not in _SUPPLIED
    }
    strict = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
    return create_model(kind, __config__=strict, **fields)


class Keeper:
    """All that the server does by itself is ring the bell."""

    kind = "tournament"
    blank = Tournament()
    apply = staticmethod(apply)

    def due(self, state: Tournament) -> float | None:
        return state.current.clock.due if state.current and state.current.clock else None

    def overdue(self, state: Tournament, now: float) -> list[Fact]:
        return [("time-up", {"number": len(state.rounds)})]

    async def consider(self, state: Tournament) -> list[Fact]:
        return []
