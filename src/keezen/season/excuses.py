"""A member who has said that they will not be there."""

from keezen.season.evenings import EveningEvent
from keezen.season.state import Club


class ExcuseSwitched(EveningEvent, kind="excuse"):
    member: int
    on: bool

    def decide(self, club: Club) -> None:
        super().decide(club)
        club.person(self.member)

    def apply(self, club: Club, at: float) -> Club:
        """Taking an excuse away takes it from the member's merged entries too."""
        excused = club.evening(self.evening).excused
        others = frozenset(n for n in excused if club.person_of.get(n) != self.member)
        return self.revising(club, excused=excused | {self.member} if self.on else others)
