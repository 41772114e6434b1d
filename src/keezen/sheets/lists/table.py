"""Rows of tidy text, which is what both a text file and a worksheet become."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from keezen.names import tidy
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS

# Room for a full list with titles, remarks and empty numbered slots. Reading stops there.
MOST_ROWS = 5 * MOST_PLAYERS
MOST_COLUMNS = MOST_PLAYERS + 100
_MOST_CELLS = 150 * MOST_PLAYERS
_LONGEST_CELL = 5 * LONGEST_NAME


class Row(NamedTuple):
    """`cells` maps a column's index to its text, and lacks the empty ones."""

    line: int
    cells: dict[int, str]

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    is_cut_short: bool
    title: str = ""


def table_of(records: Iterable[tuple[int, Iterable[tuple[int, str]]]], title: str = "") -> Table:
    """Takes line numbers, each with the columns and the raw texts of that line."""
    rows: list[Row] = []
    room = _MOST_CELLS
    for count, (line, raw) in enumerate(records):
        if count >= MOST_ROWS or room < 0:
            return Table(rows, True, title)
        cells: dict[int, str] = {}
        for column, text in raw:
            room -= 1
            if room < 0 or len(cells) > MOST_COLUMNS:
                return Table([*rows, Row(line, cells)] if cells else rows, True, title)
            if tidied := _tidied(text):
                cells[column] = tidied
        if cells:
            rows.append(Row(line, cells))
    return Table(rows, False, title)


def column_letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _tidied(text: str) -> str:
    # Tidying is slow, and a cell this long is no name whatever follows.
    short = " ".join(text.split(maxsplit=_LONGEST_CELL))[:_LONGEST_CELL]
    return short if short.isascii() and short.isprintable() else tidy(short)
