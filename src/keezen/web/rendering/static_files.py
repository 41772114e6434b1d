"""Scripts, styles and pictures. Their address changes with them, so a phone fetches each once.

A browser asks for six files at a time, and each turn costs a round trip. A page therefore gets its
style sheets as one file and its scripts as another, from `joined/a+b.css` and `joined/a+b.js`.
"""

import hashlib
import mimetypes
import re
from functools import cache, lru_cache
from pathlib import Path

from jinja2.ext import Extension
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from keezen.web.rendering import modules

_FOLDER = Path(__file__).parents[1] / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_TAGS = {
    "css": '<link rel="stylesheet" href="/static/{edition}/{path}.css">',
    "js": '<script type="module" src="/static/{edition}/{path}.js"></script>',
}


@cache
def _edition() -> str:
    files = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    # A joined file also changes with the way in which it is joined.
    files += [Path(__file__), Path(modules.__file__)]
    return "@" + hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


@cache
def _sources(kind: str) -> dict[str, str]:
    folder = _FOLDER / kind
    files = folder.rglob(f"*.{kind}")
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in files}


def inline_css(*names: str) -> Markup:
    """For a page that is saved as one file."""
    return Markup("".join(_sources("css")[f"{name}.css"] for name in names))


def join_tags(page: str) -> str:
    """One tag for all its style sheets and one for all its scripts, each in the first's place."""
    for kind, tag in _TAGS.items():
        start, end = tag.format(edition=_edition(), path=f"{kind}/*").split("*")
        before, *rest = re.split(f"{re.escape(start)}([\\w/-]+){re.escape(end)}", page)
        if rest:
            names = "+".join(dict.fromkeys(rest[::2]))
            joined = tag.format(edition=_edition(), path=f"joined/{names}")
            page = "".join((before, joined, *rest[1::2]))
    return page


@lru_cache(maxsize=64)
def _joined(address: str) -> bytes:
    """The address says what is in it, so any server can answer for a page that another drew."""
    names, _, kind = address.rpartition(".")
    files = [f"{name}.{kind}" for name in dict.fromkeys(names.split("+"))]
    if kind not in _TAGS or not _sources(kind).keys() >= set(files):
        raise HTTPException(404)
    read = _sources(kind).__getitem__
    text = modules.join_modules(files, read) if kind == "js" else "".join(map(read, files))
    return text.encode()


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
        name = Path(*rest) if edition.startswith("@") else Path(path)
        if name.is_relative_to("joined") and scope["method"] in ("GET", "HEAD"):
            content = _joined(name.relative_to("joined").as_posix())
            response = Response(content, media_type=_TYPES[name.suffix])
        else:
            response = await super().get_response(str(name), scope)
        if edition == _edition():
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response
