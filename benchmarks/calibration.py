"""Whether the coach's chances come true, in games that nothing was trained or tuned on."""

import sys
from random import Random

import numpy as np
from rich.progress import track

from keezen import Game, Record, make_bot
from keezen.bots import weights
from keezen.bots.compiled.network import new_mind
from keezen.coach.chances import red_chance

GAMES = 2000
FIRST_SEED = 7_000_000
# Neighbouring turns tell nearly the same, so one in this many is rated.
STRIDE = 25
TENTHS = 10


def play(red: str, black: str, seed: int) -> Record:
    game = Game(seed)
    bots = [make_bot(name, 4 * seed + seat) for seat, name in enumerate([red, black] * 2)]
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game.record()


def calibrate(bot: str) -> None:
    mind = new_mind(weights.load())
    rated, predicted, won = np.zeros((3, GAMES, TENTHS))
    for game in track(range(GAMES), bot, transient=True):
        record = play(bot, bot, FIRST_SEED + game)
        for turn in record.turns[Random(game).randrange(STRIDE) :: STRIDE]:
            chance = red_chance(mind, turn.before.view(None))
            cell = game, min(TENTHS - 1, int(chance * TENTHS))
            rated[cell] += 1
            predicted[cell] += chance
            won[cell] += record.result.winner == "red"

    counts = rated.sum(0)
    gaps = (won - predicted).sum(0) / counts
    # Turns of one game share its result, so the margin counts games.
    margins = 1.96 * np.sqrt(((won - predicted - rated * gaps) ** 2).sum(0)) / counts
    print(f"{bot}, {GAMES} games: turns, predicted %, red won %")
    for row in zip(counts, predicted.sum(0) / counts, won.sum(0) / counts, margins, strict=True):
        print(f"{row[0]:6.0f} {100 * row[1]:5.1f} {100 * row[2]:5.1f} ± {100 * row[3]:.1f}")
    print(f"largest gap: {100 * abs(gaps).max():.1f} points")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("club", "greedy"):
        calibrate(name)
