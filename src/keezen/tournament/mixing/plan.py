"""The rounds to come, and what their repeats cost.

Inside this package the players present are numbered from 0, and a round is one flat list: four
places a table, then the jokers. Places `i` and `i ^ 2` are partners; `i ^ 1` and `i ^ 3` oppose.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from keezen.tournament.seating import TABLE

Round = list[int]
PairCounts = list[bytearray]

ABSENT = -1
# More than any one swap can save in meetings, so that no partner repeats for their sake.
PARTNER_WEIGHT = 1000


class Past:
    """How often those present have met, been partners and had a joker."""

    def __init__(self, size: int, rounds: Iterable[Round], jokers: Counter[int]) -> None:
        self.size = size
        self.met = [bytearray(size) for _ in range(size)]
        self.partnered = [bytearray(size) for _ in range(size)]
        self.jokers = jokers
        for places in rounds:
            _count(places, self.met, self.partnered)

    def cost_of(self, places: Round) -> int:
        """What a round would cost if it came next."""
        return sum(
            self.met[a][b] + self.met[a][d] + self.met[b][c] + self.met[c][d]
            + self.met[a][c] + self.met[b][d]
            + PARTNER_WEIGHT * (self.partnered[a][c] + self.partnered[b][d])
            for a, b, c, d in tables_of(places)
        )  # fmt: skip

    def least_cost(self, rounds: int) -> int:
        """No plan costs less than one that always takes the pairs who have met least."""
        tables = rounds * (self.size // TABLE)
        meetings = _cheapest(self.met, 6 * tables)
        return meetings + PARTNER_WEIGHT * _cheapest(self.partnered, 2 * tables)


class Plan:
    """A pair's second meeting costs 1, its third 2 more and so on, which spreads the repeats."""

    def __init__(self, past: Past, rounds: Sequence[Round]) -> None:
        self.past = past
        self.seated = past.size - past.size % TABLE
        self.rounds = [places.copy() for places in rounds]
        self.met = [row.copy() for row in past.met]
        self.partnered = [row.copy() for row in past.partnered]
        self.cost = sum(_count(places, self.met, self.partnered) for places in self.rounds)
        self._joker_rounds: list[list[int]] = [[] for _ in range(past.size)]
        for number, places in enumerate(self.rounds):
            for player in jokers_of(places):
                self._joker_rounds[player].append(number)

    def may_take_joker(self, number: int, player: int, holder: int) -> bool:
        """Whether the jokers stay fair if `player` takes the one of `holder` in a round."""
        mine, theirs = self._joker_rounds[player], self._joker_rounds[holder]
        had = self.past.jokers
        return (
            theirs[-1] == number
            and (not mine or mine[-1] < number)
            and had[player] + len(mine) == had[holder] + len(theirs) - 1
        )

    def swap(self, number: int, first: int, second: int) -> None:
        """Exchanges two places in a round. Only the second may be a joker's."""
        places = self.rounds[number]
        a, b = places[first], places[second]
        if second >= self.seated:
            self._joker_rounds[a].append(self._joker_rounds[b].pop())
            self._replace(places, first, b)
        elif first // TABLE != second // TABLE:
            self._replace(places, first, b)
            self._replace(places, second, a)
        elif first != second ^ 2:
            self.cost += PARTNER_WEIGHT * _move(self.partnered, places[first ^ 2], a, b)
            self.cost += PARTNER_WEIGHT * _move(self.partnered, places[second ^ 2], b, a)
        places[first], places[second] = b, a

    def _replace(self, places: Round, place: int, player: int) -> None:
        leaver = places[place]
        for other in places[place ^ 1], places[place ^ 2], places[place ^ 3]:
            self.cost += _move(self.met, other, leaver, player)
        self.cost += PARTNER_WEIGHT * _move(self.partnered, places[place ^ 2], leaver, player)


def tables_of(places: Round) -> list[Round]:
    return [places[i : i + TABLE] for i in range(0, len(places) - TABLE + 1, TABLE)]


def jokers_of(places: Round) -> Round:
    return places[len(places) - len(places) % TABLE :]


def _move(counts: PairCounts, player: int, old: int, new: int) -> int:
    row = counts[player]
    row[old] = counts[old][player] = row[old] - 1
    row[new] = counts[new][player] = row[new] + 1
    return row[new] - 1 - row[old]


def _count(places: Round, met: PairCounts, partnered: PairCounts) -> int:
    """Adds a round to the counts and returns its cost."""
    cost = 0
    for a, b, c, d in tables_of(places):
        cost += _add(met, (a, b), (a, c), (a, d), (b, c), (b, d), (c, d))
        cost += PARTNER_WEIGHT * _add(partnered, (a, c), (b, d))
    return cost


def _add(counts: PairCounts, *pairs: tuple[int, int]) -> int:
    cost = 0
    for a, b in pairs:
        if a != ABSENT and b != ABSENT:
            cost += counts[a][b]
            counts[a][b] = counts[b][a] = counts[a][b] + 1
    return cost


def _cheapest(counts: PairCounts, needed: int) -> int:
    cost = level = 0
    # The diagonal holds zeros that are no pairs.
    twice_available = -len(counts)
    while needed:
        twice_available += sum(row.count(level) for row in counts)
        taken = min(needed, twice_available // 2)
        cost += taken * level
        needed -= taken
        level += 1
    return cost
