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
@click.option("--pairs", is_flag=True, help="Read pairs: print name, tab, player, tab, player.")
def players(file: Path, column: int | None, pairs: bool) -> None:
    """Print the names in FILE (.txt, .csv, .xlsx, .xls, .ods, .docx or .vcf), one a line."""
    reading = reading_in(file, column, pairs=pairs)
    lines = list(reading.names)
    for index, members in enumerate(reading.members):
        lines[index] = "\t".join((lines[index], *members))
    click.echo("\n".join(lines).encode())


def names_in(file: Path, column: int | None) -> tuple[str, ...]:
    return reading_in(file, column, pairs=False).names


def reading_in(file: Path, column: int | None, *, pairs: bool) -> "Reading":
    from keezen.cli.home import terminal_texts
    from keezen.sheets.lists import ListError, read_list, read_pairs
    from keezen.tournament.limits import LARGEST_FILE

    t = terminal_texts()
    try:
        with file.open("rb") as stream:
            found = (read_pairs if pairs else read_list)(stream.read(LARGEST_FILE + 1))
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
        reading = found.readings[(column or 1) - 1]
        if reading.cancelled:
            click.echo(t("terminal.list.cancelled", names=", ".join(reading.cancelled)), err=True)
        return reading
    choices = (_choice(number, reading) for number, reading in enumerate(found.readings, 1))
    raise click.ClickException("\n".join((question, *choices)))


def _choice(number: int, reading: "Reading") -> str:
    samples = " | ".join(reading.names[:_SAMPLES])
    more = " | …" if len(reading.names) > _SAMPLES else ""
    return f"  --column {number}  {reading.label} ({len(reading.names)}): {samples}{more}"
