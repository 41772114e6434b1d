import gc
import sys
import weakref

from keezen.cli.garbage import Collector


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_goes_once_memory_has_doubled(monkeypatch):
    blocks = 1000
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    collector, knot = Collector(), Knot()
    gc.collect()
    left = weakref.ref(knot)
    del knot
    blocks = 2000
    collector.collect_if_doubled()
    assert left()
    blocks = 2001
    collector.collect_if_doubled()
    assert left() is None
