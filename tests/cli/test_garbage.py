import gc
import sys

import pytest

from keezen.cli.garbage import FEW_CONNECTIONS, MOST_BLOCKS, Collector


@pytest.mark.parametrize(
    ("before", "now", "connections", "full"),
    [
        (1000, 2000, 0, 0),
        (1000, 2001, FEW_CONNECTIONS, 1),
        (1000, MOST_BLOCKS, FEW_CONNECTIONS + 1, 0),
        (1000, MOST_BLOCKS + 1, 4000, 1),
        (MOST_BLOCKS, 2 * MOST_BLOCKS, 4000, 0),
    ],
)
def test_all_garbage_is_collected_once_memory_has_doubled_if_few_would_wait_or_it_runs_short(
    monkeypatch, before, now, connections, full
):
    collected = []
    monkeypatch.setattr(gc, "collect", lambda generation=2: collected.append(generation))
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: before)
    collector = Collector()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: now)
    for _ in range(60):
        collector.tick(connections)
    assert (collected.count(1), collected.count(2)) == (60, full)
