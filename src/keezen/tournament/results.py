"""Results come in as facts. `version` is that of the report which the sender saw."""

from collections.abc import Sequence
from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.rules.board import PAWNS_EACH, SEATS, team_of
from keezen.rules.scoring import Result
from keezen.tournament.state import Claim, Report, Tournament


def checked_result(home: Sequence[int], first: int | None) -> Result:
    """Who was first is filled in where only one player can have been."""
    if len(home) != len(SEATS) or not all(0 <= count <= PAWNS_EACH for count in home):
        raise RefusalError("illegal", "pawns-home")
    full = [seat for seat in SEATS if home[seat] == PAWNS_EACH]
    if len(full) == len(SEATS):
        raise RefusalError("illegal", "two-winners")
    if first is None and len(full) > 1:
        raise RefusalError("illegal", "first-unknown")
    if first is not None and first not in full:
        raise RefusalError("illegal", "first-not-home")
    return Result(tuple(home), full[0] if len(full) == 1 else first)


def in_short(home: Sequence[int], first: int | None) -> str:
    """Team by team, with a star for whoever was first."""
    first = checked_result(home, first).first
    return " ".join(f"{'♥♠♦♣'[s]}{home[s]}{'*' * (s == first)}" for s in (0, 2, 1, 3))


def decide(
    tournament: Tournament,
    number: int,
    table: int,
    home: list[int],
    first: int | None = None,
    version: int | None = None,
) -> Tournament:
    """The organiser's word, which counts at once and replaces whatever there was."""
    _report(tournament, number, table, version)
    return _with(tournament, number, table, result=checked_result(home, first))


def clear(tournament: Tournament, number: int, table: int, version: int) -> Tournament:
    _report(tournament, number, table, version)
    return _with(tournament, number, table)


def claim(
    tournament: Tournament,
    number: int,
    table: int,
    version: int,
    by: int,
    home: list[int],
    first: int | None = None,
) -> Tournament:
    _open_report(tournament, number, table, version, by)
    return _with(tournament, number, table, claim=Claim(checked_result(home, first), by))


def confirm(tournament: Tournament, number: int, table: int, version: int, by: int) -> Tournament:
    claimed = _other_teams_claim(tournament, number, table, version, by)
    return _with(tournament, number, table, result=claimed.result)


def dispute(tournament: Tournament, number: int, table: int, version: int, by: int) -> Tournament:
    claimed = _other_teams_claim(tournament, number, table, version, by)
    return _with(tournament, number, table, claim=replace(claimed, disputed_by=by))


def _report(tournament: Tournament, number: int, table: int, version: int | None) -> Report:
    reports = tournament.round(number).reports
    if not 1 <= table <= len(reports):
        raise RefusalError("not-found", "no-such-table", table=table, number=number)
    report = reports[table - 1]
    if version not in (None, report.version):
        there = report.result or (report.claim.result if report.claim else None)
        home = in_short(there.home, there.first) if there else "–"
        raise RefusalError("stale", "result-changed", table=table, home=home)
    return report


def _open_report(tournament: Tournament, number: int, table: int, version: int, by: int) -> Report:
    report = _report(tournament, number, table, None)
    if by not in tournament.round(number).seating.tables[table - 1]:
        raise RefusalError("forbidden", "not-your-table")
    if report.result:
        raise RefusalError("too-late", "result-final")
    return _report(tournament, number, table, version)


def _other_teams_claim(
    tournament: Tournament, number: int, table: int, version: int, by: int
) -> Claim:
    claimed = _open_report(tournament, number, table, version, by).claim
    seats = tournament.round(number).seating.tables[table - 1]
    if claimed is None:
        raise RefusalError("stale", "no-claim")
    if team_of(seats.index(by)) == team_of(seats.index(claimed.player)):
        raise RefusalError("forbidden", "own-claim")
    return claimed


def _with(
    tournament: Tournament,
    number: int,
    table: int,
    result: Result | None = None,
    claim: Claim | None = None,
) -> Tournament:
    round_ = tournament.round(number)
    reports = list(round_.reports)
    reports[table - 1] = Report(reports[table - 1].version + 1, result, claim)
    changed = replace(round_, reports=tuple(reports))
    return replace(tournament, rounds=tournament.rounds_with(changed))
