"""Whom a request is really from and for: proxies, host names, and pages of other sites."""

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from keezen.refusal import RefusalError

LOCAL_PROXY = "127.0.0.1,::1"
HOST_AS_SENT = "keezen.host"

_HOST = re.compile(r"(?P<name>[a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?")
_FORWARDED = (b"x-forwarded-for", b"x-forwarded-proto", b"x-forwarded-host")
_USUAL_PORT = re.compile(rb":(80|443)$")


@dataclass(frozen=True)
class Reach:
    """`proxy` lists the addresses and networks whose X-Forwarded headers are believed."""

    on_loopback: bool = False
    domain: str | None = None
    proxy: str = LOCAL_PROXY


class Forwarded:
    """Puts the client's address, scheme and host where a proxy's were."""

    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app = app
        self._domain = reach.domain
        self._proxied = ProxyHeadersMiddleware(app, reach.proxy)  # type: ignore[arg-type]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        # A page can send X-Forwarded-Host itself, so the host check goes by this.
        scope[HOST_AS_SENT] = headers.get(b"host")
        if headers.keys().isdisjoint(_FORWARDED) or not self._is_from_proxy(scope):
            return await self._app(scope, receive, send)
        host = headers.get(b"x-forwarded-host", b"").decode("latin-1").rpartition(",")[2].strip()
        if not host and self._domain and _is_address(name_in(headers.get(b"host", b""))):
            host = self._domain
        if _HOST.fullmatch(host.lower()):
            MutableHeaders(scope=scope)["host"] = host
        return await self._proxied(scope, receive, send)  # type: ignore[arg-type]

    def _is_from_proxy(self, scope: Scope) -> bool:
        client = scope.get("client")
        return client is not None and client[0] in self._proxied.trusted_hosts


def is_proxy_list(text: str) -> bool:
    try:
        return text == "*" or all(ipaddress.ip_network(one.strip()) for one in text.split(","))
    except ValueError:
        return False


def name_in(host: bytes) -> str:
    """The name in a Host header, or nothing if that is malformed."""
    found = _HOST.fullmatch(host.decode("latin-1").lower())
    return found["name"].strip("[]").removesuffix(".") if found else ""


def require_own_name(host: bytes | None, reach: Reach) -> None:
    """Another site can point its name at 127.0.0.1, and its pages would then count as ours."""
    if host is None:
        return
    name = name_in(host)
    is_ours = _is_address(name) or name == name_in((reach.domain or "").encode())
    if not name or (reach.on_loopback and not is_ours):
        raise RefusalError("forbidden", "foreign-host")


def require_own_page(headers: Mapping[bytes, bytes], is_secure: bool) -> None:
    """A script names no origin, and needs none: it has nobody else's network to misuse."""
    origin, site = headers.get(b"origin"), headers.get(b"sec-fetch-site")
    if origin is None:
        is_ours = site in (None, b"same-origin", b"none")
    elif origin == b"null":
        is_ours = site == b"same-origin"
    else:
        scheme, _, host = _USUAL_PORT.sub(b"", origin.lower()).partition(b"://")
        is_ours = host == _USUAL_PORT.sub(b"", headers.get(b"host", b"").lower())
        is_ours &= scheme == b"https" or (scheme == b"http" and not is_secure)
    if not is_ours:
        raise RefusalError("forbidden", "foreign-page")


@lru_cache(maxsize=64)
def _is_address(name: str) -> bool:
    """Or a name that no DNS server has a say in."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name.rpartition(".")[2] == "localhost"
    return True
