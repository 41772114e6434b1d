"""A club's evenings: which tournament each is, whether it counts, and who its players are."""

from dataclasses import replace
from typing import Any

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.season.limits import MOST_EVENINGS
from keezen.season.state import Club, ClubEvent, Evening
from keezen.tournament.limits import LONGEST_NAME
from keezen.tournament.settings import is_date


class EveningEvent(ClubEvent):
    evening: int

    def decide(self, club: Club) -> None:
        club.evening(self.evening)

    def changing(self, club: Club, **changes: Any) -> Club:
        evenings = (replace(e, **changes) if e.number == self.evening else e for e in club.evenings)
        return replace(club, evenings=tuple(evenings))

    def revising(self, club: Club, **changes: Any) -> Club:
        return self.changing(club, version=club.evening(self.evening).version + 1, **changes)


class EveningOpened(EveningEvent, kind="open-evening"):
    """`members` says who players 1, 2, 3 … of the tournament are; None is a guest."""

    season: int
    tournament: str
    members: tuple[int | None, ...]
    date: str = ""

    def decide(self, club: Club) -> None:
        self.require_turn(club)
        if self.date:
            require_date(self.date)
        for member in filter(None, self.members):
            club.person(member)

    def require_turn(self, club: Club) -> None:
        require_next(club, self.evening, self.season)
        if any(one.is_planned and one.date == self.date for one in club.evenings):
            raise RefusalError("stale", "planned-that-day")

    def opened(self, club: Club, at: float) -> Evening:
        who = dict(enumerate(self.members, 1))
        last_member, date = club.last_number, self.date
        return Evening(self.evening, self.season, self.tournament, at, last_member, who, date=date)

    def apply(self, club: Club, at: float) -> Club:
        evenings = (*club.evenings, self.opened(club, at))
        return replace(club, evenings=evenings, last_evening=self.evening)


class EveningDescribed(EveningEvent, kind="set-evening"):
    date: str
    name: str

    def decide(self, club: Club) -> None:
        super().decide(club)
        require_description(self.date, self.name)

    def apply(self, club: Club, at: float) -> Club:
        return self.revising(club, date=self.date, name=self.name)


class EveningRemoved(EveningEvent, kind="remove-evening"):
    """Its number is not used again, so an old link or page cannot reach another evening."""

    def apply(self, club: Club, at: float) -> Club:
        gone = club.evening(self.evening)
        kept = tuple(evening for evening in club.evenings if evening is not gone)
        erased = (gone.tournament,) if gone.tournament else ()
        return replace(club, evenings=kept, to_erase=(*club.to_erase, *erased))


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


def require_next(club: Club, evening: int, season: int) -> None:
    if evening != club.last_evening + 1:
        raise RefusalError("stale", "other-evening")
    _require_room(club, season)


def require_date(date: str) -> None:
    if not is_date(date):
        raise RefusalError("malformed", "evening-date")


def require_description(date: str, name: str) -> None:
    require_date(date)
    if name.strip():
        checked_name(name, LONGEST_NAME)


def _require_room(club: Club, season: int) -> None:
    if len(club.evenings_in(club.season(season).number)) >= MOST_EVENINGS:
        raise RefusalError("malformed", "many-evenings", limit=MOST_EVENINGS)
