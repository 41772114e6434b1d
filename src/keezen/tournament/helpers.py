"""Helpers, who each get a link for one job. A number is never given out twice."""

from dataclasses import replace

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.tournament.limits import LONGEST_NAME, MOST_HELPERS
from keezen.tournament.state import Helper, Job, Tournament, TournamentEvent


class HelperAdded(TournamentEvent, kind="add-helper"):
    name: str
    job: Job

    def decide(self, tournament: Tournament) -> None:
        checked_name(self.name, LONGEST_NAME)
        if len(tournament.helpers) >= MOST_HELPERS:
            raise RefusalError("malformed", "many-helpers", limit=MOST_HELPERS)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        number = tournament.last_helper + 1
        helpers = {**tournament.helpers, number: Helper(self.name, self.job)}
        return replace(tournament, helpers=helpers, last_helper=number)


class HelperRemoved(TournamentEvent, kind="remove-helper"):
    number: int

    def decide(self, tournament: Tournament) -> None:
        helper_numbered(tournament, self.number)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        kept = {n: one for n, one in tournament.helpers.items() if n != self.number}
        return replace(tournament, helpers=kept)


def helper_numbered(tournament: Tournament, number: int) -> Helper:
    if number not in tournament.helpers:
        raise RefusalError("stale", "no-helper")
    return tournament.helpers[number]
