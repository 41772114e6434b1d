"""The organiser's commands for an evening that does not go by the book."""

from collections.abc import Mapping, Sequence
from typing import Any

from keezen.names import folded
from keezen.service.tournament import access, commands
from keezen.service.tournament.commands import Entrant, Events, add_one
from keezen.tournament.dropping import TableDropped
from keezen.tournament.evening import BreakCalled
from keezen.tournament.events import TournamentEvent
from keezen.tournament.players import (
    AttendanceChanged,
    KeptApart,
    PlayerRemoved,
    Renamed,
    TableFixed,
)
from keezen.tournament.publishing import Published
from keezen.tournament.state import Status, Tournament
from keezen.tournament.substitutes import Substituted, SubstitutionUndone, undoable
from keezen.tournament.timing import ClockPaused, ClockStarted


def change(tournament: Tournament, token: str | None, kind: str, data: dict[str, Any]) -> Events:
    """One event, together with what the organiser means by it."""
    [event] = commands.change(tournament, token, kind, data)
    match event:
        case BreakCalled(minutes=minutes) if minutes and break_stops_the_clock(tournament):
            return [ClockPaused(len(tournament.rounds)), event]
        case TableDropped(number=number, table=table):
            round_ = tournament.round(number)
            concerned = round_.unplaced.union(round_.in_use.get(table, ())) - round_.gone
            left = sorted(concerned & tournament.have_left)
            return [*(Substituted(number, player, None) for player in left), event]
        case SubstitutionUndone():
            return [event, *_unlisting(tournament, event)]
    return [event]


def break_stops_the_clock(tournament: Tournament) -> bool:
    round_ = tournament.current
    return bool(round_ and round_.phase == "running" and round_.missing)


def _unlisting(tournament: Tournament, undoing: SubstitutionUndone) -> Events:
    """A name that was typed for a substitution goes with it, unless it has other points."""
    made = undoable(tournament.round(undoing.number)).get(undoing.out)
    if not (made and made.into and made.is_new):
        return []
    adjusted = {one.player for one in tournament.adjustments.values()}
    has_points = made.into in undoing.apply(tournament, 0).have_played | adjusted
    return [] if has_points else [PlayerRemoved(made.into)]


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
    """A `newcomer` is the substitute: whoever has that name and no seat, or else a new player.

    To give a seat back to the one who left it is to undo that substitution.
    """
    access.require_organiser(tournament, token)
    round_, out, into = tournament.round(change.number), change.out, change.into
    events: list[TournamentEvent] = []
    if newcomer.strip():
        unseated = (p for n, p in tournament.players.items() if n not in round_.places)
        known = [player.number for player in unseated if folded(player.name) == folded(newcomer)]
        if len(known) != 1:
            events += add_one(tournament, token, Entrant(newcomer), namesake)
        into = tournament.last_number + 1 if events else known[0]
    earlier = undoable(round_).get(into or 0)
    if earlier and earlier.into == out:
        events.append(SubstitutionUndone(round_.number, earlier.out))
    else:
        events.append(Substituted(round_.number, out, into, is_new=bool(events) or None))
    if into and into in tournament.have_left and round_ is tournament.current:
        events.append(AttendanceChanged(into, "present"))
    if leaves and out not in tournament.have_left:
        events.append(AttendanceChanged(out, "left"))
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
        away: Status = "cancelled" if number in tournament.have_not_come else "left"
        events.append(AttendanceChanged(number, "present" if changes["present"] else away))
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
