"""Garbage collection in short pauses.

With 4,000 sockets, a look at all objects stops the server for about a second, and Python would
take one every ten. Nearly all garbage is freed without it, so it waits until memory has doubled,
and then for a quiet moment if there is room to.
"""

import gc
import sys
import threading
import time

CROWDED = 5_000_000  # Blocks, which is about 650 MB.
QUIET = 0.25  # Of a core.

_YOUNG_EVERY = 0.05
_YOUNG_A_WEIGHING = 200
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def collect_if_worth_it(self, busy: float) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > 2 * self._blocks and (busy < QUIET or blocks > CROWDED):
            gc.collect()
            self._blocks = sys.getallocatedblocks()

    def run(self) -> None:
        while True:
            began = time.process_time()
            for _ in range(_YOUNG_A_WEIGHING):
                time.sleep(_YOUNG_EVERY)
                # Python goes by net growth, and so lets young objects pile up at a steady load.
                gc.collect(1)
            busy = (time.process_time() - began) / (_YOUNG_A_WEIGHING * _YOUNG_EVERY)
            self.collect_if_worth_it(busy)


def collect_in_short_pauses() -> None:
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    threading.Thread(target=Collector().run, name="collector", daemon=True).start()
