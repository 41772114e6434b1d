"""Computer players. A bot sees a seat's view and nothing else."""

from importlib import import_module
from typing import Literal, Protocol, TypeAlias, get_args

from keezen.rules.move import Move
from keezen.rules.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


# Imported when asked for, so that only the bots that need Numba load it.
BOTS = {
    "random": "baselines:RandomBot",
    "greedy": "baselines:GreedyBot",
    "plain30": "plain:Plain30",
    "plain200": "plain:Plain200",
    "casual": "amateurs:CasualBot",
    "regular": "amateurs:RegularBot",
    "club": "club:ClubBot",
    "champion": "champion:ChampionBot",
}

Level: TypeAlias = Literal["greedy", "casual", "regular", "club", "champion"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""The bots that are offered at a table, weakest first."""


def is_compiled(name: str) -> bool:
    return not BOTS[name].startswith("baselines:")


def make_bot(name: str, seed: int | None = None) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot called {name!r}; choose from {', '.join(BOTS)}")
    module, _, kind = BOTS[name].partition(":")
    try:
        loaded = import_module(f"{__name__}.{module}")
    except (ImportError, OSError) as error:  # An OSError is a library that does not load.
        cause = f"the bot {name!r} needs Numba, which does not load on this machine: {error}"
        raise ImportError(cause) from error
    bot: Bot = getattr(loaded, kind)(seed)
    return bot
