"""Two teams of bots play each shuffle twice, once on each side."""

import inspect
import math
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from multiprocessing import active_children, get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

from keezen.bots import BOTS, Bot, make_bot
from keezen.bots.warm_up import warm_up
from keezen.rules.board import SEATS, team_of
from keezen.rules.game import Game
from keezen.rules.view import View

# Twenty times a usual game. Bots that never get home then hear the bell, and it counts as half.
LONGEST_GAME = 8000


class BotError(Exception):
    """A bot cannot be loaded, or has done something that a bot may not do."""


class Played(NamedTuple):
    """`score` is the first bot's. Seconds of thinking and turns are by bot."""

    score: float
    seconds: tuple[float, ...]
    turns: tuple[int, ...]


@dataclass(frozen=True)
class ArenaSummary:
    games: int
    win_rate: float
    interval: tuple[float, float]
    ms_per_turn: tuple[float, ...]


def maker(name: str) -> Callable[[int], Bot]:
    """For one of ours by name, or anybody's as `module:Class`, with or without a `seed`."""
    if name in BOTS:
        return partial(make_bot, name)
    module, colon, attribute = name.partition(":")
    if not colon:
        raise BotError(
            f"there is no bot called {name!r}; choose from {', '.join(BOTS)}, or module:Class"
        )
    try:
        kind = getattr(import_module(module.removesuffix(".py")), attribute)
        takes_seed = "seed" in inspect.signature(kind).parameters
    except Exception as error:
        raise BotError(f"{name} cannot be loaded: {type(error).__name__}: {error}") from error
    if not hasattr(kind, "choose"):
        raise BotError(f"{name} has no method choose(view)")
    return lambda seed: kind(seed=seed) if takes_seed else kind()


def play(names: Sequence[str], seed: int, number: int) -> Played:
    """Games 2n and 2n + 1 have the same cards, with the teams swapped."""
    random = Random(f"{seed}/{number // 2}")
    game, sides = Game(random.getrandbits(63)), [(seat + number) % 2 for seat in SEATS]
    bots = []
    for side in sides:
        with _blaming(names[side]):
            bots.append(maker(names[side])(random.getrandbits(32)))
    seconds, turns = [0.0, 0.0], [0, 0]
    while game.turn is not None and sum(turns) < LONGEST_GAME:
        side, view, before = sides[game.turn], game.view(game.turn), time.process_time()
        with _blaming(names[side], view):
            move = bots[game.turn].choose(view)
        seconds[side] += time.process_time() - before
        turns[side] += 1
        try:
            game.play(move)
        except (ValueError, TypeError) as error:
            legal = " ".join(map(str, view.legal_moves))
            what = f"{names[side]} chose {move!r}{_situation(view)}: {error}"
            raise BotError(f"{what}\nThe legal moves were: {legal}") from None
    score = float(game.result.winner == team_of(number % 2)) if game.result else 0.5
    return Played(score, tuple(seconds), tuple(turns))


@contextmanager
def _blaming(name: str, view: View | None = None) -> Iterator[None]:
    """Around a bot's own code. What it prints stays out of the result."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except BotError:
        raise
    except Exception as error:
        trace = traceback.TracebackException.from_exception(error)
        trace.stack[:] = [frame for frame in trace.stack if frame.filename != __file__]
        raise BotError(f"{name} failed{_situation(view)}\n{''.join(trace.format())}") from None


def _situation(view: View | None) -> str:
    if view is None:
        return ""
    return f" as seat {view.seat} at {view.position} with {' '.join(c.rank for c in view.hand)}"


def play_all(names: Sequence[str], games: int, seed: int, processes: int) -> Iterator[Played]:
    """In order, and the same for any number of processes."""
    for name in names:
        with _blaming(name):
            maker(name)
    ours = [name for name in names if name in BOTS]
    try:
        warm_up(ours)
    except ImportError as error:
        raise BotError(str(error)) from None
    if processes == 1:
        yield from map(partial(play, names, seed), range(games))
        return
    others = set(active_children())
    pool = ProcessPoolExecutor(min(processes, games, 60), get_context("spawn"), _prepare, (ours,))
    try:
        yield from pool.map(partial(play, names, seed), range(games), chunksize=1 + games // 5000)
    except BrokenProcessPool:
        raise BotError("a bot has ended the process that it was playing in") from None
    finally:
        # Shutting down alone would wait for games that a slow bot may never finish.
        workers = set(active_children()) - others
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.kill()


def _prepare(names: Sequence[str]) -> None:
    signal(SIGINT, SIG_IGN)
    warm_up(names)


def summary(played: Sequence[Played]) -> ArenaSummary:
    scores = [game.score for game in played]
    milliseconds = tuple(
        1000 * sum(game.seconds[bot] for game in played) / sum(game.turns[bot] for game in played)
        for bot in (0, 1)
    )
    return ArenaSummary(len(scores), fmean(scores), _interval(scores), milliseconds)


def _interval(scores: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval, for as many independent games as these pairs are worth."""
    rate, worth = fmean(scores), float(len(scores))
    pairs = [fmean(scores[first : first + 2]) for first in range(0, len(scores) - 1, 2)]
    if len(pairs) >= 30 and variance(pairs) > 0:
        worth = rate * (1 - rate) / (variance(pairs) / len(pairs))
    z = NormalDist().inv_cdf(0.975)
    centre = rate + z**2 / (2 * worth)
    spread = z * math.sqrt(rate * (1 - rate) / worth + (z / (2 * worth)) ** 2)
    low, high = ((centre + sign * spread) / (1 + z**2 / worth) for sign in (-1, 1))
    return max(0.0, low), min(1.0, high)
