"""A request's body is measured, in bytes and in values, before anything parses it."""

import asyncio
from typing import NamedTuple

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import Message, Receive

from keezen.refusal import RefusalError
from keezen.service.tournament import archive
from keezen.tournament.limits import LARGEST_FILE, LARGEST_UNPACKED, MOST_PLAYERS
from keezen.web.protection.limits import address_of, limits_of

BODY_WITHIN = 60.0


class BodySize(NamedTuple):
    """A file has no `values` here: its reader counts what is in it."""

    size: int
    values: int | None = None


SMALL = BodySize(64 * 1024, 2 * MOST_PLAYERS)
# A name may hold commas too.
LIST_OF_NAMES = BodySize(LARGEST_FILE, 10 * MOST_PLAYERS)
FILE = BodySize(LARGEST_FILE)


async def read_within(
    request: HTTPConnection, receive: Receive, most: BodySize
) -> tuple[bytes, Receive]:
    """Gives the body, and a way to receive it again."""
    headers = dict(request.scope["headers"])
    if b"content-length" not in headers and b"transfer-encoding" not in headers:
        return b"", receive
    _require_within(int(headers.get(b"content-length", 0)), most.size)
    limits, body, is_coming = limits_of(request), bytearray(), True
    try:
        async with asyncio.timeout(BODY_WITHIN):
            while is_coming:
                if (message := await receive())["type"] == "http.disconnect":
                    raise ClientDisconnect
                part, is_coming = message.get("body", b""), message.get("more_body", False)
                body += part
                _require_within(len(body), most.size)
                if len(body) > SMALL.size:
                    limits.take("megabytes", address_of(request.scope), len(part) / 2**20)
    except TimeoutError:
        raise RefusalError("too-slow", "too-slow") from None
    if archive.is_packed(whole := bytes(body)):
        limits.take("megabytes", address_of(request.scope), LARGEST_UNPACKED / 2**20)
    if most.values and sum(map(whole.count, b",[{")) > most.values:
        raise RefusalError("malformed", "many-values", limit=most.values)
    unread: list[Message] = [{"type": "http.request", "body": whole}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return whole, receive_again


def _require_within(size: int, limit: int) -> None:
    if size > limit:
        in_words = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise RefusalError("too-large", "too-large", limit=in_words)
