"""The podium and the poedelprijs, as far as they have been revealed."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from keezen.service.tournament.views.parts import Name, awaited, name_in_print
from keezen.service.views import View
from keezen.tournament import prizes
from keezen.tournament.standings import Standing
from keezen.tournament.state import ALL_REVEALED, Tournament


class Prize(NamedTuple):
    """One that has yet to be revealed has no names. Where a final has decided, points mislead."""

    place: int
    names: Sequence[Name] = ()
    points: float | None = None


class PrizesView(View):
    """`next` and `back` are the steps of the prize-giving on either side of this one."""

    def __init__(self, tournament: Tournament, revealed_to: int | None = None) -> None:
        self.revealed_to = to = revealed_to or tournament.revealed_to
        self.awaited, self.is_complete = awaited(tournament), to == ALL_REVEALED
        podium, last = (
            _shared(tournament, lines(tournament)) for lines in (prizes.podium, prizes.booby_prize)
        )
        self.podium = [one if one.place >= to else Prize(one.place) for one in podium]
        self.booby_prize = last[0] if last and to <= prizes.BOOBY_PRIZE else None
        self.booby_prize_is_new = to == prizes.BOOBY_PRIZE
        steps = prizes.reveals(tournament)
        self.next = next((step for step in steps if step < to), None)
        self.back = next((step for step in reversed(steps) if step > to), None)


def _shared(tournament: Tournament, lines: Sequence[Standing]) -> list[Prize]:
    def prize(line: Standing) -> tuple[int, float | None]:
        return line.place, line.points if line.final_points is None else None

    return [
        Prize(place, [name_in_print(tournament, line.player) for line in sharing], points)
        for (place, points), sharing in groupby(lines, prize)
    ]
