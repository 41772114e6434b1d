"""A route for moves, which are nearly all that a full server is asked.

FastAPI works out anew for each request what its endpoint needs, which is a tenth of a move.
"""

from collections.abc import Awaitable, Callable
from typing import get_type_hints

from fastapi import Request, Response
from pydantic import ValidationError
from pydantic_core import to_json

from keezen.web.protection.costs import LimitedRoute
from keezen.web.routing.context import token_in


class QuickRoute(LimitedRoute):
    """For an endpoint that takes the site, the token, its path's values and a `body`.

    A request with any fault in it goes the usual way, and so gets the usual refusal.
    """

    def get_route_handler(self) -> Callable[[Request], Awaitable[Response]]:  # type: ignore[override]
        usual, model = super().get_route_handler(), get_type_hints(self.endpoint)["body"]

        async def quick(request: Request) -> Response:
            if request.headers.get("content-type") != "application/json":
                return await usual(request)
            try:
                body = model.model_validate_json(await request.body())
            except ValidationError:
                return await usual(request)
            site, token = request.app.state.site, token_in(request)
            answer = await self.endpoint(site, token, *request.path_params.values(), body)
            return Response(to_json(answer), media_type="application/json")

        return quick
