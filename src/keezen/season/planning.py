"""Evenings that have a date before they have players."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.season.evenings import (
    EveningEvent,
    EveningOpened,
    require_date,
    require_description,
    require_next,
)
from keezen.season.state import Club, Evening


class EveningPlanned(EveningEvent, kind="plan-evening"):
    season: int
    date: str
    name: str = ""

    def decide(self, club: Club) -> None:
        require_next(club, self.evening, self.season)
        require_description(self.date, self.name)

    def apply(self, club: Club, at: float) -> Club:
        blank = Evening(self.evening, self.season, "", at, club.last_number, {})
        planned = replace(blank, date=self.date, name=self.name)
        return replace(club, evenings=(*club.evenings, planned), last_evening=self.evening)


class PlannedEveningOpened(EveningOpened, kind="start-evening"):
    def require_turn(self, club: Club) -> None:
        planned = club.evening(self.evening)
        if not planned.is_planned or planned.season != self.season:
            raise RefusalError("stale", "other-evening")

    def apply(self, club: Club, at: float) -> Club:
        """It goes to the end, because an evening takes over from the one that was begun last."""
        planned = club.evening(self.evening)
        opened = replace(
            self.opened(club, at),
            date=self.date or planned.date,
            name=planned.name,
            counts=planned.counts,
            excused=planned.excused,
            version=planned.version + 1,
        )
        others = (evening for evening in club.evenings if evening is not planned)
        return replace(club, evenings=(*others, opened))


class StartTakenBack(EveningEvent, kind="take-back-start"):
    """The tournament goes. The evening stays, with its date and those who are excused."""

    date: str

    def decide(self, club: Club) -> None:
        if not club.evening(self.evening).tournament:
            raise RefusalError("stale", "evening-not-started")
        require_date(self.date)

    def apply(self, club: Club, at: float) -> Club:
        to_erase = (*club.to_erase, club.evening(self.evening).tournament)
        planned = self.revising(club, tournament="", who={}, called={}, date=self.date)
        return replace(planned, to_erase=to_erase)
