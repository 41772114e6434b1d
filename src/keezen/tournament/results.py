"""The events that bring in a table's result. `version` is that of the report which was seen."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.rules.board import SEATS, team_of
from keezen.tournament.rounds import Claim, Report, Substitution
from keezen.tournament.state import Tournament, TournamentEvent
from keezen.tournament.tally import TEAM_PAWNS, TEAMS, Tally, check_by_seat
from keezen.tournament.venues import being_played

_HOME_WHEN_ABSENT = 4


class ReportEvent(TournamentEvent):
    number: int
    table: int

    def report(self, tournament: Tournament, version: int | None = None) -> Report:
        round_ = tournament.round(self.number)
        report = round_.report(self.table)
        if version is not None and 0 <= version < round_.first_version:
            raise RefusalError("stale", "seating-changed", number=self.number)
        if version not in (None, report.version):
            home = str(report.entered or "–")
            raise RefusalError("stale", "result-changed", table=self.table, home=home)
        return report

    def open_report(self, tournament: Tournament, version: int) -> Report:
        """For a player, who may only change an unconfirmed result of their own table."""
        is_final = self.report(tournament).result is not None
        if version < tournament.round(self.number).first_version:
            self.report(tournament, version)
        if (
            not self.by
            or self.by not in tournament.round(self.number).seating.tables[self.table - 1]
        ):
            raise RefusalError("forbidden", "not-your-table")
        if is_final:
            raise RefusalError("too-late", "result-final")
        return self.report(tournament, version)

    def reporting(self, tournament: Tournament, new: Report) -> Tournament:
        round_ = tournament.rounds[self.number - 1]
        reports, old = list(round_.reports), round_.reports[self.table - 1]
        stood_in = new.stood_in or old.stood_in
        reports[self.table - 1] = replace(new, version=old.version + 1, stood_in=stood_in)
        changed = replace(round_, reports=tuple(reports))
        return tournament.with_round(changed if new.absent == old.absent else changed.retold())


class ResultEntered(ReportEvent, kind="decide"):
    """The organiser's word, which counts at once and replaces whatever there was."""

    home: tuple[int, ...]
    first: int | None = None
    version: int | None = None

    def decide(self, tournament: Tournament) -> None:
        asked = tournament.counts_asked(self.report(tournament, self.version).entered)
        tournament.format.check(self.home, self.first, asked)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.reporting(tournament, Report(tournament.format.tally(self.home, self.first)))


class FirstNamed(ReportEvent, kind="name-first"):
    """Supplies the fact that a result lacks: whose first seat, if anybody's, was first home."""

    version: int
    seat: int | None

    def decide(self, tournament: Tournament) -> None:
        if self.seat not in first_among(tournament, self.report(tournament, self.version)):
            raise RefusalError("illegal", "first-not-home")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        old = self.report(tournament)
        result = old.result and old.result._replace(may_be_first=(self.seat,))
        return self.reporting(tournament, replace(old, result=result))


class Forfeited(ReportEvent, kind="forfeit"):
    """The pair in this seat has not turned up, and loses by four pawns to eight."""

    seat: int
    version: int | None = None

    @property
    def tally(self) -> Tally:
        home = tuple(_HOME_WHEN_ABSENT if team == self.seat else TEAM_PAWNS for team in TEAMS)
        return Tally(home, None, (None,))

    def decide(self, tournament: Tournament) -> None:
        self.report(tournament, self.version)
        if not tournament.format.has_forfeits or self.seat not in TEAMS:
            raise RefusalError("malformed", "only-pairs-forfeit")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.reporting(tournament, Report(self.tally, absent=self.seat))


class ResultHandedIn(ReportEvent, kind="hand-in"):
    """An online table's own result. If the organiser has entered one, that stands.

    `no_shows` are the seats at which a bot took every turn. Their players miss the round.
    """

    home: tuple[int, ...]
    first: int | None
    stood_in: tuple[int, ...]
    no_shows: tuple[int, ...] | None = None

    def decide(self, tournament: Tournament) -> None:
        self.report(tournament)
        check_by_seat(
            self.home, self.first, needs_first=bool(tournament.format.candidates(self.home))
        )
        if len(self.stood_in) != len(SEATS):
            raise RefusalError("illegal", "pawns-home")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        old = self.report(tournament)
        result = old.result or tournament.format.tally(self.home, self.first)
        new = self.reporting(tournament, Report(result, absent=old.absent, stood_in=self.stood_in))
        round_ = new.rounds[self.number - 1]
        seats = round_.seating.tables[self.table - 1]
        came = {seats[seat] for seat in SEATS if seat not in (self.no_shows or ())}
        away = sorted(set(seats) - came - round_.gone)
        missed = (Substitution(player, None, no_show=True) for player in away)
        return new.with_round(replace(round_, substitutions=(*round_.substitutions, *missed)))


class ResultCleared(ReportEvent, kind="clear"):
    version: int

    def decide(self, tournament: Tournament) -> None:
        self.report(tournament, self.version)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.reporting(tournament, Report())


class Claimed(ReportEvent, kind="claim"):
    """A player's word, which counts once the other team has confirmed it."""

    version: int
    home: tuple[int, ...]
    first: int | None = None

    def decide(self, tournament: Tournament) -> None:
        self.open_report(tournament, self.version)
        if self.table in being_played(tournament.round(self.number)):
            raise RefusalError("forbidden", "comes-by-itself")
        tournament.format.check(self.home, self.first, tournament.counts_asked())

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        seat = tournament.rounds[self.number - 1].places[self.by or 0].seat
        claim = Claim(tournament.format.tally(self.home, self.first), self.by or 0, seat)
        return self.reporting(tournament, Report(claim=claim))


class Confirmed(ReportEvent, kind="confirm"):
    version: int

    def decide(self, tournament: Tournament) -> None:
        claim = self.open_report(tournament, self.version).claim
        if claim is None:
            raise RefusalError("stale", "no-claim")
        if not may_answer(tournament, self.number, claim, self.by or 0):
            raise RefusalError("forbidden", "own-claim")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.reporting(tournament, Report(self.report(tournament).entered))


class Disputed(Confirmed, kind="dispute"):
    def apply(self, tournament: Tournament, at: float) -> Tournament:
        claim = self.report(tournament).claim
        return self.reporting(
            tournament, Report(claim=claim and replace(claim, disputed_by=self.by))
        )


def first_among(tournament: Tournament, report: Report) -> tuple[int | None, ...]:
    """Who can have been first by the counts alone, so that a wrong answer can be changed."""
    if report.result is None or report.absent is not None:
        return ()
    return tournament.format.tally(report.result.home, report.result.first).may_be_first


def may_answer(tournament: Tournament, number: int, claim: Claim, player: int) -> bool:
    """A claim is for the other team to confirm or dispute."""
    seat = tournament.round(number).places[player].seat
    return player != claim.player and team_of(seat) != team_of(claim.seat)
