"""Plain search, the yardstick for the champion.

It tries each legal move on the same redeals of the unseen cards, lets `greedy` play all seats to
the end of the next deal, and scores by `greedy`'s measure, 100 more or less for a finished game.
"""

import numpy as np

from keezen.bots.compiled.plain import play_out
from keezen.bots.on_kernel import KernelBot
from keezen.kernel.bits import Words
from keezen.kernel.table import PackedTable, new_scratch
from keezen.rules.view import View


class Plain200(KernelBot):
    REDEALS = 200

    def _best(self, view: View, known: PackedTable, candidates: Words) -> int:
        scores = np.zeros(len(candidates), np.int64)
        play_out(known, candidates, self._key(), self.REDEALS, new_scratch(), scores)
        return int(scores.argmax())


class Plain30(Plain200):
    REDEALS = 30
