"""The page "This computer". Anybody gets its frame, and only the owner what is in it."""

from fastapi import Request, Response

from keezen.web.computer.view import ComputerView
from keezen.web.protection.costs import limited_router
from keezen.web.rendering.templates import render, show
from keezen.web.routing.bodies import Answer
from keezen.web.routing.context import TheSite, Token

router = limited_router(include_in_schema=False)


@router.get("/computer")
async def frame(request: Request) -> Response:
    return render(request, "computer/frame.html")


@router.post("/page/computer/view")
def view(request: Request, site: TheSite, token: Token) -> Answer:
    if not site.is_owner(token):
        return {"html": show(request, "computer/locked.html", is_old=token is not None)}
    return {"html": show(request, "computer/page.html", ComputerView(site, request.app.version))}


@router.post("/page/computer/wifi-code")
async def wifi_code(request: Request, site: TheSite, token: Token) -> Answer:
    """Not for an organiser: anybody can become one, by making a tournament."""
    wifi = site.computer.preferences.wifi if site.is_owner(token) else None
    return {"html": show(request, "computer/wifi_code.html", wifi=wifi) if wifi else ""}
