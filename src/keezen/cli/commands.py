"""The commands and their flags. Each imports what it needs when it runs, to start quickly."""

import io
import sys
from typing import Any

import click

from keezen.cli.arena import arena
from keezen.cli.backups import backup, copy, restore
from keezen.cli.evening import database_option, draw, tournaments
from keezen.cli.no_console import failures_in_a_box
from keezen.cli.players import players
from keezen.cli.puzzles import puzzles
from keezen.rules.position import Position


class _ServesByDefault(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        if sys.stderr is not None:
            return super().main(*args, **options)
        options["standalone_mode"] = False
        with failures_in_a_box():
            return super().main(*args, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_ServesByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="keezen")
def main() -> None:
    """Keezen by the official tournament rules. With no command, this runs `serve`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


@main.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="Listen on exactly this port. Without it: 8764, or the next that is free.",
)
@click.option(
    "--lan/--no-lan",
    default=None,
    help="Let phones on this network in, or not. Overrides the remembered answer.",
)
@click.option("--host", help="Listen on this address.")
@database_option
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option(
    "--domain",
    metavar="NAME",
    envvar="KEEZEN_DOMAIN",
    show_envvar=True,
    help="A further host name to answer to, such as the one that a proxy serves.",
)
@click.option(
    "--proxy",
    metavar="ADDRESS",
    envvar="KEEZEN_PROXY",
    show_envvar=True,
    help="Whose X-Forwarded headers to believe: addresses or networks, with commas between. "
    "Without it: this computer.",
)
@click.option(
    "--no-open-tables",
    is_flag=True,
    envvar="KEEZEN_NO_OPEN_TABLES",
    show_envvar=True,
    help="Keep every table private: the front page lists none.",
)
@click.option(
    "--max-storage",
    metavar="SIZE",
    envvar="KEEZEN_MAX_STORAGE",
    show_envvar=True,
    help="Refuse new tables, tournaments, clubs and profiles once this much is stored, "
    "such as 500MB or 2GB. Without it: no cap.",
)
def serve(no_browser: bool, **flags: Any) -> None:
    """Run the web application."""
    from keezen.cli.serve import run

    run(browser=not no_browser, **flags)


@main.command()
@click.argument("position")
@click.argument("seat", type=click.IntRange(0, 3))
@click.argument("rank")
def moves(position: str, seat: int, rank: str) -> None:
    """Print each move of SEAT with RANK, a tab, and the position after it.

    \b
    keezen moves 12,0,w,w/20,w,w,w/w,w,w,w/w,w,w,w 0 7
    """
    try:
        before = Position.parse(position)
        found = before.moves(seat, rank)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    for move in found:
        click.echo(f"{move}\t{before.after(seat, move)}")


for command in (players, draw, tournaments, backup, restore, copy, arena, puzzles):
    main.add_command(command)
