"""The dialog in which a list is corrected, for a tournament's page and for a club's."""

import asyncio
from collections.abc import Collection
from typing import Annotated

from fastapi import Depends, Query, Request

from keezen.service.list_preview import Corrections, Listing, Preview
from keezen.sheets.lists.layout import Role
from keezen.tournament.players import Listed
from keezen.web.protection.body_size import FILE
from keezen.web.protection.costs import limited
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer

_ONE_ROLE = rf"\d{{1,5}}:({'|'.join(Role)}),"

# In a lane of its own, so that a large file holds up nobody's draw.
reads_a_list = limited("heavy", body=FILE, lane="lists")


async def _corrections(
    choice: Annotated[int, Query(ge=0)] = 0,
    roles: Annotated[str, Query(pattern=f"^({_ONE_ROLE})*$", max_length=1000)] = "",
) -> Corrections:
    """The body is the file, so these come in the address: `roles=0:name,3:paid,`."""
    changes = (one.split(":") for one in roles.split(",")[:-1])
    return Corrections(choice, {int(column): Role(role) for column, role in changes})


Corrected = Annotated[Corrections, Depends(_corrections)]


async def preview_dialog(
    request: Request, people: Collection[Listed], listing: Listing, asked: Corrections
) -> Answer:
    view = await asyncio.to_thread(Preview, await request.body(), people, listing, asked)
    variant = "pairs" if listing.pairs else "" if listing.has_details else "members"
    html = await asyncio.to_thread(show, request, "organiser/preview.html", view, variant)
    return {"dialog": html}
