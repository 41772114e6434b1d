"""Which fixed pairs meet: neighbours in a given order, as far as that gives no rematch."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeAlias

from keezen.tournament.matching import cheapest_matching
from keezen.tournament.seating import Seating, jokers_had, upheaval_of_joker
from keezen.tournament.wishes import Wishes

Match: TypeAlias = tuple[int, int]

# An odd field gets this opponent, whom it is a joker to meet. Players count from 1.
_JOKER = 0
_FIRST_REACH = 24
# Only in a field this small can one round's pairing force a rematch on a later one in practice.
_SMALL_FIELD = 16
_TRIES, _CONTINUATIONS = 40, 4
_ALWAYS_NEAR = 4


class Aims(NamedTuple):
    """`kept` is a draft to change as little as can be. `by_standing` says the order has meaning."""

    wishes: Wishes = Wishes()
    kept: Seating | None = None
    by_standing: bool = False


_NO_AIMS = Aims()


def pair_off(
    order: Sequence[int],
    history: Sequence[Seating],
    rounds_left: int,
    random: Random,
    aims: Aims = _NO_AIMS,
) -> list[int]:
    """Two pairs a table from the top down, then the joker. Chance picks who plays red."""
    matches = _best(order, history, aims)
    opponents = len(order) - 1 + len(order) % 2
    if len(order) <= _SMALL_FIELD and 0 < len(history) < opponents and not aims.kept:
        ahead = min(rounds_left, opponents - len(history)) - 1
        for candidate in _candidates(order, history, matches, random, aims):
            if _leaves_room(order, history, candidate, ahead, random, aims):
                matches = candidate
                break
    matches.sort(key=lambda match: (_JOKER in match, min(order.index(p) for p in match if p)))
    tables = aims.kept.tables if aims.kept else ()
    colour = {pair: table.index(pair) for table in tables for pair in table}
    seated = (
        sorted(random.sample(match, 2), key=lambda p: colour.get(p, 0.5)) for match in matches
    )
    return [pair for match in seated for pair in match if pair != _JOKER]


def _best(order: Sequence[int], history: Sequence[Seating], aims: Aims) -> list[Match]:
    """Matching is slow on all couples of a large field, so far ones join only if need be."""
    met, reach = _meetings(history), _FIRST_REACH
    while True:
        matches = _matching(order, met, jokers_had(history), reach, aims)
        is_clean = not any(
            met[frozenset(match)] or match[1] in aims.wishes.apart.get(match[0], ())
            for match in matches
        )
        if reach >= len(order) or is_clean:
            return matches
        reach *= 2


def _matching(
    order: Sequence[int], met: Counter[frozenset[int]], jokers: Counter[int], reach: int, aims: Aims
) -> list[Match]:
    """Weighs the aims that `docs/draw.md` lists, each above any amount of the later ones."""
    size, fixed = len(order), aims.wishes.tables
    per_joker_place = size**3
    per_change = 2 * size * per_joker_place
    per_mismatch = size * per_change
    per_rematch = size * per_mismatch
    per_unmet = size * per_rematch * (1 + max(met.values(), default=0))
    index = {pair: number for number, pair in enumerate(order)}
    kept = _matches_in(aims.kept) if aims.kept else set()
    table_mates = _table_mates(order, aims.wishes)
    has_mate = set[int]().union(*table_mates)

    def cost(one: int, other: int) -> int:
        a, b, distance = order[one], order[other], other - one
        both, unmet = frozenset((a, b)), int(b in aims.wishes.apart.get(a, ()))
        if both not in table_mates:
            unmet += (a in fixed and b in fixed) + len(both & has_mate)
        is_change = aims.kept is not None and both not in kept
        is_mismatch = is_change and aims.by_standing and distance > max(_ALWAYS_NEAR, size // 2)
        return (
            unmet * per_unmet + met[both] * per_rematch
            + is_mismatch * per_mismatch + is_change * per_change + distance**2
        )  # fmt: skip

    couples = {(a, b) for a in range(size) for b in range(a + 1, min(size, a + 1 + reach))}
    wanted = (
        sorted(index[pair] for pair in two) for two in kept | table_mates if two <= index.keys()
    )
    couples |= {(one, other) for one, other in wanted}
    edges = [(one, other, cost(one, other)) for one, other in sorted(couples)]
    if size % 2:
        fewest, upheaval = min(jokers[pair] for pair in order), upheaval_of_joker(aims.kept)
        for pair in (pair for pair in order if jokers[pair] == fewest):
            price = upheaval.get(pair, 0) * per_change // 2 + (size - index[pair]) * per_joker_place
            edges.append((index[pair], size, price + (pair in has_mate) * per_unmet))
    nodes = [*order, _JOKER]
    found = cheapest_matching(len(nodes), edges)
    return sorted((nodes[min(ends)], nodes[max(ends)]) for ends in found)


def _matches_in(seating: Seating) -> set[frozenset[int]]:
    return {two for two in map(frozenset, seating.tables) if len(two) == 2}


def _table_mates(order: Sequence[int], wishes: Wishes) -> set[frozenset[int]]:
    """Pairs with the same fixed table have to meet. It seats only two of them."""
    sharing = defaultdict(list)
    for pair in sorted(wishes.tables.keys() & order):
        sharing[wishes.tables[pair]].append(pair)
    return {frozenset(two) for some in sharing.values() for two in combinations(some[:3], 2)}


def _candidates(
    order: Sequence[int], history: Sequence[Seating], best: list[Match], random: Random, aims: Aims
) -> Iterator[list[Match]]:
    """The best pairing, then those of an order that is shaken more and more."""
    yield best
    for shake in range(_TRIES):
        shaken = sorted(order, key=lambda pair: order.index(pair) + random.random() * (2 + shake))
        yield _best(shaken, history, aims)


def _leaves_room(
    order: Sequence[int],
    history: Sequence[Seating],
    matches: list[Match],
    rounds: int,
    random: Random,
    aims: Aims,
) -> bool:
    """Whether this round and some way to draw the following ones are free of rematches."""
    before = _rematches(history)
    for _ in range(_CONTINUATIONS):
        played = [*history, _seating(matches)]
        for _ in range(rounds):
            played.append(_seating(_best(random.sample(order, len(order)), played, aims)))
        if _rematches(played) == before:
            return True
    return False


def _seating(matches: list[Match]) -> Seating:
    tables = tuple(match * 2 for match in matches if _JOKER not in match)
    return Seating(tables, tuple(max(match) for match in matches if _JOKER in match))


def _meetings(history: Sequence[Seating]) -> Counter[frozenset[int]]:
    return Counter(frozenset(table) for seating in history for table in seating.tables)


def _rematches(history: Sequence[Seating]) -> int:
    met = _meetings(history)
    return met.total() - len(met)
