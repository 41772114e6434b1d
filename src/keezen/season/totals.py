"""An evening that was played without Keezen, of which only each member's total is known."""

from collections.abc import Mapping

from keezen.refusal import RefusalError
from keezen.season.evenings import EveningEvent
from keezen.season.limits import HIGHEST_TOTAL
from keezen.season.state import Club


class TotalsEntered(EveningEvent, kind="enter-totals"):
    """These take the place of all totals that the evening had."""

    totals: Mapping[int, float]

    def decide(self, club: Club) -> None:
        if club.evening(self.evening).tournament:
            raise RefusalError("stale", "other-evening")
        if not self.totals:
            raise RefusalError("malformed", "no-totals")
        for member, points in self.totals.items():
            name = club.member(member).name
            if not abs(points) <= HIGHEST_TOTAL:
                raise RefusalError("malformed", "high-total", name=name, limit=HIGHEST_TOTAL)

    def apply(self, club: Club, at: float) -> Club:
        return self.revising(club, totals=self.totals)
