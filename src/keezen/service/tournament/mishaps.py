"""The organiser's commands for an evening that does not go by the book."""

from collections.abc import Mapping, Sequence
from typing import Any

from keezen.service.tournament import access
from keezen.service.tournament.commands import Entrant, Events, add_one
from keezen.tournament.events import TournamentEvent
from keezen.tournament.players import AttendanceChanged, KeptApart, Renamed, TableFixed
from keezen.tournament.publishing import Published
from keezen.tournament.state import Tournament
from keezen.tournament.substitutes import Substituted
from keezen.tournament.timing import ClockStarted


def start_without_names(tournament: Tournament, token: str | None, version: int) -> Events:
    access.require_organiser(tournament, token)
    return [Published(version, names_later=True), ClockStarted(tournament.next_round)]


def substitute(
    tournament: Tournament,
    token: str | None,
    change: Substituted,
    newcomer: str = "",
    namesake: bool = False,
    leaves: bool = False,
) -> Events:
    """A `newcomer` is put on the list first, and is the substitute."""
    access.require_organiser(tournament, token)
    events: list[TournamentEvent] = [change]
    if newcomer.strip():
        stepping_in = Substituted(change.number, change.out, tournament.last_number + 1)
        events = [*add_one(tournament, token, Entrant(newcomer), namesake), stepping_in]
    if leaves and tournament.player(change.out).attendance != "left":
        events.append(AttendanceChanged(change.out, "left"))
    return events


def change_player(
    tournament: Tournament, token: str | None, number: int, changes: Mapping[str, Any]
) -> Events:
    """Takes any of `name`, `present`, `table` and `apart_from`."""
    access.require_organiser(tournament, token)
    player, events = tournament.player(number), list[TournamentEvent]()
    if changes.get("name", player.name) != player.name:
        events.append(Renamed(number, changes["name"]))
    if "present" in changes:
        events.append(AttendanceChanged(number, "present" if changes["present"] else "left"))
    if changes.get("table", player.table) != player.table:
        events.append(TableFixed(number, changes["table"]))
    if set(changes.get("apart_from", player.apart_from)) != player.apart_from:
        events.append(KeptApart(number, tuple(dict.fromkeys(changes["apart_from"]))))
    return events


def set_wishes(
    tournament: Tournament, token: str | None, number: int, table: int | None, apart: Sequence[int]
) -> Events:
    """`apart` is everybody from whom this player is kept, on whichever list that stands."""
    listing = {n: one for n, one in tournament.players.items() if number in one.apart_from}
    own = [other for other in apart if other not in listing]
    events = [*change_player(tournament, token, number, {"table": table, "apart_from": own})]
    for other in sorted(listing.keys() - set(apart)):
        still = (listing[other].apart_from & tournament.players.keys()) - {number}
        events.append(KeptApart(other, tuple(sorted(still))))
    return events
