"""Points that the organiser adds or deducts, always with a reason."""

from dataclasses import replace

from keezen.names import folded, tidy
from keezen.refusal import RefusalError
from keezen.tournament.limits import LONGEST_ANNOUNCEMENT, MOST_ADJUSTMENTS, MOST_POINTS
from keezen.tournament.state import Adjustment, Tournament, TournamentEvent


class PointsAdjusted(TournamentEvent, kind="adjust"):
    player: int
    points: float
    reason: str

    def decide(self, tournament: Tournament) -> None:
        tournament.player(self.player)
        if not 0 < abs(self.points) <= MOST_POINTS:
            raise RefusalError("malformed", "adjustment-range", limit=MOST_POINTS)
        if len(self.reason) > LONGEST_ANNOUNCEMENT or not folded(tidy(self.reason)):
            raise RefusalError("malformed", "adjustment-reason", limit=LONGEST_ANNOUNCEMENT)
        if len(tournament.adjustments) >= MOST_ADJUSTMENTS:
            raise RefusalError("malformed", "many-adjustments", limit=MOST_ADJUSTMENTS)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        number, made = (
            tournament.last_adjustment + 1,
            Adjustment(self.player, self.points, self.reason),
        )
        adjustments = {**tournament.adjustments, number: made}
        return replace(tournament, adjustments=adjustments, last_adjustment=number)


class AdjustmentRemoved(TournamentEvent, kind="remove-adjustment"):
    adjustment: int

    def decide(self, tournament: Tournament) -> None:
        if self.adjustment not in tournament.adjustments:
            raise RefusalError("stale", "no-adjustment")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        kept = {n: one for n, one in tournament.adjustments.items() if n != self.adjustment}
        return replace(tournament, adjustments=kept)
