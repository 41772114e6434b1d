"""The rules page, with an example of each rule from the engine."""

from fastapi import APIRouter, Request, Response

from keezen.web.render import render

router = APIRouter(include_in_schema=False)


@router.get("/rules")
async def rules(request: Request) -> Response:
    return render(request, "rules.html")
