"""The prize-giving: who gets a prize, and how far the hall has been shown.

The prizes are revealed from the poedelprijs up to first place, so `revealed_to` counts down.
"""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.standings import SCORED, Standing, standings
from keezen.tournament.state import ALL_REVEALED, Tournament, TournamentEvent

_PODIUM = 3
BOOBY_PRIZE = _PODIUM + 1
NOTHING_REVEALED = BOOBY_PRIZE + 1


class PrizeGivingSwitched(TournamentEvent, kind="close"):
    """With `stepwise`, the prizes wait until they are revealed."""

    on: bool
    stepwise: bool | None = None

    def decide(self, tournament: Tournament) -> None:
        if self.on and not tournament.rounds:
            raise RefusalError("stale", "nothing-played")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        beginning = NOTHING_REVEALED if self.stepwise else ALL_REVEALED
        return replace(
            tournament,
            closed=self.on,
            revealed_to=tournament.revealed_to if tournament.closed else beginning,
            break_ends_at=None,
            shows_seating=False,
        )


class Revealed(TournamentEvent, kind="reveal"):
    """It names how far, so that a click that arrives twice reveals no more than one."""

    to: int

    def decide(self, tournament: Tournament) -> None:
        if not (tournament.closed and ALL_REVEALED <= self.to <= NOTHING_REVEALED):
            raise RefusalError("stale", "no-prize-giving")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return replace(tournament, revealed_to=self.to)


def podium(tournament: Tournament) -> list[Standing]:
    return [line for line in standings(tournament) if line.place <= _PODIUM and line.took_part]


def booby_prize(tournament: Tournament) -> list[Standing]:
    """Last of those who missed the fewest rounds: going home early earns no poedelprijs."""

    def misery(line: Standing) -> tuple[int, int]:
        return sum(score.kind in SCORED for score in line.rounds), line.place

    lines = standings(tournament)
    worst = max(map(misery, lines), default=None)
    return [line for line in lines if misery(line) == worst and line.place > _PODIUM]


def reveals(tournament: Tournament) -> list[int]:
    """Each value that `revealed_to` passes. After a shared first place there is no second."""
    places = {line.place for line in podium(tournament)} | {ALL_REVEALED, NOTHING_REVEALED}
    return sorted(places | ({BOOBY_PRIZE} if booby_prize(tournament) else set()), reverse=True)
