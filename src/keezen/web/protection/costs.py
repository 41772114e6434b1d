"""What a route costs, declared on the route, and the checks that come before it runs."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any, NamedTuple, TypeVar

from fastapi import APIRouter
from fastapi.routing import APIRoute
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send

from keezen.service.keys import key_of
from keezen.store.storage_cap import asked_by_owner
from keezen.web.protection.body_size import SMALL, BodySize, read_within
from keezen.web.protection.limits import address_of, limits_of

F = TypeVar("F", bound=Callable[..., Any])


class Cost(NamedTuple):
    address: tuple[str, ...] = ()
    token: str | None = None
    stream: str | None = None
    body: BodySize = SMALL
    lane: str = ""


_READING, _OTHER = Cost(), Cost(("other",))


def limited(
    *address: str,
    token: str | None = None,
    stream: str | None = None,
    body: BodySize = SMALL,
    lane: str = "",
) -> Callable[[F], F]:
    """Names the limits that a route counts towards. The stream is the first value in its path.

    An address pays for asking. A token or a stream pays only for what is granted, so that a
    stranger cannot use up what is theirs. Without this, all but a GET counts as `other`.
    Heavy requests wait only for others in the same `lane`.
    """

    def declare(endpoint: F) -> F:
        vars(endpoint)["cost"] = Cost(address, token, stream, body, lane)
        return endpoint

    return declare


def limited_router(**options: Any) -> APIRouter:
    return APIRouter(route_class=LimitedRoute, **options)


def holder_of(token: str, connection: HTTPConnection) -> str:
    """Fit for a log."""
    return f"key {key_of(token)[:12]} of {_stream(connection)}"


class LimitedRoute(APIRoute):
    reads_body_first = True

    @property
    def cost(self) -> Cost:
        return getattr(self.endpoint, "cost", _READING if self.methods == {"GET"} else _OTHER)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, cost = HTTPConnection(scope), self.cost
        if scope["method"] not in (self.methods or ()):
            return await super().handle(scope, receive, send)
        if self.reads_body_first:
            _, receive = await read_within(request, receive, cost.body)
        if not (cost.address or cost.token or cost.stream):
            return await super().handle(scope, receive, send)
        limits, address = limits_of(request), address_of(scope)
        if_granted = {cost.stream: _stream(request)} if cost.stream else {}
        _, token = get_authorization_scheme_param(request.headers.get("authorization"))
        # A club's evening needs the club's token too, so the owner's has a header of its own.
        asked_by_owner.set(request.app.state.site.is_owner(request.headers.get("x-owner", token)))
        if cost.token:
            if_granted[cost.token] = holder_of(token, request)
        for name, key in (*if_granted.items(), *((name, address) for name in cost.address)):
            limits.check(name, key)
        for name in cost.address:
            limits.spend(name, address)

        async def settling(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A client that reads slowly must not keep its turn.
                await held.aclose()
                for name, key in if_granted.items() if message["status"] < 300 else ():
                    limits.spend(name, key)
            await send(message)

        async with AsyncExitStack() as held:
            if "heavy" in cost.address or "advice" in cost.address:
                held.enter_context(limits.place("waiting", address))
            if "heavy" in cost.address:
                turn = limits.turns.setdefault((cost.lane, address), asyncio.Lock())
                await held.enter_async_context(turn)
                await held.enter_async_context(limits.workers[cost.lane])
            return await super().handle(scope, receive, settling)


class StreamingRoute(LimitedRoute):
    """It reads its body itself, and must limit its size and time."""

    reads_body_first = False


def _stream(connection: HTTPConnection) -> str:
    return f"stream {next(iter(connection.path_params.values()))[:32]!a}"
