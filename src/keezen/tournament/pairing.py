"""Which fixed pairs meet: neighbours in a given order, as far as that gives no rematch."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeAlias

from keezen.tournament.seating import Seating, jokers_had

Match: TypeAlias = tuple[int, int]

# An odd field gets this opponent, whom it is a joker to meet. Players count from 1.
_JOKER = 0
_FIRST_REACH = 24
# Only in a field this small can one round's pairing force a rematch on a later one in practice.
_SMALL_FIELD = 16
_TRIES, _CONTINUATIONS = 40, 4


def pair_off(
    order: Sequence[int], history: Sequence[Seating], rounds_left: int, random: Random
) -> list[int]:
    """Two pairs a table from the top down, then the joker. Chance picks who plays red."""
    matches = _best(order, history)
    opponents = len(order) - 1 + len(order) % 2
    if len(order) <= _SMALL_FIELD and 0 < len(history) < opponents:
        ahead = min(rounds_left, opponents - len(history)) - 1
        for candidate in _candidates(order, history, matches, random):
            if _leaves_room(order, history, candidate, ahead, random):
                matches = candidate
                break
    matches.sort(key=lambda match: (_JOKER in match, min(order.index(p) for p in match if p)))
    return [pair for match in matches for pair in random.sample(match, 2) if pair != _JOKER]


def _best(order: Sequence[int], history: Sequence[Seating]) -> list[Match]:
    """Matching is slow on all couples of a large field, so far ones join only if need be."""
    met, reach = _meetings(history), _FIRST_REACH
    while True:
        matches = _matching(order, met, jokers_had(history), reach)
        if reach >= len(order) or not any(met[frozenset(match)] for match in matches):
            return matches
        reach *= 2


def _matching(
    order: Sequence[int], met: Counter[frozenset[int]], jokers: Counter[int], reach: int
) -> list[Match]:
    """Fewest rematches; then the joker as low as can be; then the least squared distance."""
    import rustworkx

    size = len(order)
    per_joker_place = size**3
    per_rematch = size * per_joker_place * 2
    edges = [
        (one, other, met[frozenset((order[one], order[other]))] * per_rematch + (other - one) ** 2)
        for one in range(size)
        for other in range(one + 1, min(size, one + 1 + reach))
    ]
    if size % 2:
        fewest = min(jokers[pair] for pair in order)
        due = (index for index in range(size) if jokers[order[index]] == fewest)
        edges += [(index, size, (size - index) * per_joker_place) for index in due]
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from([*order, _JOKER])
    graph.add_edges_from(edges)
    dearest = max(cost for *_, cost in edges)
    found = rustworkx.max_weight_matching(graph, True, lambda cost: dearest + 1 - cost)
    return sorted((graph[min(ends)], graph[max(ends)]) for ends in found)


def _candidates(
    order: Sequence[int], history: Sequence[Seating], best: list[Match], random: Random
) -> Iterator[list[Match]]:
    """The best pairing, then those of an order that is shaken more and more."""
    yield best
    for shake in range(_TRIES):
        shaken = sorted(order, key=lambda pair: order.index(pair) + random.random() * (2 + shake))
        yield _best(shaken, history)


def _leaves_room(
    order: Sequence[int],
    history: Sequence[Seating],
    matches: list[Match],
    rounds: int,
    random: Random,
) -> bool:
    """Whether this round and some way to draw the following ones are free of rematches."""
    before = _rematches(history)
    for _ in range(_CONTINUATIONS):
        played = [*history, _seating(matches)]
        for _ in range(rounds):
            played.append(_seating(_best(random.sample(order, len(order)), played)))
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
