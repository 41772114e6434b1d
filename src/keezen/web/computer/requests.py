"""What the page "This computer" asks for. All of it is for the owner alone."""

import asyncio
import logging
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import click
from fastapi import Depends, Request, Response
from fastapi.responses import FileResponse
from starlette.types import Receive, Scope, Send

from keezen.refusal import RefusalError
from keezen.service.tournament.access import turned_away
from keezen.store import backups
from keezen.store.errors import DatabaseUnusableError, StoreError
from keezen.web.computer.backup_upload import BackupUpload, Contents, tournament_names
from keezen.web.computer.preferences import Wifi
from keezen.web.computer.this_computer import LetPhonesIn, Restore, Stop
from keezen.web.computer.view import round_runs
from keezen.web.protection.costs import StreamingRoute, limited, limited_router
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer, Body
from keezen.web.routing.context import Site, TheSite, Token

_logger = logging.getLogger(__name__)


async def _require_owner(site: TheSite, token: Token) -> None:
    if not site.is_owner(token):
        raise turned_away(token)


router = limited_router(
    prefix="/page/computer", dependencies=[Depends(_require_owner)], include_in_schema=False
)


class Wanted(Body):
    wanted: bool


class Chosen(Body):
    ip: str


class WifiFields(Body):
    name: str
    password: str


class Named(Body):
    name: str


class Ticket(Body):
    ticket: str


@router.post("/phones")
async def let_phones_in(site: TheSite, body: Wanted) -> None:
    if site.computer.set_by:
        raise RefusalError("illegal", "phones-set-by-flag")
    if body.wanted != site.computer.lets_phones_in:
        site.computer.give(LetPhonesIn(body.wanted))


@router.post("/address")
async def choose_address(site: TheSite, body: Chosen) -> None:
    site.computer.choose_address(body.ip)


@router.post("/wifi")
async def set_wifi(site: TheSite, body: WifiFields) -> None:
    wifi = Wifi.model_construct(name=body.name, password=body.password)
    wifi.check()
    site.computer.prefer(wifi=wifi)


@router.post("/forget-wifi")
async def forget_wifi(site: TheSite) -> None:
    site.computer.prefer(wifi=None)


@router.post("/open-tables")
async def switch_open_tables(site: TheSite, body: Wanted) -> None:
    if site.computer.open_tables_forbidden:
        raise RefusalError("illegal", "open-tables-set-by-flag")
    site.computer.prefer(open_tables=body.wanted)
    if not body.wanted:
        await site.open_tables.close_all()


class _PassingFile(FileResponse):
    """Its folder is removed afterwards, also if the browser hangs up."""

    folder: tempfile.TemporaryDirectory[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self.folder:
            await super().__call__(scope, receive, send)


@router.post("/backup")
@limited("heavy")
def back_up(site: TheSite) -> Response:
    site.computer.news.pop("restored", None)
    try:
        folder = tempfile.TemporaryDirectory(prefix="keezen-", ignore_cleanup_errors=True)
        file = Path(folder.name, time.strftime("keezen-backup-%Y-%m-%d-%H%M.sqlite"))
        backups.back_up(site.log.database, file, lambda _done, _total: None)
    except (OSError, DatabaseUnusableError) as error:
        detail = getattr(error, "detail", None) or getattr(error, "strerror", "")
        raise RefusalError("unavailable", "backup-not-made", detail=detail) from None
    _logger.info("Made a backup")
    response = _PassingFile(file, filename=file.name, media_type="application/octet-stream")
    response.folder = folder
    return response


async def upload_backup(request: Request, site: TheSite) -> Answer:
    """A backup may be larger than any other body, so it is read after the token is checked."""
    site.computer.news.pop("restored", None)
    return await _question(request, site, *await _upload_of(site).receive(aiter(request.stream())))


router.add_api_route(
    "/upload", upload_backup, methods=["POST"], route_class_override=StreamingRoute
)


@router.post("/take-replaced")
@limited("heavy")
async def take_replaced(request: Request, site: TheSite, body: Named) -> Answer:
    upload = _upload_of(site)
    for file in await asyncio.to_thread(backups.replaced_files, site.log.path):
        if file.name == body.name:
            return await _question(request, site, *await upload.take(file))
    raise RefusalError("stale", "backup-gone")


@router.post("/restore")
async def restore(site: TheSite, body: Ticket) -> None:
    upload = _upload_of(site)
    if body.ticket != upload.ticket:
        raise RefusalError("stale", "backup-gone")
    site.computer.give(Restore(upload.file))
    upload.is_confirmed = True


@router.post("/discard")
async def discard(site: TheSite, body: Ticket) -> None:
    if body.ticket == (upload := _upload_of(site)).ticket:
        upload.discard()


@router.post("/open-folder")
def open_folder(site: TheSite) -> None:
    """Windows and macOS hide the data folder from whoever goes looking for it."""
    folder = site.computer.data_folder
    if site.computer.set_by or not (folder and folder.is_dir()) or click.launch(str(folder)):
        raise RefusalError("illegal", "folder-not-opened")


@router.post("/stop")
async def stop(site: TheSite) -> None:
    site.computer.give(Stop())


def _upload_of(site: Site) -> BackupUpload:
    if site.upload is None:
        raise RefusalError("illegal", "restore-postgres")
    if site.computer.order:
        raise RefusalError("stale", "computer-busy")
    return site.upload


async def _question(request: Request, site: Site, ticket: str, contents: Contents) -> Answer:
    lost: list[str] = []
    # A database that fails is the very reason to restore one.
    with suppress(StoreError):
        present = await tournament_names(site.tournaments)
        lost = [name for id_, name in present.items() if id_ not in contents.tournaments]
    facts = {"lost": lost, "round_runs": await asyncio.to_thread(round_runs, site)}
    dialog = show(request, "computer/restore.html", None, "", contents=contents, **facts)
    return {"ticket": ticket, "dialog": dialog}
