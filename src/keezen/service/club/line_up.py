"""The tournament with which an evening starts."""

from collections.abc import Sequence
from typing import NamedTuple

from keezen.refusal import RefusalError
from keezen.season.pair_names import players_in
from keezen.season.state import Club
from keezen.tournament.limits import LONGEST_NAME
from keezen.tournament.players import checked_names


class LineUp(NamedTuple):
    """`members` goes with the first of `names`. Later ones are guests until they join the club.

    In a club of pairs, `players` has two names for each of `names`.
    """

    names: list[str]
    members: tuple[int | None, ...]
    players: tuple[tuple[str, ...], ...] | None = None


def line_up(club: Club, ticked: Sequence[int], guests: Sequence[str], namesake: bool) -> LineUp:
    present = {club.person(member).number for member in ticked}
    members = [member for member in club.labels if member in present]
    visitors = checked_names(guests)
    namesakes = [name for name in visitors if club.bearers(name)]
    if namesakes and not namesake:
        raise RefusalError("namesake", "guest-namesake", name=", ".join(namesakes[:5]))
    strangers = [name for name in visitors if not club.bearers(name)]
    names = [*(_called(club, member) for member in members), *namesakes, *strangers]
    players = (*(club.members[n].players for n in members), *map(players_in, names[len(members) :]))
    who = (*members, *[None] * len(namesakes))
    return LineUp(names, who, players if club.format == "pairs" else None)


def _called(club: Club, member: int) -> str:
    """Namesakes keep the number by which the club tells them apart, if it fits."""
    label = club.labels[member]
    return label if len(label) <= LONGEST_NAME else club.members[member].name
