"""The club's name, format and key, and its seasons with the way each is counted."""

from dataclasses import replace

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.season.limits import HIGHEST_TOTAL, MOST_EVENINGS, MOST_SEASONS
from keezen.season.state import Club, ClubEvent, Counting, Season
from keezen.tournament.formats import FormatName
from keezen.tournament.limits import LONGEST_NAME


class ClubNamed(ClubEvent, kind="name-club"):
    name: str

    def decide(self, club: Club) -> None:
        checked_name(self.name, LONGEST_NAME)

    def apply(self, club: Club, at: float) -> Club:
        return replace(club, name=self.name)


class FormatChosen(ClubEvent, kind="set-format"):
    format: FormatName

    def decide(self, club: Club) -> None:
        if self.format != club.format and not club.may_change_format:
            raise RefusalError("too-late", "club-format-fixed")

    def apply(self, club: Club, at: float) -> Club:
        return replace(club, format=self.format)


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
    excused: float = 0
    most_excused: int = 0

    def decide(self, club: Club) -> None:
        self.require_season(club)
        if not all(0 <= n <= MOST_EVENINGS for n in (self.best, self.minimum, self.most_excused)):
            raise RefusalError("malformed", "evening-count", limit=MOST_EVENINGS)
        if not 0 <= self.excused <= HIGHEST_TOTAL:
            raise RefusalError("malformed", "excused-points", limit=HIGHEST_TOTAL)
        checked_name(self.name, LONGEST_NAME)

    def require_season(self, club: Club) -> None:
        club.season(self.season)

    def apply(self, club: Club, at: float) -> Club:
        rule = (self.counting, self.best, self.minimum, self.excused, self.most_excused)
        new = Season(self.season, self.name, *rule)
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
