"""Rows of tidy text, which is what every kind of file becomes, and how many there may be."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from keezen.names import tidy
from keezen.refusal import RefusalError
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS

# Room for a full list with titles, remarks and empty numbered slots.
MOST_ROWS = 5 * MOST_PLAYERS
MOST_CELLS = 150 * MOST_PLAYERS
LONGEST_CELL = 5 * LONGEST_NAME
_MOST_COLUMNS = MOST_PLAYERS + 100

LeftOut = Literal[
    "", "header", "title", "no-name", "cancelled", "cancelled-below", "reserve", "repeat"
]


class ListError(RefusalError):
    def __init__(self, reason: str, **details: object) -> None:
        self.too_large = reason in ("list-large-file", "list-large-unpacked")
        super().__init__("too-large" if self.too_large else "malformed", reason, **details)


class Row(NamedTuple):
    """`cells` maps a column's index to its text, and lacks the empty ones."""

    line: int
    cells: dict[int, str]
    left_out: LeftOut = ""

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())


class Grid(NamedTuple):
    """One that was too large has no rows, and `refusal` is the reason for a `ListError`."""

    rows: list[Row]
    title: str = ""
    refusal: str = ""


def grid_of(records: Iterable[tuple[int, Iterable[str]]], title: str = "") -> Grid:
    """Takes line numbers, each with the raw cells of that line."""
    rows: list[Row] = []
    room = MOST_CELLS
    for line, raw in records:
        cells = {}
        for column, text in enumerate(raw):
            if text and (tidied := _tidied(text)):
                cells[column] = tidied
                if len(cells) > _MOST_COLUMNS:
                    return Grid([], title, "list-many-players")
        rows += [Row(line, cells)] if cells else []
        room -= len(cells) or 1
        if len(rows) > MOST_ROWS or room < 0:
            worded = sum(any(map(str.isalpha, row.text)) for row in rows) > MOST_PLAYERS
            return Grid([], title, "list-many-players" if worded else "list-many-cells")
    return Grid(rows, title)


def overfull(reason: str = "list-many-cells") -> ListError:
    return ListError(reason, limit=MOST_PLAYERS)


def column_letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _tidied(text: str) -> str:
    # Tidying is slow, and a cell this long is no name whatever follows.
    short = " ".join(text.split(maxsplit=LONGEST_CELL))[:LONGEST_CELL]
    return short if short.isascii() and short.isprintable() else tidy(short)
