"""What a club's pages ask for."""

from typing import Annotated, Any, Literal

from fastapi import Request
from pydantic import Field, Strict

from keezen.season.evenings import EveningDescribed
from keezen.season.identity import identities
from keezen.service.club import commands, planning, totals
from keezen.service.club.dates import Rhythm
from keezen.service.club.line_up import line_up
from keezen.service.tournament.commands import Entrant
from keezen.tournament.formats import FormatName
from keezen.web.protection.body_size import LIST_OF_NAMES
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.links import club_path, organiser_path
from keezen.web.rendering.templates import show
from keezen.web.routing.bodies import Answer, Body, Name, Names
from keezen.web.routing.context import TheSite, Token, texts_for

router = limited_router(prefix="/page/clubs", include_in_schema=False)

# A form sends the values of its ticked boxes as text.
Ticked = Annotated[int, Strict(False)]


class Founding(Body):
    club: str
    name: str
    counting: str
    best: int
    minimum: int
    excused: str = ""
    most_excused: int = 0
    format: FormatName = "individual"


class Newcomer(Name):
    """`members` are the two players of a pair."""

    members: list[str] = Field(default_factory=list)

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.name, self.members)


class Renaming(Newcomer):
    member: int


class NewEvening(Name):
    """`guests` has one name on each line."""

    evening: int
    members: list[Ticked] = Field(default_factory=list)
    guests: str = ""
    date: str = ""
    planned: bool = False


class OneSeason(Body):
    season: int


class Planning(OneSeason):
    date: str
    rhythm: Rhythm | Literal[""] = ""
    until: str = ""


class Totals(OneSeason):
    """`boxes` has what was typed, under each member's number with a `#` before it."""

    evening: int = 0
    date: str
    name: str = ""
    boxes: dict[Annotated[str, Field(pattern="^#[0-9]{1,8}$")], str] = Field(default_factory=dict)
    version: int = 0
    namesake: bool = False


class OneMember(Body):
    member: int


class Merging(OneMember):
    into: int


class OneEvening(Body):
    evening: int


class Describing(OneEvening):
    date: str
    name: str = ""


class OnePlayer(OneEvening):
    player: int


class Identifying(OnePlayer):
    """Member 0 is a guest."""

    member: int


class Enrolling(OnePlayer):
    namesake: bool = False


class Deleting(Body):
    evenings: bool = False


@router.post("/new")
@limited("events")
async def found(site: TheSite, body: Founding) -> Answer:
    season = body.model_dump(exclude={"club", "format"})
    stream = await site.clubs.found(commands.founding(body.club, season, body.format))
    return {"go": club_path(stream.id, stream.state.token)}


@router.post("/all")
async def list_all(request: Request, site: TheSite, token: Token) -> list[Answer]:
    """For whoever runs the server."""
    found = await site.clubs.ledger.summaries() if site.is_owner(token) else {}
    return [
        {"id": id_, "name": one["name"], "link": club_path(id_, one["token"])}
        | {"about": texts_for(request)("club.about", **one)}
        for id_, one in found.items()
    ]


@router.post("/{club_id}/delete")
@limited("heavy")
async def delete(site: TheSite, token: Token, club_id: str, body: Deleting) -> None:
    await site.clubs.delete(club_id, token, body.evenings)


@router.post("/{club_id}/add-list")
@limited(token="organising", body=LIST_OF_NAMES)
async def add_list(site: TheSite, token: Token, club_id: str, body: Names) -> None:
    await site.clubs.command(club_id, token, commands.add_list, body.names)


@router.post("/{club_id}/add-one")
@limited(token="organising")
async def add_one(site: TheSite, token: Token, club_id: str, body: Newcomer) -> None:
    await site.clubs.command(club_id, token, commands.add_one, body.entrant, body.namesake)


@router.post("/{club_id}/rename-member")
@limited(token="organising")
async def rename_member(site: TheSite, token: Token, club_id: str, body: Renaming) -> None:
    await site.clubs.command(club_id, token, commands.rename, body.member, body.entrant)


@router.post("/{club_id}/remove-member")
@limited(token="organising")
async def remove_member(site: TheSite, token: Token, club_id: str, body: OneMember) -> None:
    await site.clubs.command_with_history(club_id, token, commands.remove, body.member)


@router.post("/{club_id}/merge")
@limited(token="organising")
async def merge(site: TheSite, token: Token, club_id: str, body: Merging) -> None:
    await site.clubs.command_with_history(club_id, token, commands.merge, body.member, body.into)


@router.post("/{club_id}/open-evening")
@limited("events", token="organising")
async def open_evening(site: TheSite, token: Token, club_id: str, body: NewEvening) -> Answer:
    club = (await site.clubs.as_organiser(club_id, token)).state
    guests = [line for line in body.guests.splitlines() if line.strip()]
    players = line_up(club, body.members, guests, body.namesake)
    opened = await site.clubs.open_evening(
        club_id, token, body.evening, body.name, players, body.date, body.planned
    )
    return {"go": organiser_path(opened.id, opened.state.token), "tournament": opened.id}


@router.post("/{club_id}/plan")
@limited(token="organising")
async def plan(site: TheSite, token: Token, club_id: str, body: Planning) -> None:
    await site.clubs.command_with_history(
        club_id, token, planning.plan, body.season, body.date, body.rhythm or None, body.until
    )


@router.post("/{club_id}/clear-planned")
@limited(token="organising")
async def clear_planned(site: TheSite, token: Token, club_id: str, body: OneSeason) -> None:
    await site.clubs.command(club_id, token, planning.clear, body.season)


@router.post("/{club_id}/set-evening")
@limited(token="organising")
async def describe_evening(site: TheSite, token: Token, club_id: str, body: Describing) -> None:
    await site.clubs.describe_evening(club_id, token, EveningDescribed(**body.model_dump()))


@router.post("/{club_id}/enter-totals")
@limited(token="organising")
async def enter_totals(site: TheSite, token: Token, club_id: str, body: Totals) -> None:
    boxes = {int(key.removeprefix("#")): typed for key, typed in body.boxes.items()}
    typed = totals.TypedTotals(
        body.season, body.evening, body.date, body.name, boxes, body.version, body.namesake
    )
    await site.clubs.command_with_history(club_id, token, totals.enter, typed)


@router.post("/{club_id}/take-back-start")
@limited("heavy")
async def take_back_start(site: TheSite, token: Token, club_id: str, body: OneEvening) -> None:
    await site.clubs.take_back_start(club_id, token, body.evening)


@router.post("/{club_id}/remove-evening")
@limited("heavy")
async def remove_evening(site: TheSite, token: Token, club_id: str, body: OneEvening) -> None:
    await site.clubs.remove_evening(club_id, token, body.evening)


@router.post("/{club_id}/ask-who")
@limited(token="organising")
async def ask_who(
    request: Request, site: TheSite, token: Token, club_id: str, body: OnePlayer
) -> Answer:
    stream = await site.clubs.as_organiser(club_id, token)
    evening = stream.state.evening(body.evening)
    tournament = (await site.clubs.history(stream, [evening])).existing(evening)
    html = show(
        request,
        "club/who.html",
        variant=stream.state.format,
        about=body.model_dump(),
        name=tournament.labels[tournament.player(body.player).number],
        names=stream.state.labels,
        chosen=identities(stream.state, evening, tournament)[body.player].member,
    )
    return {"dialog": html}


@router.post("/{club_id}/identify")
@limited(token="organising")
async def identify(site: TheSite, token: Token, club_id: str, body: Identifying) -> None:
    await site.clubs.command_with_history(
        club_id, token, commands.identify, body.evening, body.player, body.member or None
    )


@router.post("/{club_id}/enrol")
@limited(token="organising")
async def enrol(site: TheSite, token: Token, club_id: str, body: Enrolling) -> None:
    await site.clubs.command_with_history(
        club_id, token, commands.enrol, body.evening, body.player, body.namesake
    )


@router.post("/{club_id}/{kind}")
@limited(token="organising")
async def change(
    site: TheSite, token: Token, club_id: str, kind: str, body: dict[str, Any]
) -> None:
    await site.clubs.command(club_id, token, commands.change, kind, body)
