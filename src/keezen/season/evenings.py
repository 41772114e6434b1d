"""A club's evenings: which tournament each is, whether it counts, and who its players are."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.season.limits import MOST_EVENINGS
from keezen.season.state import Club, Evening


def open_evening(
    club: Club, now: float, evening: int, season: int, tournament: str, members: list[int | None]
) -> Club:
    """`members` says who players 1, 2, 3 … of the tournament are; None is a guest."""
    if evening != len(club.evenings) + 1:
        raise RefusalError("stale", "other-evening")
    _require_room(club, season)
    who = {player: _known(club, member) for player, member in enumerate(members, 1)}
    opened = Evening(evening, season, tournament, now, club.last_number, who)
    return replace(club, evenings=(*club.evenings, opened))


def count_evening(club: Club, evening: int, on: bool) -> Club:
    return _with(club, replace(club.evening(evening), counts=on))


def move_evening(club: Club, evening: int, season: int) -> Club:
    if season != club.evening(evening).season:
        _require_room(club, season)
    return _with(club, replace(club.evening(evening), season=season))


def identify(club: Club, evening: int, player: int, member: int | None) -> Club:
    old = club.evening(evening)
    return _with(club, replace(old, who={**old.who, player: _known(club, member)}))


def _known(club: Club, member: int | None) -> int | None:
    return None if member is None else club.person(member).number


def _require_room(club: Club, season: int) -> None:
    if len(club.evenings_in(club.season(season).number)) >= MOST_EVENINGS:
        raise RefusalError("malformed", "many-evenings", limit=MOST_EVENINGS)


def _with(club: Club, changed: Evening) -> Club:
    evenings = (changed if old.number == changed.number else old for old in club.evenings)
    return replace(club, evenings=tuple(evenings))
