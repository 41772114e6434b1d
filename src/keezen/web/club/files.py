"""What goes in and out of a club as a file: lists of members, and the season table."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response

from keezen.i18n.texts import Texts
from keezen.season.state import Season
from keezen.season.table import season_table
from keezen.service.club.book import Book
from keezen.service.tournament.copies import file_stem
from keezen.sheets import export
from keezen.sheets.season import season_rows
from keezen.tournament.state import Settings, Tournament
from keezen.web.routing.context import TheSite, Token, texts_for
from keezen.web.tournament.files import list_preview

router = APIRouter(prefix="/page/clubs/{club_id}", include_in_schema=False)

Ending = Literal["xlsx", "csv"]


@router.post("/preview")
async def preview(request: Request, site: TheSite, token: Token, club_id: str) -> dict[str, str]:
    roster = (await site.clubs.as_organiser(club_id, token)).state.roster
    return {
        "dialog": await asyncio.to_thread(
            list_preview, roster, await request.body(), texts_for(request), for_club=True
        )
    }


@router.post("/download/{number}/{ending}")
async def download(
    request: Request, site: TheSite, token: Token, club_id: str, number: int, ending: Ending
) -> Response:
    """Without a token, the table as the public sees it."""
    clubs = site.clubs
    stream = await (clubs.as_organiser(club_id, token) if token else clubs.ledger.read(club_id))
    season = stream.state.season(number)
    book = await clubs.book(stream, stream.state.evenings_in(number))
    content = await asyncio.to_thread(_file, book, season, not token, ending, texts_for(request))
    stem = file_stem(Tournament(Settings(name=f"{season.name} {book.club.name}")))
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{ending}"'}
    return Response(content, 200, headers, "application/octet-stream")


def _file(book: Book, season: Season, public: bool, ending: Ending, t: Texts) -> bytes:
    table = season_table(book.club, season, book.outcomes(season, public))
    rows = season_rows(book.club, table, t)
    return export.as_csv(rows) if ending == "csv" else export.as_workbook({t("season.table"): rows})
