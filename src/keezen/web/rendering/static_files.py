"""Scripts, styles and pictures. Their address changes with them, so a phone fetches each once."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from jinja2.ext import Extension
from markupsafe import Markup
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_FOLDER = Path(__file__).parents[1] / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


@cache
def _edition() -> str:
    files = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    return "@" + hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


def inline_css(*names: str) -> Markup:
    """For a page that is saved as one file."""
    files = (_FOLDER / "css" / f"{name}.css" for name in names)
    return Markup("".join(file.read_text(encoding="utf-8") for file in files))


class NameTheEdition(Extension):
    """A template writes `/static/…`. Modules import each other by relative paths, and follow."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return source.replace('"/static/', f'"/static/{_edition()}/')


class Editions(StaticFiles):
    """A page of another release gets today's files, but may not keep them."""

    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        edition, *rest = Path(path).parts or ("",)
        name = str(Path(*rest)) if edition.startswith("@") else path
        response = await super().get_response(name, scope)
        if edition == _edition():
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response
