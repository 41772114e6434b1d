"""A club's evenings: which tournament each is, whether it counts, and who its players are."""

from dataclasses import replace
from typing import Any

from keezen.refusal import RefusalError
from keezen.season.limits import MOST_EVENINGS
from keezen.season.state import Club, ClubEvent, Evening


class EveningEvent(ClubEvent):
    evening: int

    def decide(self, club: Club) -> None:
        club.evening(self.evening)

    def changing(self, club: Club, **changes: Any) -> Club:
        evenings = (replace(e, **changes) if e.number == self.evening else e for e in club.evenings)
        return replace(club, evenings=tuple(evenings))


class EveningOpened(EveningEvent, kind="open-evening"):
    """`members` says who players 1, 2, 3 … of the tournament are; None is a guest."""

    season: int
    tournament: str
    members: tuple[int | None, ...]

    def decide(self, club: Club) -> None:
        if self.evening != club.last_evening + 1:
            raise RefusalError("stale", "other-evening")
        _require_room(club, self.season)
        for member in filter(None, self.members):
            club.person(member)

    def apply(self, club: Club, at: float) -> Club:
        who = dict(enumerate(self.members, 1))
        opened = Evening(self.evening, self.season, self.tournament, at, club.last_number, who)
        return replace(club, evenings=(*club.evenings, opened), last_evening=self.evening)


class EveningRemoved(EveningEvent, kind="remove-evening"):
    """Its number is not used again, so an old link or page cannot reach another evening."""

    def apply(self, club: Club, at: float) -> Club:
        gone = club.evening(self.evening)
        kept = tuple(evening for evening in club.evenings if evening is not gone)
        return replace(club, evenings=kept, to_erase=(*club.to_erase, gone.tournament))


class TournamentErased(ClubEvent, kind="erase-tournament"):
    tournament: str

    def apply(self, club: Club, at: float) -> Club:
        return replace(club, to_erase=tuple(id_ for id_ in club.to_erase if id_ != self.tournament))


class CountingSwitched(EveningEvent, kind="count-evening"):
    on: bool

    def apply(self, club: Club, at: float) -> Club:
        return self.changing(club, counts=self.on)


class EveningMoved(EveningEvent, kind="move-evening"):
    season: int

    def decide(self, club: Club) -> None:
        if self.season != club.evening(self.evening).season:
            _require_room(club, self.season)

    def apply(self, club: Club, at: float) -> Club:
        return self.changing(club, season=self.season)


class Identified(EveningEvent, kind="identify"):
    """`name` is what the player is called at this moment."""

    player: int
    member: int | None
    name: str | None = None

    def decide(self, club: Club) -> None:
        super().decide(club)
        if self.member is not None:
            club.person(self.member)

    def apply(self, club: Club, at: float) -> Club:
        evening = club.evening(self.evening)
        who = {**evening.who, self.player: self.member}
        return self.changing(club, who=who, called={**evening.called, self.player: self.name})


def _require_room(club: Club, season: int) -> None:
    if len(club.evenings_in(club.season(season).number)) >= MOST_EVENINGS:
        raise RefusalError("malformed", "many-evenings", limit=MOST_EVENINGS)
