"""Computer players. A bot sees a seat's view and nothing else."""

from collections.abc import Callable
from typing import Protocol

from keezen.bots.baselines import GreedyBot, RandomBot
from keezen.rules.move import Move
from keezen.rules.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


BOTS: dict[str, Callable[[int | None], Bot]] = {"random": RandomBot, "greedy": GreedyBot}


def make_bot(name: str, seed: int | None = None) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot called {name!r}; choose from {', '.join(BOTS)}")
    return BOTS[name](seed)
