"""The bot that plays what the network likes best, with no search."""

import numpy as np

from keezen.bots import weights
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import new_mind
from keezen.bots.compiled.search import judge
from keezen.bots.on_kernel import KernelBot
from keezen.kernel.bits import Words
from keezen.kernel.table import PackedTable
from keezen.rules.view import View


class ClubBot(KernelBot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._mind = new_mind(weights.load())

    def _best(self, view: View, known: PackedTable, candidates: Words) -> int:
        return int(self._log_odds(known, candidates).argmax())

    def _log_odds(self, known: PackedTable, candidates: Words) -> Floats:
        values = np.empty(len(candidates), np.float32)
        judge(self._mind, known, candidates, values)
        return values
