"""Garbage collection in short pauses.

With 4,000 sockets, a look at all objects stops the server for about a second. Moves leave nothing
that needs it, and a closed connection leaves little, so a crowded server puts it off for hours.
"""

import gc
import sys
from itertools import count

FEW_CONNECTIONS = 200
MOST_BLOCKS = 5_000_000  # About 650 MB.

_TICKS_A_WEIGHING = 20
_YOUNG_OBJECTS = 20_000
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()
        self._ticks = count(1)

    def tick(self, connections: int) -> None:
        # Python goes by net growth, and so lets young objects pile up at a steady load.
        gc.collect(1)
        if next(self._ticks) % _TICKS_A_WEIGHING == 0:
            self.collect_if_worth_it(connections)

    def collect_if_worth_it(self, connections: int) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > 2 * self._blocks and (connections <= FEW_CONNECTIONS or blocks > MOST_BLOCKS):
            gc.collect()
            self._blocks = sys.getallocatedblocks()


def take_over_full_collections() -> None:
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, gc.get_threshold()[1], _NEVER)
