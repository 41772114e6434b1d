import sys
from itertools import combinations
from random import Random

import pytest

from keezen.tournament.matching import cheapest_matching


@pytest.mark.parametrize("nodes", [2, 7, 12, 31])
def test_a_machine_without_rustworkx_finds_as_cheap_a_matching(nodes, monkeypatch):
    random = Random(nodes)
    # A draw's costs are too large for a float to tell apart.
    costs = {
        ends: random.randrange(3) * 10**22 + random.randrange(100)
        for ends in combinations(range(nodes), 2)
    }

    def size_and_cost():
        found = cheapest_matching(nodes, [(*ends, cost) for ends, cost in costs.items()])
        return len(found), sum(costs[min(ends), max(ends)] for ends in found)

    fast = size_and_cost()
    monkeypatch.setitem(sys.modules, "rustworkx", None)
    assert size_and_cost() == fast
    assert fast[0] == nodes // 2
