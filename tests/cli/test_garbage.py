import gc
import sys

import pytest

from keezen.cli.garbage import CROWDED, Collector


@pytest.mark.parametrize(
    ("before", "now", "busy", "collections"),
    [
        (1000, 2000, 0, 0),
        (1000, 2001, 0, 1),
        (1000, CROWDED, 1, 0),
        (1000, CROWDED + 1, 1, 1),
        (CROWDED, 2 * CROWDED, 1, 0),
    ],
)
def test_all_garbage_is_collected_once_memory_has_doubled_and_it_is_quiet_or_crowded(
    monkeypatch, before, now, busy, collections
):
    calls = []
    monkeypatch.setattr(gc, "collect", lambda: calls.append(1))
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: before)
    collector = Collector()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: now)
    for _ in range(2):
        collector.collect_if_worth_it(busy)
    assert len(calls) == collections
