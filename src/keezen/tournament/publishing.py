"""A draft becomes a round, and a round becomes a draft again."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.draft import (
    fits_the_field,
    refitted,
    require_drawable,
    waiting_draft,
    with_draft,
)
from keezen.tournament.rounds import Report, Round
from keezen.tournament.state import Draft, Tournament, TournamentEvent
from keezen.tournament.substitutes import dropouts
from keezen.tournament.venues import online_among, still_playing


class Published(TournamentEvent, kind="publish"):
    """`version` is the count of `drafts` that the organiser saw.

    With `names_later`, real cards that have not been entered can come in with the results.
    """

    version: int | None = None
    names_later: bool | None = None

    def decide(self, tournament: Tournament) -> None:
        draft = waiting_draft(tournament)
        require_drawable(tournament, tournament.next_round)
        if self.version not in (None, tournament.drafts):
            raise RefusalError("stale", "draft-changed")
        if None in draft.seats and not (self.names_later and may_name_later(tournament)):
            raise RefusalError("stale", "cards-missing")
        if not fits_the_field(tournament):
            raise RefusalError("stale", "field-changed")
        if playing := still_playing(tournament):
            raise RefusalError("stale", "still-playing", table=playing[0])

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        draft, number = waiting_draft(tournament), tournament.next_round
        seating, version = draft.seating, tournament.taken_back.get(number, 0)
        skipped = frozenset(n for n, p in tournament.players.items() if p.attendance == "skipping")
        online = online_among(tournament, seating.tables, draft.venues)
        reports = (Report(version=version),) * len(seating.tables)
        round_ = Round(number, seating, reports, skipped, online, draft.method, version, version)
        published = replace(
            tournament.with_players(skipped, attendance="present"),
            rounds=(*tournament.rounds, round_.reseated(seating.tables, round_.spare)),
            ahead=draft.ahead,
            closed=False,
            just_taken_back=False,
            shows_seating=False,
        )
        return with_draft(published, None)


class Withdrawn(TournamentEvent, kind="withdraw"):
    """Found in stored tournaments only: `TakenBack` does this, and more."""

    number: int

    def decide(self, tournament: Tournament) -> None:
        if tournament.round(self.number) is not tournament.current:
            raise RefusalError("stale", "not-last-round")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        last = tournament.rounds[-1]
        method, per_table = tournament.settings.draw, tournament.format.per_table
        # A real card names its table. The computer's tables close up behind one that was dropped.
        tables = dict(enumerate(last.seating.tables, 1)) if method == "real" else last.in_use
        chosen = last.online ^ online_among(tournament, last.seating.tables, {})
        venues = {new: old in last.online for new, old in enumerate(tables, 1) if old in chosen}
        seats = tuple(one or None for table in tables.values() for one in table[:per_table])
        draft = Draft(method, seats, last.players, tournament.ahead, per_table, venues)
        skipping = (last.skipped | dropouts(last)) & tournament.present
        earlier = _without_last_round(tournament).with_players(skipping, attendance="skipping")
        return refitted(with_draft(earlier, draft))


class TakenBack(Withdrawn, kind="take-back"):
    """The last round goes, with its clock, results and jokers. Its seating waits as a draft.

    Substitutes keep their seats, and whoever dropped out skips the round. A final leaves no draft.
    """

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        last = tournament.rounds[-1]
        unused = 1 + max(last.attempt, *(report.version for report in last.reports))
        taken_back = {**tournament.taken_back, last.number: unused}
        if last.is_final:
            earlier = _without_last_round(tournament)
            return replace(earlier, taken_back=taken_back, shows_seating=False)
        settings = replace(tournament.settings, draw=last.method)
        played = last.seating._replace(tables=tuple(last.in_use.values()))
        return replace(
            super().apply(replace(tournament, settings=settings), at),
            taken_back=taken_back,
            just_taken_back=True,
            # The round returns to the plan, so that drawing it again causes no repeats.
            ahead=(played,) * (last.method == "mixed") + tournament.ahead,
            shows_seating=False,
        )


def may_name_later(tournament: Tournament) -> bool:
    """An online table cannot be dealt to people who are not known."""
    return tournament.settings.venue == "wood"


def _without_last_round(tournament: Tournament) -> Tournament:
    """Whoever was present only by having played in it stays present."""
    earlier = replace(tournament, rounds=tournament.rounds[:-1], closed=False)
    return earlier.with_players(tournament.present - earlier.present, arrived=True)
