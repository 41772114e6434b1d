"""The club's name and key, and its seasons with the way each is counted."""

from dataclasses import replace

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.season.limits import MOST_EVENINGS, MOST_SEASONS
from keezen.season.state import Club, ClubEvent, Counting, Season
from keezen.tournament.limits import LONGEST_NAME


class ClubNamed(ClubEvent, kind="name-club"):
    name: str

    def decide(self, club: Club) -> None:
        checked_name(self.name, LONGEST_NAME)

    def apply(self, club: Club, at: float) -> Club:
        return replace(club, name=self.name)


class ClubLocked(ClubEvent, kind="lock"):
    token: str

    def apply(self, club: Club, at: float) -> Club:
        return replace(club, token=self.token)


class ClubDeletionBegun(ClubEvent, kind="delete"):
    with_evenings: bool

    def apply(self, club: Club, at: float) -> Club:
        """What is left of its evenings goes with it."""
        return replace(club, deleted=True, evenings=club.evenings if self.with_evenings else ())


class SeasonChanged(ClubEvent, kind="set-season"):
    season: int
    name: str
    counting: Counting
    best: int
    minimum: int

    def decide(self, club: Club) -> None:
        self.require_season(club)
        if not (0 <= self.best <= MOST_EVENINGS and 0 <= self.minimum <= MOST_EVENINGS):
            raise RefusalError("malformed", "evening-count", limit=MOST_EVENINGS)
        checked_name(self.name, LONGEST_NAME)

    def require_season(self, club: Club) -> None:
        club.season(self.season)

    def apply(self, club: Club, at: float) -> Club:
        new = Season(self.season, self.name, self.counting, self.best, self.minimum)
        seasons = (*club.seasons[: self.season - 1], new, *club.seasons[self.season :])
        return replace(club, seasons=seasons)


class SeasonOpened(SeasonChanged, kind="open-season"):
    def require_season(self, club: Club) -> None:
        if self.season != len(club.seasons) + 1:
            raise RefusalError("stale", "other-season")
        if self.season > MOST_SEASONS:
            raise RefusalError("malformed", "many-seasons", limit=MOST_SEASONS)


class SeasonRemoved(ClubEvent, kind="remove-season"):
    """Takes back a season that was opened by mistake."""

    season: int

    def decide(self, club: Club) -> None:
        if not club.may_remove(club.season(self.season)):
            raise RefusalError("too-late", "season-in-use")

    def apply(self, club: Club, at: float) -> Club:
        return replace(club, seasons=club.seasons[:-1])
