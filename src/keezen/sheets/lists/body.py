"""Names out of the rows of a table, once it is known which columns make them."""

from typing import NamedTuple

from keezen.sheets.lists import asides
from keezen.sheets.lists.kinds import NAMING, kind_of
from keezen.sheets.lists.markers import items_of, unescaped
from keezen.sheets.lists.picks import Entry, Pick
from keezen.sheets.lists.table import Row, column_letters


class Recipe(NamedTuple):
    """The columns of one name. Of those in `first`, a row's first filled one is taken."""

    first: tuple[int, ...]
    particle: int | None = None
    surname: int | None = None

    @property
    def columns(self) -> list[int]:
        return [*self.first[:1], *(c for c in (self.particle, self.surname) if c is not None)]


class Body:
    def __init__(self, rows: list[Row], header: Row | None) -> None:
        self.has_header = header is not None
        self._titles = header.cells if header else {}
        self.rows = [row for row in rows if not _is_total(row)]
        while len(self.rows) > 1 and _is_footer(self.rows[-1]):
            self.rows.pop()

    def column(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.rows if index in row.cells]

    def pick(self, *recipes: Recipe) -> Pick:
        """With several recipes, each row gives several players."""
        entries = [entry for recipe in recipes for entry in self._entries(recipe)]
        return Pick(self.label(*recipes), sorted(entries, key=lambda entry: entry.line))

    def label(self, *recipes: Recipe) -> str:
        return " & ".join(" + ".join(map(self._title, recipe.columns)) for recipe in recipes)

    def _title(self, column: int) -> str:
        return self._titles.get(column) or column_letters(column)

    def _entries(self, recipe: Recipe) -> list[Entry]:
        rows = [row for row in self.rows if _name(row, recipe)]
        names = [_name(row, recipe) for row in rows]
        items = items_of(names)
        if sum(bool(item.marker) for item in items) * 2 > len(items):
            names = [item.text for item in items]
        else:
            names = [unescaped(name) for name in names]
        return [
            Entry(row.line, name)
            for row, name in zip(rows, names, strict=True)
            if name and not _is_filler(row, name)
        ]


def _name(row: Row, recipe: Recipe) -> str:
    def cell(column: int | None) -> str:
        text = "" if column is None else row.cells.get(column, "")
        return "" if asides.is_blank(text) else text

    first = next(filter(None, map(cell, recipe.first)), "")
    particle, surname = cell(recipe.particle), cell(recipe.surname)
    if not (first or surname):
        return ""
    if particle == "0" or surname.casefold().startswith(f"{particle.casefold()} "):
        particle = ""
    joint = "" if particle.casefold() in ("d'", "l'", "d’", "l’") else " "
    return " ".join(filter(None, (first, joint.join(filter(None, (particle, surname))))))


def _is_filler(row: Row, name: str) -> bool:
    # A formula that points at an empty cell gives 0.
    if asides.is_number(name):
        return len(row.cells) == 1 or not name.strip("0 ")
    return asides.is_empty_slot(name) or (len(row.cells) <= 2 and asides.is_aside(name))


def _is_total(row: Row) -> bool:
    cells = list(row.cells.values())
    if not any(map(asides.is_total, cells[:2])):
        return False
    return asides.is_total(cells[0]) or kind_of(cells[0]) not in NAMING


def _is_footer(row: Row) -> bool:
    return len(row.cells) == 1 and asides.is_title(row.text)
