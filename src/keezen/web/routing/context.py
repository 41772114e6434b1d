"""What a route needs from the request around it: services, token, language and address."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from keezen.i18n.texts import DEFAULT_LANGUAGE, LANGUAGES, Texts, preferred_language, texts_in
from keezen.service.club.clubs import Clubs
from keezen.service.keys import key_of
from keezen.service.profile.profiles import Profiles
from keezen.service.replay.replays import Replays
from keezen.service.replay.reviews import Reviews
from keezen.service.table.open_tables import OpenTables
from keezen.service.table.tables import Tables
from keezen.service.tournament.tournaments import Tournaments
from keezen.service.views import Asked
from keezen.store.log import EventLog
from keezen.web.computer.addresses import is_loopback as is_loopback
from keezen.web.computer.backup_upload import BackupUpload
from keezen.web.computer.this_computer import ThisComputer

LANGUAGE_COOKIE = "keezen-language"


@dataclass(frozen=True)
class Site:
    """`owner_token` is given to the browser that the server opens.

    Coming from loopback proves nothing: behind a proxy, everyone does.
    """

    log: EventLog
    tables: Tables
    tournaments: Tournaments
    clubs: Clubs
    replays: Replays
    reviews: Reviews
    profiles: Profiles
    computer: ThisComputer
    upload: BackupUpload | None
    owner_token: str

    @cached_property
    def open_tables(self) -> OpenTables:
        return OpenTables(self.tables.ledger, lambda: self.computer.lists_tables)

    def is_owner(self, token: str | None) -> bool:
        return token is not None and key_of(token) == key_of(self.owner_token)


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def token_in(request: HTTPConnection) -> str | None:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return token if token and scheme.lower() == "bearer" else None


class _Bearer(HTTPBearer):
    """Gives the token itself, and tells the API's description that there is one."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return token_in(request)


TheSite = Annotated[Site, Depends(_site)]
Token = Annotated[str | None, Depends(_Bearer(scheme_name="HTTPBearer", auto_error=False))]


def asked_by(connection: HTTPConnection) -> Asked:
    query, usual = connection.query_params, Asked()._asdict()
    asked: dict[str, Any] = {name: query[name] for name in usual if name in query}
    for name in asked.keys() - {"view", "print"}:
        asked[name] = int(asked[name]) if re.fullmatch("[0-9]{1,8}", asked[name]) else 0
    return Asked(**asked)


def texts_for(connection: HTTPConnection, variant: str = "") -> Texts:
    wishes = (
        connection.query_params.get("lang"),
        connection.cookies.get(LANGUAGE_COOKIE),
        preferred_language(connection.headers.get("accept-language", "")),
        "en" if connection.url.path.startswith("/api/") else DEFAULT_LANGUAGE,
    )
    return texts_in(next(wish for wish in wishes if wish in LANGUAGES), variant)


def shared_origin(request: HTTPConnection) -> str:
    """The start of a link that is meant for somebody else's device."""
    own = re.sub("^ws", "http", str(request.base_url).rstrip("/"))
    site: Site = request.app.state.site
    return (site.computer.lan_origin or own) if is_loopback(request.url.hostname) else own


def only_this_computer(request: HTTPConnection) -> bool:
    return is_loopback(request.url.hostname) and not request.app.state.site.computer.lan_origin
