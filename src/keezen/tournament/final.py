"""A last game for the best four players or two pairs. `standings.py` says how it ranks them."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.rounds import Report, Round
from keezen.tournament.standings import Standing, standings
from keezen.tournament.state import Tournament, TournamentEvent
from keezen.tournament.venues import online_among

# Seat by seat. The first plays with the fourth, against the second and the third.
_SEEDING = (0, 1, 3, 2)


class FinalCalled(TournamentEvent, kind="call-final"):
    """`finalists` has the best first. It is published at once, as there is nothing to draw."""

    finalists: tuple[int, ...]

    def decide(self, tournament: Tournament) -> None:
        require_ready_for_final(tournament)
        count = tournament.format.per_table
        if not len(self.finalists) == len(set(self.finalists)) == count:
            raise RefusalError("malformed", "finalists", count=count)
        for number in self.finalists:
            if number not in tournament.present:
                raise RefusalError("stale", "not-present", name=tournament.player(number).name)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        number, format = tournament.next_round, tournament.format
        seating = format.seating([self.finalists[rank] for rank in _SEEDING[: format.per_table]])
        version = tournament.taken_back.get(number, 0)
        final = Round(
            number,
            seating,
            reports=(Report(version=version),),
            skipped=frozenset(),
            online=online_among(tournament, seating.tables, {}),
            method="cards",
            first_version=version,
            attempt=version,
            is_final=True,
        )
        rounds = (*tournament.rounds, final)
        return replace(tournament, rounds=rounds, closed=False, shows_seating=False)


def require_ready_for_final(tournament: Tournament) -> None:
    if tournament.final:
        raise RefusalError("stale", "final-stands")
    if len(tournament.rounds) < tournament.settings.rounds or tournament.is_provisional:
        raise RefusalError("stale", "final-too-early")
    if len(tournament.present) < tournament.format.per_table:
        raise RefusalError("illegal", tournament.format.too_few, count=len(tournament.present))


def contenders(tournament: Tournament) -> list[Standing]:
    """Best first. Whoever has gone home leaves their seat to the next."""
    return [line for line in standings(tournament) if line.player in tournament.present]


def tied_for_the_last_seat(tournament: Tournament) -> list[int]:
    lines, seats = contenders(tournament), tournament.format.per_table
    is_tied = len(lines) > seats and lines[seats - 1].place == lines[seats].place
    return [line.player for line in lines if is_tied and line.place == lines[seats].place]
