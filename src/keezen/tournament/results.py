"""Results come in as facts. `version` is that of the report which the sender saw."""

from collections.abc import Sequence
from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.rules.board import PAWNS_EACH, SEATS, team_of
from keezen.rules.scoring import Result
from keezen.tournament.state import Claim, Report, Settings, Tournament
from keezen.tournament.venues import being_played

_HOME_WHEN_ABSENT = 4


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


def result_for(settings: Settings, home: Sequence[int], first: int | None) -> Result:
    """Pairs need to say who was first only where that earns something.

    Without that bonus, `home` may be two counts: red's pawns and black's.
    """
    if settings.counts_by_pair and len(home) == 2:
        if not all(0 <= count <= 2 * PAWNS_EACH for count in home):
            raise RefusalError("illegal", "pair-pawns-home")
        home = _shared_out(*home)
        return Result(checked_result(home, _any_full(home)).home)
    full = {team_of(seat) for seat, count in enumerate(home[: len(SEATS)]) if count == PAWNS_EACH}
    if settings.pairs and first is None and (settings.counts_by_pair or len(full) == 1):
        result = checked_result(home, _any_full(home))
        return result if len(full) == 1 else Result(result.home)
    return checked_result(home, first)


def in_short(home: Sequence[int], first: int | None) -> str:
    """Team by team, with a star for whoever was first."""
    if len(home) == 2:
        return f"♥♦{home[0]} ♠♣{home[1]}"
    if first is None and list(home).count(PAWNS_EACH) == 1:
        first = _any_full(home)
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
    return _with(tournament, number, table, result=result_for(tournament.settings, home, first))


def forfeit(
    tournament: Tournament, number: int, table: int, seat: int, version: int | None = None
) -> Tournament:
    """The pair in this seat has not turned up, and loses by four pawns to eight."""
    _report(tournament, number, table, version)
    if not tournament.settings.pairs or seat not in (0, 1):
        raise RefusalError("malformed", "only-pairs-forfeit")
    return _with(tournament, number, table, Result(_shared_out(*forfeited(seat))), absent=seat)


def forfeited(seat: int) -> list[int]:
    return [_HOME_WHEN_ABSENT if team == seat else 2 * PAWNS_EACH for team in (0, 1)]


def hand_in(
    tournament: Tournament,
    number: int,
    table: int,
    home: list[int],
    first: int | None,
    stood_in: list[int],
) -> Tournament:
    """An online table's own result. If the organiser has entered one, that stands."""
    report = _report(tournament, number, table, None)
    if len(stood_in) != len(SEATS):
        raise RefusalError("illegal", "pawns-home")
    result = report.result or checked_result(home, first)
    return _with(tournament, number, table, result, None, report.absent, tuple(stood_in))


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
    if table in being_played(tournament.round(number)):
        raise RefusalError("forbidden", "comes-by-itself")
    result = result_for(tournament.settings, home, first)
    return _with(tournament, number, table, claim=Claim(result, by))


def confirm(tournament: Tournament, number: int, table: int, version: int, by: int) -> Tournament:
    claimed = _other_teams_claim(tournament, number, table, version, by)
    return _with(tournament, number, table, result=claimed.result)


def dispute(tournament: Tournament, number: int, table: int, version: int, by: int) -> Tournament:
    claimed = _other_teams_claim(tournament, number, table, version, by)
    return _with(tournament, number, table, claim=replace(claimed, disputed_by=by))


def _shared_out(red: int, black: int) -> tuple[int, ...]:
    return (red + 1) // 2, (black + 1) // 2, red // 2, black // 2


def _any_full(home: Sequence[int]) -> int | None:
    return home.index(PAWNS_EACH) if PAWNS_EACH in home else None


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
    absent: int | None = None,
    stood_in: tuple[int, ...] | None = None,
) -> Tournament:
    round_ = tournament.round(number)
    reports = list(round_.reports)
    old = reports[table - 1]
    reports[table - 1] = Report(old.version + 1, result, claim, absent, stood_in or old.stood_in)
    changed = replace(round_, reports=tuple(reports))
    return replace(tournament, rounds=tournament.rounds_with(changed))
