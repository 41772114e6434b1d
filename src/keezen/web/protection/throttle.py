"""Which requests count towards which limit, and the turns that heavy ones take."""

import asyncio
import logging
import re
from contextlib import AsyncExitStack
from typing import NamedTuple
from weakref import WeakValueDictionary

from fastapi.security.utils import get_authorization_scheme_param
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keezen.refusal import RefusalError
from keezen.service.keys import key_of
from keezen.web.protection.limits import Limits, address_of

# Heavy work runs in threads, but still shares the interpreter with every table.
HEAVY_AT_ONCE = 2
_TRY_AGAIN_LATER = 1013

_logger = logging.getLogger(__name__)


class Cost(NamedTuple):
    """Names of limits. An address pays for asking; a token or a stream only for what is granted,
    so that a stranger cannot use up what is theirs."""

    address: tuple[str, ...] = ()
    token: str | None = None
    stream: str | None = None
    makes: str | None = None


_ID = "(?P<stream>[^/]+)"
_TABLE, _EVENT = f"/(?:api|page)/tables/{_ID}", f"/(?:api|page)/(?:tournaments|clubs)/{_ID}"

# The first that matches counts. Moves are free: the game bounds the legal ones.
_COSTS: dict[str, Cost | None] = {
    f"POST {_TABLE}/(moves|move|throw)": None,
    "[A-Z]+ /page/referee/advice": Cost(("advice",)),
    "GET (/r/[^/]+|/api/tables/[^/]+/record)": Cost(("heavy",)),
    "(GET|HEAD) .*": None,
    "SOCKET /page/replays/.*": Cost(("heavy",)),
    f"SOCKET {_TABLE}/socket": Cost(token="arriving"),
    "SOCKET .*": Cost(),
    "POST /(api|page)/tables": Cost(("tables",), makes="a table"),
    f"POST {_TABLE}/rematch": Cost(("tables",), stream="table-changes"),
    f"POST {_TABLE}/hint": Cost(("advice",), token="hints"),
    f"POST {_TABLE}/.*": Cost(stream="table-changes"),
    "POST (/api/tournaments|/page/(tournaments|clubs)/new)": Cost(("events",)),
    "POST /page/tournaments/(open|demo)": Cost(("events", "heavy")),
    "POST /page/replays/open": Cost(("events", "heavy"), makes="a record"),
    f"POST {_EVENT}/open-evening": Cost(("events",), token="organising"),
    f"POST {_EVENT}/(rounds|draw|patch)": Cost(("heavy",), token="draws"),
    f"POST {_EVENT}/(preview|download/.*)": Cost(("heavy",)),
    f"POST {_EVENT}/(sign-up|link-at-table)": Cost(stream="joining"),
    f"POST {_EVENT}/(claim|confirm|dispute|unlink)": Cost(token="claims"),
    f"POST {_EVENT}/enter-card": Cost(token="cards"),
    "(DELETE .*|POST .*/delete)": Cost(("heavy",)),
    f"[A-Z]+ {_EVENT}/.*": Cost(token="organising"),
    ".*": Cost(("other",)),
}
# `$`, as in the router's own patterns, which let a line end pass.
_PATTERNS = [(re.compile(f"{pattern}$", re.DOTALL), cost) for pattern, cost in _COSTS.items()]


class Throttle:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._workers = asyncio.Semaphore(HEAVY_AT_ONCE)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        cost, found = _cost_of(scope)
        if cost is None:
            return await self._app(scope, receive, send)
        charged = self._socket if scope["type"] == "websocket" else self._request
        return await charged(cost, found, scope, receive, send)

    async def _socket(
        self, cost: Cost, found: re.Match[str], scope: Scope, receive: Receive, send: Send
    ) -> None:
        limits, address = self._limits, address_of(scope)

        async def hearing() -> Message:
            """An online table stores who comes and goes."""
            message = await receive()
            if cost.token and (token := message.get("text")):
                try:
                    limits.take(cost.token, _holder(token, found))
                except RefusalError:
                    await send({"type": "websocket.close", "code": _TRY_AGAIN_LATER})
                    return {"type": "websocket.disconnect", "code": _TRY_AGAIN_LATER}
            return message

        with limits.place("sockets", address), limits.place("all-sockets", "this server"):
            for name in cost.address:
                limits.take(name, address)
            await self._app(scope, hearing, send)

    async def _request(
        self, cost: Cost, found: re.Match[str], scope: Scope, receive: Receive, send: Send
    ) -> None:
        limits, address = self._limits, address_of(scope)
        if_granted = {cost.stream: f"stream {found['stream'][:32]!a}"} if cost.stream else {}
        if cost.token:
            _, token = get_authorization_scheme_param(Headers(scope=scope).get("authorization"))
            if_granted[cost.token] = _holder(token, found)
        for name, key in (*if_granted.items(), *((name, address) for name in cost.address)):
            limits.check(name, key)
        for name in cost.address:
            limits.spend(name, address)

        async def settling(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A client that reads slowly must not keep its turn.
                await held.aclose()
                if message["status"] < 300:
                    for name, key in if_granted.items():
                        limits.spend(name, key)
                    if cost.makes:
                        _logger.info(f"Made {cost.makes}")
            await send(message)

        async with AsyncExitStack() as held:
            if "heavy" in cost.address or "advice" in cost.address:
                held.enter_context(limits.place("waiting", address))
            if "heavy" in cost.address:
                await held.enter_async_context(self._turns.setdefault(address, asyncio.Lock()))
                await held.enter_async_context(self._workers)
            await self._app(scope, receive, settling)


def _holder(token: str, found: re.Match[str]) -> str:
    """Fit for a log."""
    return f"key {key_of(token)[:12]} of stream {found['stream'][:32]!a}"


def _cost_of(scope: Scope) -> tuple[Cost | None, re.Match[str]]:
    request = f"{scope.get('method', 'SOCKET')} {scope['path']}"
    return next((cost, found) for pattern, cost in _PATTERNS if (found := pattern.match(request)))
