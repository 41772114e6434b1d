"""Player lists in the terminal."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from keezen.sheets.lists import Reading

_SAMPLES = 3

column_option = click.option(
    "--column",
    type=click.IntRange(min=1),
    metavar="N",
    help="Take the Nth choice, where the list can be read in several ways.",
)


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@column_option
def players(file: Path, column: int | None) -> None:
    """Print the names in FILE (.txt, .csv or .xlsx), one a line."""
    click.echo("\n".join(names_in(file, column)).encode())


def names_in(file: Path, column: int | None) -> tuple[str, ...]:
    from keezen.cli.home import terminal_texts
    from keezen.sheets.lists import ListError, read_list
    from keezen.tournament.limits import LARGEST_FILE

    t = terminal_texts()
    try:
        with file.open("rb") as stream:
            found = read_list(stream.read(LARGEST_FILE + 1))
    except OSError as error:
        message = t("terminal.list.cannot-open", path=file, detail=error.strerror or error)
        raise click.ClickException(message) from None
    except ListError as error:
        raise click.ClickException(t(f"refused.{error.reason}", **error.details)) from None

    if column is None and found.ambiguous:
        question = t("terminal.list.ambiguous")
    elif column is not None and column > len(found.readings):
        question = t("terminal.list.no-such-choice", number=column)
    else:
        return found.readings[(column or 1) - 1].names
    choices = (_choice(number, reading) for number, reading in enumerate(found.readings, 1))
    raise click.ClickException("\n".join((question, *choices)))


def _choice(number: int, reading: "Reading") -> str:
    samples = " | ".join(reading.names[:_SAMPLES])
    more = " | …" if len(reading.names) > _SAMPLES else ""
    return f"  --column {number}  {reading.label} ({len(reading.names)}): {samples}{more}"
