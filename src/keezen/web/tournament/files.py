"""What goes in and out as a file: player lists, spreadsheets and whole tournaments."""

import asyncio
from collections import Counter
from typing import Literal

from fastapi import APIRouter, Request, Response

from keezen.i18n.texts import Texts
from keezen.names import folded
from keezen.service.streams import Stream
from keezen.service.tournament import archive
from keezen.service.tournament.copies import file_stem
from keezen.sheets import export
from keezen.sheets.lists import read_list, read_pairs
from keezen.store.log import EventLog
from keezen.tournament.players import already_listed
from keezen.tournament.state import Tournament
from keezen.web.rendering.templates import fragment
from keezen.web.routing.context import TheSite, Token, texts_for
from keezen.web.tournament.links import organiser_path

router = APIRouter(prefix="/page/tournaments", include_in_schema=False)

Download = Literal["xlsx", "standings-csv", "seating-csv", "keezen"]


@router.post("/open")
async def open_file(request: Request, site: TheSite) -> dict[str, str]:
    return {"go": organiser_path(await site.tournaments.open_file(await request.body()))}


@router.post("/{tournament_id}/preview")
async def preview(
    request: Request, site: TheSite, token: Token, tournament_id: str
) -> dict[str, str]:
    tournament = (await site.tournaments.as_organiser(tournament_id, token)).state
    content = await request.body()
    return {
        "dialog": await asyncio.to_thread(list_preview, tournament, content, texts_for(request))
    }


@router.post("/{tournament_id}/download/{what}")
async def download(
    request: Request, site: TheSite, token: Token, tournament_id: str, what: Download
) -> Response:
    stream = await site.tournaments.as_organiser(tournament_id, token)
    ending, content = await asyncio.to_thread(_file, stream, site.log, what, texts_for(request))
    disposition = f'attachment; filename="{file_stem(stream.state)}{ending}"'
    return Response(content, 200, {"Content-Disposition": disposition}, "application/octet-stream")


def list_preview(
    tournament: Tournament, content: bytes, t: Texts, *, for_club: bool = False
) -> str:
    found = (read_pairs if tournament.settings.pairs else read_list)(content)
    readings = []
    for reading in found.readings:
        bearers = Counter(map(folded, reading.names))
        twice = dict.fromkeys(name for name in reading.names if bearers[folded(name)] > 1)
        these, best = Counter(reading.names), Counter(found.readings[0].names)
        known = already_listed(tournament, reading.names)
        readings.append((reading, known, list(twice), list(these - best), list(best - these)))
    return fragment(
        "organiser/preview.html", t, readings=readings, ambiguous=found.ambiguous, for_club=for_club
    )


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
