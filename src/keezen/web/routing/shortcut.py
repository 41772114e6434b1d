"""A way round FastAPI for moves, which are nearly all that a full server is asked.

Its routing and its dependencies would be a fifth of the work of a move.
"""

from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.types import ASGIApp, Receive, Scope, Send

from keezen.web.protection.body_size import SMALL, read_within
from keezen.web.rendering.refusals import REFUSED, refuse
from keezen.web.routing.context import token_in

_JSON = (b"content-type", b"application/json")


class Shortcut:
    """For POST routes without limits that take the site, the token, their path's value and a body.

    A request that is not well formed goes the usual way, and so gets the usual refusal.
    """

    def __init__(self, app: ASGIApp, router: APIRouter) -> None:
        self._app = app
        routes: list[Any] = list(router.routes)
        self._routes = [(route, get_type_hints(route.endpoint)["body"]) for route in routes]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST" and _JSON in scope["headers"]:
            for route, model in self._routes:
                if path := route.path_regex.fullmatch(scope["path"]):
                    scope["route"], request = route, Request(scope)
                    body, receive = await read_within(request, receive, SMALL)
                    try:
                        arguments = path[1], model.model_validate_json(body)
                    except ValidationError:
                        break
                    return await (await _answer(request, *arguments))(scope, receive, send)
        return await self._app(scope, receive, send)


async def _answer(request: Request, *arguments: object) -> Response:
    endpoint, site = request.scope["route"].endpoint, request.app.state.site
    try:
        answer = await endpoint(site, token_in(request), *arguments)
    except REFUSED as error:
        return await refuse(request, error)
    return Response(to_json(answer), media_type="application/json")
