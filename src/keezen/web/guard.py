"""What holds for every request: a bounded body, and headers that keep pages to themselves."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keezen.refusal import RefusalError
from keezen.rules.record import LARGEST_RECORD
from keezen.tournament.limits import LARGEST_FILE
from keezen.web.refusals import refuse

LARGEST_BODY = 64 * 1024
_TAKES_A_RECORD = "/page/replays/open"
_TAKES_A_FILE = re.compile(r"/api/tournaments|/page/(tournaments/open|\w+/\w+/(preview|add-list))")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        unread: list[Message] = []
        size = 0
        limit = _limit_for(scope["path"])
        while not unread or unread[-1].get("more_body"):
            unread.append(await receive())
            size += len(unread[-1].get("body", b""))
            if size > limit:
                in_words = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
                error = RefusalError("too-large", "too-large", limit=in_words)
                response = await refuse(Request(scope), error)
                await response(scope, receive, send_with_headers)
                return

        async def receive_again() -> Message:
            return unread.pop(0) if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)


def _limit_for(path: str) -> int:
    if path == _TAKES_A_RECORD:
        return LARGEST_RECORD
    return LARGEST_FILE if _TAKES_A_FILE.fullmatch(path) else LARGEST_BODY
