"""The web manifest, from which a phone takes the name and icon for its home screen."""

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from keezen.web.protection.costs import limited_router
from keezen.web.routing.context import texts_for

router = limited_router(include_in_schema=False)

_PAGE_COLOUR = "#f3eee4"
_ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    t = texts_for(request)
    icons = [
        {"src": f"/static/img/{name}.png", "sizes": f"{side}x{side}", "purpose": purpose}
        | {"type": "image/png"}
        for name, side, purpose in _ICONS
    ]
    content = {
        "id": "/",
        "name": "Keezen",
        "short_name": "Keezen",
        "description": t("front.lead"),
        "lang": t.language,
        "start_url": "/",
        "scope": "/",
        # With "standalone", an iPhone gives the icon a storage of its own, without Safari's seats.
        "display": "minimal-ui",
        "background_color": _PAGE_COLOUR,
        "theme_color": _PAGE_COLOUR,
        "icons": icons,
    }
    return JSONResponse(content, media_type="application/manifest+json")
