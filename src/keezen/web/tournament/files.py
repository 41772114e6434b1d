"""What goes in and out as a file: player lists, spreadsheets and whole tournaments."""

import asyncio
from typing import Literal

from fastapi import Request, Response

from keezen.i18n.texts import Texts
from keezen.service.list_preview import Listing
from keezen.service.streams import Stream
from keezen.service.tournament import archive
from keezen.service.tournament.copies import file_stem
from keezen.service.tournament.views.afterwards import FinalStandings
from keezen.sheets import export
from keezen.store.log import EventLog
from keezen.tournament.state import Tournament
from keezen.web.protection.body_size import FILE
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.links import organiser_path
from keezen.web.rendering.static_files import inline_css
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer, attachment
from keezen.web.routing.context import TheSite, Token, texts_for
from keezen.web.tournament.list_preview import Corrected, preview_dialog, reads_a_list

router = limited_router(prefix="/page/tournaments", include_in_schema=False)

Download = Literal["xlsx", "standings-csv", "seating-csv", "keezen", "html"]


@router.post("/open")
@limited("events", "heavy", body=FILE)
async def open_file(request: Request, site: TheSite) -> Answer:
    stream = await site.tournaments.open_file(await request.body())
    return {"go": organiser_path(stream.id, stream.state.token)}


@router.post("/{tournament_id}/preview")
@reads_a_list
async def preview(
    request: Request, site: TheSite, token: Token, tournament_id: str, asked: Corrected
) -> Answer:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    listing = Listing(pairs=tournament.format.members > 1, has_details=True)
    return await preview_dialog(request, tournament.players.values(), listing, asked)


@router.post("/{tournament_id}/download/{what}")
@limited("heavy")
async def download(
    request: Request, site: TheSite, token: Token, tournament_id: str, what: Download
) -> Response:
    stream = await site.tournaments.as_organiser(tournament_id, token)
    t = texts_for(request, stream.state.settings.format)
    if what == "html":
        ending, content = ".html", await asyncio.to_thread(_web_page, request, stream)
    else:
        ending, content = await asyncio.to_thread(_file, stream, site.log, what, t)
    return attachment(file_stem(stream.state.settings.name) + ending, content)


def _web_page(request: Request, stream: Stream[Tournament]) -> bytes:
    view, css = FinalStandings(stream), inline_css("base", "controls", "tournament", "prizes")
    return show(request, "paper/web_page.html", view, view.format, stylesheets=css).encode()


def _file(stream: Stream[Tournament], log: EventLog, what: Download, t: Texts) -> tuple[str, bytes]:
    if what == "keezen":
        return archive.SUFFIX, archive.write(log.read(stream.id))
    sheets = {
        "standings": export.standings_rows(stream.state, t),
        "seating": export.seating_rows(stream.state, t),
    }
    if what == "xlsx":
        return ".xlsx", export.as_workbook({t(f"evening.{key}"): sheets[key] for key in sheets})
    key = what.removesuffix("-csv")
    return f"-{t(f'evening.{key}').lower()}.csv", export.as_csv(sheets[key])
