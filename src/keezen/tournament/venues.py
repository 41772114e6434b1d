"""Which tables are wooden and which are online."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.rounds import Round
from keezen.tournament.seating import UNKNOWN
from keezen.tournament.state import Tournament, TournamentEvent


class TablePlaced(TournamentEvent, kind="place"):
    """A table can always go over to wood, but it goes online only before the start."""

    number: int
    table: int
    online: bool

    def decide(self, tournament: Tournament) -> None:
        if tournament.draft and self.number == tournament.next_round:
            if not 1 <= self.table <= len(tournament.draft.tables):
                raise RefusalError("not-found", "no-such-table", **vars(self))
            return
        round_ = tournament.round(self.number)
        round_.report(self.table)
        if self.online and (round_.clock or round_ is not tournament.current):
            raise RefusalError("too-late", "online-too-late")
        if self.online and self.table in round_.unnamed:
            raise RefusalError("stale", "cards-missing")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        if (draft := tournament.draft) and self.number == tournament.next_round:
            venues = {**draft.venues, self.table: self.online}
            return replace(tournament, draft=replace(draft, venues=venues))
        round_ = tournament.rounds[self.number - 1]
        online = round_.online | {self.table} if self.online else round_.online - {self.table}
        return tournament.with_round(replace(round_, online=online))


class TablesTold(TournamentEvent, kind="relay"):
    """The round's online tables are open, and know of its clock."""

    number: int

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.rounds[self.number - 1]
        opened, told = round_.opened | round_.online, (round_.online, round_.clock)
        return tournament.with_round(replace(round_, opened=opened, told=told))


def online_among(
    tournament: Tournament, tables: Sequence[Sequence[int | None]], chosen: Mapping[int, bool]
) -> frozenset[int]:
    """In a mixed evening, a table is online if somebody there plays from home."""
    venue = tournament.settings.venue
    remote = {number for number, player in tournament.players.items() if player.remote}
    return frozenset(
        table
        for table, seats in enumerate(tables, 1)
        if venue != "wood" and UNKNOWN not in seats
        if chosen.get(table, venue == "online" or not remote.isdisjoint(seats))
    )


def stranded(tournament: Tournament, seats: Sequence[int | None], is_online: bool) -> list[int]:
    """Those at this table who play from home, though it is a wooden one."""
    if is_online or tournament.settings.venue == "wood":
        return []
    here = (tournament.players.get(number or UNKNOWN) for number in dict.fromkeys(seats))
    return [player.number for player in here if player and player.remote]


def with_new_venue(tournament: Tournament) -> Tournament:
    """A new choice for the whole event also holds for a round that has yet to begin."""
    round_ = tournament.current
    if round_ is None or not round_.is_untouched:
        return tournament
    online = online_among(tournament, round_.seating.tables, {})
    return tournament.with_round(replace(round_, online=online))


def must_tell_tables(round_: Round | None) -> bool:
    if round_ is None:
        return False
    return bool(round_.online or round_.opened) and round_.told != (round_.online, round_.clock)


def being_played(round_: Round) -> list[int]:
    """The online tables whose result has yet to come."""
    waited_for = (table for table in round_.missing if table in round_.online)
    return [table for table in waited_for if round_.reports[table - 1].stood_in is None]


def still_playing(tournament: Tournament) -> list[int]:
    """The online tables at which a game is under way now."""
    round_ = tournament.current
    return being_played(round_) if round_ and round_.phase in ("running", "paused") else []


def is_over(tournament: Tournament) -> bool:
    """The prize-giving leaves the clock running, which matters only to online games under way."""
    return tournament.closed and not still_playing(tournament)
