"""A table of a published round that cannot be played. The other tables keep their numbers."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.rounds import Report, Round
from keezen.tournament.seating import TABLE, UNKNOWN
from keezen.tournament.state import Tournament, TournamentEvent


class TableDropped(TournamentEvent, kind="drop-table"):
    """Whoever sat there has a joker, unless they miss the round."""

    number: int
    table: int

    def decide(self, tournament: Tournament) -> None:
        round_ = tournament.round(self.number)
        if not may_drop(tournament, round_, self.table):
            raise RefusalError("stale", "table-stays", table=self.table)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_, index = tournament.rounds[self.number - 1], self.table - 1
        tables, reports = list(round_.seating.tables), list(round_.reports)
        seats, tables[index] = tables[index], (UNKNOWN,) * TABLE
        reports[index] = Report(version=reports[index].version + 1)
        dropped = {**round_.dropped, self.table: seats}
        changed = replace(round_, dropped=dropped, reports=tuple(reports))
        spare = round_.spare | (set(seats) - round_.gone - {UNKNOWN})
        return tournament.with_round(changed.reseated(tables, spare))


class TableRestored(TournamentEvent, kind="restore-table"):
    number: int
    table: int

    def decide(self, tournament: Tournament) -> None:
        if not may_restore(tournament, tournament.round(self.number), self.table):
            raise RefusalError("stale", "substitution-changed")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.rounds[self.number - 1]
        tables, dropped = list(round_.seating.tables), dict(round_.dropped)
        tables[self.table - 1] = seats = dropped.pop(self.table)
        changed = replace(round_, dropped=dropped)
        return tournament.with_round(changed.reseated(tables, round_.spare - set(seats)))


def may_drop(tournament: Tournament, round_: Round, table: int) -> bool:
    """An absent pair forfeits instead, and online a bot plays on. A round keeps one table."""
    is_open = round_.report(table).entered is None and table not in round_.online
    return is_open and not tournament.format.has_forfeits and len(round_.in_use) > 1


def may_restore(tournament: Tournament, round_: Round, table: int) -> bool:
    """Only while none of those who sat there has gone elsewhere."""
    free = ((round_.spare | round_.gone) - round_.places.keys()) & tournament.players.keys()
    return table in round_.dropped and set(round_.dropped[table]) - {UNKNOWN} <= free
