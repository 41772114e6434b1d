"""What a club's organiser asks for, as events."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from keezen.refusal import RefusalError
from keezen.season.evenings import Identified
from keezen.season.events import ClubEvent
from keezen.season.identity import players_of, require_one_person
from keezen.season.limits import HIGHEST_TOTAL
from keezen.season.members import MemberRemoved, MemberRenamed, MembersAdded, Merged
from keezen.season.pair_names import called_after, players_in
from keezen.season.settings import ClubNamed, FormatChosen, SeasonOpened
from keezen.season.state import Club
from keezen.service import codec
from keezen.service.club.history import ClubHistory
from keezen.service.club.points import points_in
from keezen.service.tournament.commands import Entrant
from keezen.tournament.formats import FORMATS, FormatName
from keezen.tournament.players import already_listed, checked_members, checked_names
from keezen.tournament.state import NO_MEMBERS

Events: TypeAlias = Sequence[ClubEvent]

_PASSED_ON = frozenset(
    {"name-club", "set-format", "open-season", "set-season", "remove-season"}
    | {"set-active", "unmerge", "count-evening", "move-evening", "excuse"}
)


def founding(name: str, season: dict[str, Any], format: FormatName = "individual") -> Events:
    first = codec.parse(SeasonOpened, _with_points(season) | {"season": 1})
    return [ClubNamed(name), FormatChosen(format), first]


def change(club: Club, kind: str, data: dict[str, Any]) -> Events:
    if kind not in _PASSED_ON:
        raise RefusalError("not-found", "no-page")
    return [codec.parse(ClubEvent.kinds[kind], _with_points(data))]


def add_list(club: Club, lines: Sequence[str]) -> Events:
    """A pair comes as its name and its two players, with tabs between."""
    cells = [line.split("\t", len(FORMATS[club.format].members_listed)) for line in lines]
    names = checked_names([name for name, *_ in cells])
    listed = already_listed(club.members.values(), names)
    new = [row for row, known in zip(cells, listed, strict=True) if not known]
    return _adding(club, [_named(Entrant(name, players)) for name, *players in new])


def add_one(club: Club, typed: Entrant, namesake: bool) -> Events:
    new = _named(typed)
    same_players = club.format == "pairs" and club.bearers(called_after(new.members))
    if not namesake and (same_players or already_listed(club.members.values(), [new.name])[0]):
        raise RefusalError("namesake", "namesake", name=new.name)
    return _adding(club, [new])


def rename(club: Club, member: int, typed: Entrant) -> Events:
    name, players = _named(typed)
    return [MemberRenamed(member, name, tuple(players) if club.format == "pairs" else None)]


def remove(history: ClubHistory, member: int) -> Events:
    name = history.club.person(member).name
    if any(member in history.club.people(evening.totals) for evening in history.club.evenings):
        raise RefusalError("too-late", "member-has-played", name=name)
    for evening, tournament in history.held():
        if players_of(history.club, evening, tournament, member) & tournament.have_played:
            raise RefusalError("too-late", "member-has-played", name=name)
    return [MemberRemoved(member)]


def merge(history: ClubHistory, member: int, into: int) -> Events:
    club = history.club
    for evening in club.evenings:
        if member != into and {member, into} <= club.people(evening.totals):
            one, other = club.labels[member], club.labels[into]
            position = history.evenings_in(evening.season).index(evening) + 1
            where = {"number": position, "season": club.season(evening.season).name}
            raise RefusalError("illegal", "two-totals", one=one, other=other, **where)
    for evening, tournament in history.held():
        these, those = (players_of(club, evening, tournament, n) for n in (member, into))
        require_one_person(tournament, these, those)
    return [Merged(member, into)]


def identify(history: ClubHistory, number: int, player: int, member: int | None) -> Events:
    club, evening = history.club, history.club.evening(number)
    tournament = history.existing(evening)
    name = tournament.player(player).name
    if member is not None:
        require_one_person(tournament, {player}, players_of(club, evening, tournament, member))
    return [Identified(number, player, member, name)]


def enrol(history: ClubHistory, number: int, player: int, namesake: bool) -> Events:
    """A guest becomes a member."""
    club = history.club
    guest = history.existing(club.evening(number)).player(player)
    added = add_one(club, Entrant(guest.name, guest.members), namesake)
    return [*added, Identified(number, player, club.last_number + 1, guest.name)]


def _with_points(season: dict[str, Any]) -> dict[str, Any]:
    """A form sends the points for an excuse as they were typed."""
    if not isinstance(typed := season.get("excused"), str):
        return season
    if (points := points_in(typed.strip() or "0")) is None:
        raise RefusalError("malformed", "excused-points", limit=HIGHEST_TOTAL)
    return season | {"excused": points}


def _named(typed: Entrant) -> Entrant:
    """A pair without a name of its own is called after its players, and the other way round."""
    players = checked_members(typed.members or NO_MEMBERS)
    [name] = checked_names([typed.name.strip() or called_after(players)])
    return Entrant(name, typed.members if players else players_in(name))


def _adding(club: Club, new: Sequence[Entrant]) -> Events:
    players = tuple(tuple(one.members) for one in new) if club.format == "pairs" else None
    return [MembersAdded(tuple(one.name for one in new), players)] if new else []
