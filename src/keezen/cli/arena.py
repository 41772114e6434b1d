"""`keezen arena`."""

import json
import os
import sys
from dataclasses import asdict
from pathlib import Path
from random import SystemRandom

import click

from keezen.bots import BOTS


@click.command(epilog=f"Bots: {', '.join(BOTS)}, or module:Class for your own.")
@click.argument("bots", nargs=2, metavar="BOT BOT")
@click.option("--games", type=click.IntRange(1, 1_000_000), default=200, show_default=True)
@click.option("--seed", type=int, help="The same seed gives the same games.")
@click.option("--processes", type=click.IntRange(1), help="Without it, one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for a script.")
def arena(
    bots: tuple[str, str], games: int, seed: int | None, processes: int | None, as_json: bool
) -> None:
    """Play a team of the first bot against a team of the second, each shuffle twice."""
    from rich.console import Console
    from rich.progress import track

    from keezen.bots.arena import BotError, play_all, summary

    sys.path.append(str(Path.cwd()))
    seed = SystemRandom().randrange(10**9) if seed is None else seed
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    console = Console(stderr=True)
    played = play_all(bots, games, seed, processes or cores or 1)
    try:
        shown = track(
            played,
            "Playing",
            games,
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        outcome = summary(list(shown))
    except BotError as error:
        raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(json.dumps({"bots": bots, "seed": seed, **asdict(outcome)}))
        return
    low, high = outcome.interval
    click.echo(
        f"{bots[0]} wins {outcome.win_rate:.1%} of {games} games against {bots[1]} "
        f"(95% interval {low:.1%} to {high:.1%}; seed {seed})"
    )
    click.echo(
        "; ".join(
            f"{bot}: {ms:.2f} ms a turn" for bot, ms in zip(bots, outcome.ms_per_turn, strict=True)
        )
    )
