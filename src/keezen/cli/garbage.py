"""Garbage collection in short pauses.

With 4,000 sockets, a look at all objects stops the server for about a second, and Python would
take one every ten. Nearly all garbage is freed without it, so it waits until memory has doubled.
"""

import gc
import sys
import threading
import time
from itertools import count

_YOUNG_EVERY = 0.2
_WEIGH_EVERY = 50
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def collect_if_doubled(self) -> None:
        if sys.getallocatedblocks() > 2 * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()

    def run(self) -> None:
        for beat in count():
            time.sleep(_YOUNG_EVERY)
            # Python goes by net growth, and so lets young objects pile up at a steady load.
            gc.collect(1)
            if beat % _WEIGH_EVERY == 0:
                self.collect_if_doubled()


def collect_in_short_pauses() -> None:
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    threading.Thread(target=Collector().run, name="collector", daemon=True).start()
