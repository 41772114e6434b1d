"""Which tables are wooden and which are online."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.state import Round, Tournament


def online_among(
    tournament: Tournament, tables: Sequence[Sequence[int | None]], chosen: Mapping[int, bool]
) -> frozenset[int]:
    """In a mixed evening, a table is online if somebody there plays from home."""
    venue = tournament.settings.venue
    remote = {number for number, player in tournament.players.items() if player.remote}
    return frozenset(
        table
        for table, seats in enumerate(tables, 1)
        if venue != "wood" and chosen.get(table, venue == "online" or not remote.isdisjoint(seats))
    )


def revenued(tournament: Tournament) -> Tournament:
    """A new choice for the whole event also holds for a round that has yet to begin."""
    round_ = tournament.current
    if round_ is None or not round_.is_untouched:
        return tournament
    return _with(tournament, round_, online=online_among(tournament, round_.seating.tables, {}))


def place(tournament: Tournament, number: int, table: int, online: bool) -> Tournament:
    """A table can always go over to wood, but it goes online only before the start."""
    draft = tournament.draft if number == len(tournament.rounds) + 1 else None
    tables = draft.tables if draft else tournament.round(number).seating.tables
    if not 1 <= table <= len(tables):
        raise RefusalError("not-found", "no-such-table", table=table, number=number)
    if draft:
        return replace(tournament, draft=replace(draft, venues={**draft.venues, table: online}))
    round_ = tournament.round(number)
    if online and (round_.clock or round_ is not tournament.current):
        raise RefusalError("too-late", "online-too-late")
    tables_online = round_.online | {table} if online else round_.online - {table}
    return _with(tournament, round_, online=tables_online)


def awaits_relay(round_: Round) -> bool:
    return bool(round_.online or round_.laid) and round_.relayed != (round_.online, round_.clock)


def relay(tournament: Tournament, number: int) -> Tournament:
    """The online tables are open and have been told of the clock."""
    round_ = tournament.round(number)
    told = (round_.online, round_.clock)
    changed = replace(round_, laid=round_.laid | round_.online, relayed=told)
    return replace(tournament, rounds=tournament.rounds_with(changed))


def being_played(round_: Round) -> list[int]:
    """The online tables whose result has yet to come."""
    waited_for = (table for table in round_.missing if table in round_.online)
    return [table for table in waited_for if round_.reports[table - 1].stood_in is None]


def _with(tournament: Tournament, round_: Round, online: frozenset[int]) -> Tournament:
    return replace(tournament, rounds=tournament.rounds_with(replace(round_, online=online)))
