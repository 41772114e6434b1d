"""With whom a member scores best. For a fixed pair: against whom."""

from collections import defaultdict
from typing import NamedTuple

from keezen.season.results import SharedGame
from keezen.season.state import Club
from keezen.season.table import SeasonTable, mean


class Partner(NamedTuple):
    member: int
    games: int
    wins: int
    average: float


def partners(club: Club, table: SeasonTable, member: int) -> list[Partner]:
    """By the member's own points a game, then by games together. Dropped evenings count too."""
    together: dict[int, list[SharedGame]] = defaultdict(list)
    for column in table.columns.values():
        for game in column.results[member].games if member in column.results else ():
            together[game.other].append(game)
    found = [
        Partner(other, len(games), sum(g.won for g in games), mean([g.points for g in games]))
        for other in club.labels
        if other != member and (games := together.get(other))
    ]
    return sorted(found, key=lambda partner: (-partner.average, -partner.games))
