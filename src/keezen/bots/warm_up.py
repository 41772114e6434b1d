"""Compiles the bots, or loads them from Numba's cache, by having each play a few turns."""

from collections.abc import Iterable

from keezen.bots import BOTS, make_bot
from keezen.rules.game import Game

# Enough for each bot to have had a real choice.
_TURNS = 12


def warm_up(names: Iterable[str]) -> None:
    for name in names:
        game, bot = Game(seed=1), make_bot(name, seed=1)
        for _ in range(_TURNS):
            game.play(bot.choose(game.view(game.turn)))


if __name__ == "__main__":
    warm_up(BOTS)
