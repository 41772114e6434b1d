"""The field: people are listed, renamed, stay away and come back."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from keezen.names import checked_name, folded
from keezen.refusal import RefusalError
from keezen.tournament.draft import refitted
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS
from keezen.tournament.state import Attendance, Player, Tournament


def checked_names(names: Sequence[str]) -> list[str]:
    _require_room(len(names))
    for number, name in enumerate(names, 1):
        if len(names) > 1 and not name.strip():
            raise RefusalError("malformed", "blank-name", number=number)
    return [checked_name(name, LONGEST_NAME) for name in names]


def already_listed(tournament: Tournament, names: Sequence[str]) -> list[bool]:
    """For each name, whether it is someone in the field. A player accounts for one name only."""
    keys = [folded(name) for name in names]
    found = [False] * len(keys)
    unclaimed = dict(tournament.players)
    for attribute in ("name", "listed_as"):
        bearers = defaultdict(list)
        for number, player in unclaimed.items():
            bearers[folded(getattr(player, attribute))].append(number)
        for index, key in enumerate(keys):
            if not found[index] and bearers[key]:
                del unclaimed[bearers[key].pop()]
                found[index] = True
    return found


def pair_name(name: str, members: Sequence[str]) -> str:
    """A pair without a name of its own goes by those of its members."""
    return name if name.strip() else " & ".join(filter(None, _members(members)))


def add(
    tournament: Tournament, names: list[str], members: list[list[str]] | None = None
) -> Tournament:
    _require_room(len(tournament.players) + len(names))
    if members is not None and len(members) != len(names):
        raise RefusalError("malformed", "two-members")
    listed = zip(checked_names(names), members or [["", ""]] * len(names), strict=True)
    players = dict(tournament.players)
    for number, (name, two) in enumerate(listed, tournament.last_number + 1):
        players[number] = Player(number, name, name, members=_members(two))
    last_number = tournament.last_number + len(names)
    return refitted(replace(tournament, players=players, last_number=last_number))


def rename(
    tournament: Tournament, player: int, name: str, members: list[str] | None = None
) -> Tournament:
    two = tournament.player(player).members if members is None else _members(members)
    return _with(tournament, player, name=checked_name(name, LONGEST_NAME), members=two)


def attend(tournament: Tournament, player: int, attendance: Attendance) -> Tournament:
    """Skipping lasts until the next round is published; having left, until it is undone."""
    return refitted(_with(tournament, player, attendance=attendance))


def play_remotely(tournament: Tournament, player: int, on: bool) -> Tournament:
    return _with(tournament, player, remote=on)


def link(tournament: Tournament, player: int, key: str | None, member: int = 0) -> Tournament:
    keys = list(tournament.player(player).keys)
    if member not in range(1 + tournament.settings.pairs):
        raise RefusalError("not-found", "no-player", number=f"{player}.{member}")
    keys[member] = key
    return _with(tournament, player, keys=tuple(keys))


def remove(tournament: Tournament, player: int) -> Tournament:
    name = tournament.player(player).name
    if player in tournament.have_played:
        raise RefusalError("too-late", "has-played", name=name)
    players = {number: other for number, other in tournament.players.items() if number != player}
    return refitted(replace(tournament, players=players))


def _members(typed: Sequence[str]) -> tuple[str, ...]:
    if len(typed) != 2:
        raise RefusalError("malformed", "two-members")
    return tuple(checked_name(name, LONGEST_NAME) if name.strip() else "" for name in typed)


def _with(tournament: Tournament, number: int, **changes: Any) -> Tournament:
    player = replace(tournament.player(number), **changes)
    return replace(tournament, players={**tournament.players, number: player})


def _require_room(count: int) -> None:
    if count > MOST_PLAYERS:
        raise RefusalError("malformed", "many-players", count=count, limit=MOST_PLAYERS)
