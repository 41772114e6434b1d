"""The worksheets of an .xlsx file, as tables."""

import re
import warnings
from collections.abc import Iterator
from itertools import repeat
from typing import Any

from keezen.names import tidy
from keezen.sheets.lists.outcome import ListError, overfull
from keezen.sheets.lists.package import slimmed
from keezen.sheets.lists.table import Table, table_of

_NO_RESULT = "#VALUE!"
# openpyxl fills the gaps between rows and between cells, however wide they are.
_MOST_PLACES = 5_000_000
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")

# Its remarks quote the file, which has no place in a server's log. A filter for one read at a
# time would not be safe across threads.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def tables_in(data: bytes) -> list[Table]:
    """Hidden sheets count only if the visible ones are empty."""
    try:
        return _Workbook(data).tables()
    except ListError:
        raise
    except Exception as error:  # zipfile and openpyxl raise nearly anything on a broken file.
        raise ListError("list-damaged") from error


class _Workbook:
    def __init__(self, data: bytes) -> None:
        from openpyxl import load_workbook

        file, has_formulas = slimmed(data)
        self._room = _MOST_PLACES
        self._values = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        self._formulas = (
            load_workbook(file, read_only=True, keep_links=False) if has_formulas else None
        )

    def tables(self) -> list[Table]:
        # openpyxl passes over a sheet whose part is missing.
        if not self._values.worksheets:
            raise ListError("list-damaged")
        for visible in (True, False):
            tables = [
                table_of(self._records(sheet), tidy(sheet.title[:40]))
                for sheet in self._values.worksheets
                if (sheet.sheet_state == "visible") == visible
            ]
            if filled := [table for table in tables if table.rows]:
                return filled
        return []

    def _records(self, sheet: Any) -> Iterator[tuple[int, list[tuple[int, str]]]]:
        sources = _rows(self._formulas[sheet.title]) if self._formulas else repeat(())
        for line, (cells, source) in enumerate(zip(_rows(sheet), sources, strict=False), 1):
            self._room -= 1 + len(cells)
            if self._room < 0:
                raise overfull()
            if not cells:
                continue
            texts = {i: _text(cell.value) for i, cell in enumerate(cells) if cell.value is not None}
            for index, cell in enumerate(source):
                # A formula whose saved result is the empty text has the type "str".
                if cell.data_type == "f" and index not in texts and cells[index].data_type != "str":
                    texts[index] = _uncalculated(cell.value)
            if texts:
                yield line, sorted(texts.items())


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # The declared size is often wrong, in either direction.
    rows: Iterator[tuple[Any, ...]] = sheet.iter_rows()
    return rows


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return _ESCAPED_CONTROL.sub(" ", str(value))


def _uncalculated(formula: object) -> str:
    """A formula that refers to no cell is what somebody typed as a name."""
    if isinstance(formula, str) and formula != "=" and not re.search(r"[A-Z]\$?\d", formula):
        return formula
    return _NO_RESULT
