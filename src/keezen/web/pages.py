"""The pages that belong to no table, tournament or club, and the health check."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from keezen.service.keys import code_as_stored
from keezen.web.context import TheSite, texts_for
from keezen.web.render import render

router = APIRouter()

_ADDRESSES = {"table": "/t/{}", "record": "/r/{}", "tournament": "/e/{}", "club": "/c/{}"}


@router.get("/healthz", summary="200 when the database answers")
def health(site: TheSite) -> dict[str, str]:
    site.log.find("")
    return {"status": "ok"}


@router.get("/", include_in_schema=False)
async def front(request: Request) -> Response:
    return render(request, "front.html", code="", code_error=None)


@router.get("/guide", include_in_schema=False)
def guide(request: Request) -> Response:
    return render(request, "guide.html", guide=texts_for(request).document("guide"))


@router.get("/join", include_in_schema=False)
@router.get("/j/{code}", include_in_schema=False)
def find_by_code(request: Request, site: TheSite, code: str = "") -> Response:
    heading = site.log.find(code_as_stored(code))
    if heading is None:
        error = texts_for(request)("refused.no-code")
        return render(request, "front.html", 404, code=code[:20], code_error=error)
    return RedirectResponse(_ADDRESSES[heading.kind].format(heading.id), 303)
