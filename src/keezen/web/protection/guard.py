"""What holds for every request: its host and origin, and the answer's headers."""

import logging
import re

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keezen.refusal import RefusalError
from keezen.web.protection.origins import HOST_AS_SENT, Reach, require_own_name, require_own_page
from keezen.web.rendering.refusals import refuse

_POLICY = (
    b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
# A policy has no way to write other hosts, such as an IPv6 address.
_HOST_IN_POLICY = re.compile(rb"[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*(:[0-9]{1,5})?")
_HEADERS = (
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
)

_logger = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app = app
        self._reach = reach

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_secure, has_answered = scope["scheme"] in ("https", "wss"), False

        async def answer(message: Message) -> None:
            nonlocal has_answered
            has_answered = True
            if message["type"] == "http.response.start":
                _add_headers(message, dict(scope["headers"]).get(b"host", b""), is_secure)
            await send(message)

        try:
            require_own_name(scope[HOST_AS_SENT], self._reach)
            if scope.get("method") not in ("GET", "HEAD"):
                require_own_page(dict(scope["headers"]), is_secure)
            if scope["type"] == "websocket":
                return await self._app(scope, receive, send)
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


def _policy(host: bytes, is_secure: bool) -> bytes:
    """Names our own sockets, because older Safari does not count them as 'self'."""
    if not _HOST_IN_POLICY.fullmatch(host):
        return _POLICY
    return b"%b; connect-src 'self' %b://%b" % (_POLICY, b"wss" if is_secure else b"ws", host)


def _add_headers(start: Message, host: bytes, is_secure: bool) -> None:
    headers = start.get("headers", ())
    if is_secure:
        headers = [(k, v + b"; Secure" if k == b"set-cookie" else v) for k, v in headers]
    policy = (b"content-security-policy", _policy(host, is_secure))
    start["headers"] = [*headers, policy, *_HEADERS]
    if b"cache-control" not in dict(headers):
        start["headers"].append((b"cache-control", b"no-cache"))
