"""The members' wishes, which go from one evening to the next."""

from collections.abc import Sequence
from itertools import product

from keezen.season.identity import identities
from keezen.service.club.history import ClubHistory
from keezen.service.tournament.commands import Events
from keezen.tournament.limits import MOST_APART
from keezen.tournament.players import KeptApart, TableFixed


def carried_over(history: ClubHistory, members: Sequence[int | None]) -> Events:
    """For a line-up of `members`, as each wish stood on the last evening that it could apply."""
    numbers = {member: number for number, member in enumerate(members, 1) if member}
    tables: dict[int, int | None] = {}
    apart: set[tuple[int, int]] = set()
    for evening, tournament in history.held():
        found = identities(history.club, evening, tournament).items()
        now = {player: numbers[who.member] for player, who in found if who.member in numbers}
        # A latecomer came in without wishes, so having none then takes none away.
        lined_up = {now[n] for n in now if n in evening.who and n not in evening.called}
        tables |= dict.fromkeys(lined_up)
        apart = {two for two in apart if not lined_up.issuperset(two)}
        for player, number in now.items():
            listed = tournament.players[player]
            tables[number] = listed.table or tables.get(number)
            apart.update(product([number], {now[n] for n in listed.apart_from if n in now}))
    avoided: dict[int, list[int]] = {}
    for one, other in sorted(apart):
        if one != other:
            avoided.setdefault(one, []).append(other)
    return [
        *(TableFixed(number, table) for number, table in sorted(tables.items()) if table),
        *(KeptApart(number, tuple(others[:MOST_APART])) for number, others in avoided.items()),
    ]
