"""Which answers are gzipped: pages and their files, and nothing that takes a token.

The length of a compressed answer can betray a secret in it (BREACH). Whatever takes a token is
under `/api` or is no GET. That also spares moves the work.
"""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send


class CompressPages:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=5)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope.get("method") == "GET" and not scope["path"].startswith("/api/")
        await (self._compressing if is_page else self._app)(scope, receive, send)
