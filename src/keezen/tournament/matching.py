"""A weighted matching in a graph, by rustworkx or, where that has no wheel, by NetworkX."""

from collections.abc import Sequence
from typing import TypeAlias

Edge: TypeAlias = tuple[int, int, int]


def cheapest_matching(nodes: int, edges: Sequence[Edge]) -> set[tuple[int, int]]:
    """The cheapest of the largest matchings. An edge is two nodes, counted from 0, and a cost."""
    dearest = max(cost for *_, cost in edges)
    weighted = [(one, other, dearest + 1 - cost) for one, other, cost in edges]
    try:
        import rustworkx
    except ImportError:
        import networkx

        slow_graph = networkx.Graph()
        slow_graph.add_weighted_edges_from(weighted)
        return set(networkx.max_weight_matching(slow_graph, maxcardinality=True))
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(weighted)
    return rustworkx.max_weight_matching(graph, True, int)
