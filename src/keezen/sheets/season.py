"""A season table as rows of a spreadsheet."""

from collections.abc import Iterator

from keezen.season.state import Club
from keezen.season.table import SeasonTable
from keezen.sheets.export import Row, Translate


def season_rows(club: Club, table: SeasonTable, t: Translate) -> Iterator[Row]:
    """A dropped evening keeps its points, as a number; the last column names it."""
    total = t(f"season.{table.season.counting}")
    yield [
        *(t(f"column.{key}") for key in ("place", "number", "name")),
        f"{total} ({t('season.status.provisional')})" if table.is_provisional else total,
        t("season.attended"),
        *(f"{t('season.short', number=n)}: {one.name}" for n, one in table.columns.items()),
        t("season.dropped"),
    ]
    for line in table.lines:
        cells = zip(table.columns, line.cells, strict=True)
        yield [
            line.place,
            line.member,
            club.members[line.member].name,
            line.total,
            line.attended,
            *(cell.points for cell in line.cells),
            ", ".join(t("season.short", number=n) for n, cell in cells if cell.dropped) or None,
        ]
