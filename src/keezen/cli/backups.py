"""The commands that take a whole database out, and put it back or elsewhere."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from keezen.cli.evening import database_option

if TYPE_CHECKING:
    from keezen.i18n.texts import Texts


@click.command()
@click.argument("file")
@database_option
def backup(file: str, database: str | None) -> None:
    """Write everything to FILE, a new SQLite file. The server may keep running."""
    from keezen.cli.home import chosen_database, terminal_texts
    from keezen.store.backups import back_up
    from keezen.store.database import shown

    t = terminal_texts()
    source, target = chosen_database(database, t), _file_at(file, t)
    with _working(t) as progress:
        back_up(source, target, progress)
    click.echo(t("terminal.backed-up", path=shown(source), file=target))


@click.command()
@click.argument("file")
@database_option
def restore(file: str, database: str | None) -> None:
    """Put the backup FILE back.

    Stop the server first. A SQLite file that is there is set aside; PostgreSQL must be empty.
    """
    from keezen.cli.home import chosen_database, terminal_texts
    from keezen.store import backups
    from keezen.store.database import shown

    t = terminal_texts()
    source, target = _file_at(file, t), chosen_database(database, t)
    with _working(t) as progress:
        aside = backups.restore(source, target, progress)
    click.echo(t("terminal.restored", path=shown(target), file=source))
    if aside:
        click.echo(t("terminal.set-aside", path=aside))


@click.command()
@click.argument("source")
@click.argument("target")
@click.pass_context
def copy(context: click.Context, source: str, target: str) -> None:
    """Copy the SQLite file SOURCE into the empty PostgreSQL database TARGET.

    \b
    keezen copy keezen.sqlite postgresql://user@host/name
    """
    from keezen.cli.home import chosen_database, terminal_texts

    t = terminal_texts()
    if isinstance(chosen_database(target, t), Path):
        raise click.UsageError(t("terminal.wants-postgres"))
    context.invoke(restore, file=source, database=target)


def _file_at(name: str, t: "Texts") -> Path:
    from keezen.cli.home import chosen_database

    if not (name and isinstance(file := chosen_database(name, t), Path)):
        raise click.UsageError(t("terminal.wants-file"))
    return file


@contextmanager
def _working(t: "Texts") -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    from keezen.cli.home import explained

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    with explained("", t), bar:
        task = bar.add_task(t("terminal.copying"), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
