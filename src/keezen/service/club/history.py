"""A club together with the tournaments of its evenings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from keezen.refusal import RefusalError
from keezen.season.results import EveningResults, date_of, evening_results
from keezen.season.state import Club, Evening, Season
from keezen.service.club.dates import by_date
from keezen.service.streams import Stream
from keezen.tournament.state import Tournament


@dataclass(frozen=True)
class ClubHistory:
    """`tournaments` has those that were asked for, by id; None is one that no longer exists."""

    stream: Stream[Club]
    tournaments: Mapping[str, Stream[Tournament] | None]
    today: date

    @property
    def club(self) -> Club:
        return self.stream.state

    def tournament(self, evening: Evening) -> Tournament | None:
        found = self.tournaments.get(evening.tournament)
        return found.state if found else None

    def existing(self, evening: Evening) -> Tournament:
        if (tournament := self.tournament(evening)) is None:
            raise RefusalError("not-found", "evening-gone")
        return tournament

    def held(self) -> Iterator[tuple[Evening, Tournament]]:
        for evening in self.club.evenings:
            if tournament := self.tournament(evening):
                yield evening, tournament

    def date_of(self, evening: Evening) -> str:
        return date_of(evening, self.tournament(evening))

    def evenings_in(self, season: int) -> list[Evening]:
        """In the order of the season table."""
        return by_date(self.club.evenings_in(season), self.date_of)

    def results(self, season: Season, public: bool) -> list[EveningResults]:
        """The one way from tournaments to a season's pages and files; secrets stop here."""
        return [
            evening_results(self.club, evening, self.tournament(evening), public)
            for evening in self.evenings_in(season.number)
        ]


def season_asked(club: Club, number: int | None) -> Season:
    """The newest, for an address that names none or one that was taken back."""
    return club.season(number) if number and number <= len(club.seasons) else club.seasons[-1]
