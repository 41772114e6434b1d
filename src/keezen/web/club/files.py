"""What goes in and out of a club as a file: lists of members, and the season table."""

import asyncio
from typing import Literal

from fastapi import Request, Response

from keezen.season.table import season_table
from keezen.service.list_preview import Listing
from keezen.service.tournament.copies import file_stem
from keezen.sheets import export
from keezen.sheets.season import season_rows
from keezen.tournament.formats import FORMATS
from keezen.web.protection.costs import limited, limited_router
from keezen.web.routing.bodies import Answer, attachment
from keezen.web.routing.context import TheSite, Token, texts_for
from keezen.web.tournament.list_preview import Corrected, preview_dialog, reads_a_list

router = limited_router(prefix="/page/clubs/{club_id}", include_in_schema=False)

Ending = Literal["xlsx", "csv"]


@router.post("/preview")
@reads_a_list
async def preview(
    request: Request, site: TheSite, token: Token, club_id: str, asked: Corrected
) -> Answer:
    club = (await site.clubs.as_organiser(club_id, token)).state
    listing = Listing(pairs=FORMATS[club.format].members > 1, has_details=False)
    return await preview_dialog(request, club.members.values(), listing, asked)


@router.post("/download/{number}/{ending}")
@limited("heavy")
async def download(
    request: Request, site: TheSite, token: Token, club_id: str, number: int, ending: Ending
) -> Response:
    """Without a token, the table as the public sees it."""
    clubs = site.clubs
    stream = await (clubs.as_organiser(club_id, token) if token else clubs.ledger.read(club_id))
    club, season = stream.state, stream.state.season(number)
    t = texts_for(request, club.format)
    history = await clubs.history(stream, club.evenings_in(number))

    def file() -> bytes:
        rows = season_rows(club, season_table(club, season, history.results(season, not token)), t)
        return (
            export.as_csv(rows)
            if ending == "csv"
            else export.as_workbook({t("season.table"): rows})
        )

    name = f"{file_stem(f'{season.name} {club.name}')}.{ending}"
    return attachment(name, await asyncio.to_thread(file))
