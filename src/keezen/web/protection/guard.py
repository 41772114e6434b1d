"""What holds for every request: its host and origin, a bounded body, and the answer's headers."""

import asyncio
import logging
import re
from collections.abc import Mapping

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keezen.refusal import RefusalError
from keezen.rules.record import LARGEST_RECORD
from keezen.service.nesting import DEEPEST, is_too_deep
from keezen.service.tournament import archive
from keezen.tournament.limits import LARGEST_FILE, LARGEST_UNPACKED
from keezen.web.protection.limits import Limits, address_of
from keezen.web.protection.origins import HOST_AS_SENT, Reach, require_own_name, require_own_page
from keezen.web.rendering.refusals import refuse

LARGEST_BODY = 64 * 1024
BODY_WITHIN = 60.0

_TAKES_A_RECORD = "/page/replays/open"
_TAKES_A_FILE = re.compile(r"/page/(tournaments/open|replays/open|\w+/\w+/preview)")
_TAKES_A_LIST = re.compile(r"/api/tournaments|/page/\w+/\w+/add-list")

_POLICY = (
    b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
_HEADERS = (
    (b"content-security-policy", _POLICY),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
)

_logger = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach, limits: Limits) -> None:
        self._app = app
        self._reach = reach
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_secure, has_answered = scope["scheme"] in ("https", "wss"), False

        async def answer(message: Message) -> None:
            nonlocal has_answered
            has_answered = True
            if message["type"] == "http.response.start":
                _add_headers(message, is_secure)
            await send(message)

        try:
            headers = dict(scope["headers"])
            require_own_name(scope[HOST_AS_SENT], self._reach)
            if scope.get("method") not in ("GET", "HEAD"):
                require_own_page(headers, is_secure)
            if scope["type"] == "websocket":
                return await self._app(scope, receive, send)
            if b"content-length" in headers or b"transfer-encoding" in headers:
                receive = _again(await self._body(scope, headers, receive), receive)
            await self._app(scope, receive, answer)
        except ClientDisconnect:
            pass
        except RefusalError as refusal:
            await (await refuse(HTTPConnection(scope), refusal))(scope, receive, answer)
        except Exception:
            # The path as it was sent might hold anything.
            _logger.exception("A fault in %s", getattr(scope.get("route"), "path", "a request"))
            if scope["type"] == "http" and not has_answered:
                fault = RefusalError("fault", "fault")
                await (await refuse(HTTPConnection(scope), fault))(scope, receive, answer)
        return None

    async def _body(self, scope: Scope, headers: Mapping[bytes, bytes], receive: Receive) -> bytes:
        path = scope["path"]
        is_file = _TAKES_A_FILE.fullmatch(path) is not None
        limit = LARGEST_FILE if is_file or _TAKES_A_LIST.fullmatch(path) else LARGEST_BODY
        limit = LARGEST_RECORD if path == _TAKES_A_RECORD else limit
        _require_within(int(headers.get(b"content-length", 0)), limit)
        parts, size, more = [], 0, True
        try:
            async with asyncio.timeout(BODY_WITHIN):
                while more:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise ClientDisconnect
                    parts.append(message.get("body", b""))
                    size, more = size + len(parts[-1]), message.get("more_body", False)
                    _require_within(size, limit)
                    if size > LARGEST_BODY:
                        self._limits.take("megabytes", address_of(scope), len(parts[-1]) / 2**20)
        except TimeoutError:
            raise RefusalError("too-slow", "too-slow") from None
        body = b"".join(parts)
        if archive.is_packed(body):
            self._limits.take("megabytes", address_of(scope), LARGEST_UNPACKED / 2**20)
        if not is_file and is_too_deep(body):
            raise RefusalError("malformed", "too-deep", limit=DEEPEST)
        return body


def _require_within(size: int, limit: int) -> None:
    if size > limit:
        in_words = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise RefusalError("too-large", "too-large", limit=in_words)


def _again(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _add_headers(start: Message, is_secure: bool) -> None:
    headers = start.get("headers", ())
    if is_secure:
        headers = [(k, v + b"; Secure" if k == b"set-cookie" else v) for k, v in headers]
    start["headers"] = [*headers, *_HEADERS]
    if b"cache-control" not in dict(headers):
        start["headers"].append((b"cache-control", b"no-cache"))
