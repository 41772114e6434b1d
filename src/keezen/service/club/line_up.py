"""The tournament with which an evening starts."""

from collections.abc import Sequence
from typing import NamedTuple

from keezen.refusal import RefusalError
from keezen.season.state import Club
from keezen.tournament.limits import LONGEST_NAME
from keezen.tournament.players import checked_names


class LineUp(NamedTuple):
    """`members` goes with the first of `names`. Later ones are guests until they join the club."""

    names: list[str]
    members: tuple[int | None, ...]


def line_up(club: Club, ticked: Sequence[int], guests: Sequence[str], namesake: bool) -> LineUp:
    present = {club.person(member).number for member in ticked}
    members = [member for member in club.labels if member in present]
    visitors = checked_names(guests)
    namesakes = [name for name in visitors if club.bearers(name)]
    if namesakes and not namesake:
        raise RefusalError("namesake", "guest-namesake", name=", ".join(namesakes[:5]))
    strangers = [name for name in visitors if not club.bearers(name)]
    names = [*(_called(club, member) for member in members), *namesakes, *strangers]
    return LineUp(names, (*members, *[None] * len(namesakes)))


def _called(club: Club, member: int) -> str:
    """Namesakes keep the number by which the club tells them apart, if it fits."""
    label = club.labels[member]
    return label if len(label) <= LONGEST_NAME else club.members[member].name
