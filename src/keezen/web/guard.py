"""What holds for every request: a bounded body, and headers that keep pages to themselves."""

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keezen.service.refusal import RefusalError
from keezen.web.refusals import refuse

LARGEST_BODY = 64 * 1024

_HEADERS = {
    "Cache-Control": "no-cache",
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
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        unread: list[Message] = []
        size = 0
        while not unread or unread[-1].get("more_body"):
            unread.append(await receive())
            size += len(unread[-1].get("body", b""))
            if size > LARGEST_BODY:
                error = RefusalError("too-large", "too-large", limit=LARGEST_BODY // 1024)
                response = await refuse(Request(scope), error)
                await response(scope, receive, send_with_headers)
                return

        async def receive_again() -> Message:
            return unread.pop(0) if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)
