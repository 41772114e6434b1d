"""A season table as rows of a spreadsheet."""

from collections.abc import Iterator

from keezen.season.results import EveningResults
from keezen.season.state import Club
from keezen.season.table import SeasonTable
from keezen.sheets.export import Row, Translate
from keezen.tournament.formats import FORMATS


def season_rows(club: Club, table: SeasonTable, t: Translate) -> Iterator[Row]:
    """An excused or dropped evening keeps its points, as a number; the last columns name it."""
    total = t(f"season.{table.season.counting}")
    players = FORMATS[club.format].members_listed
    marks = ("excused", "dropped") if table.season.excused else ("dropped",)
    yield [
        *(t(f"column.{key}") for key in ("place", "number", "entrant")),
        *(t(f"column.member-{player + 1}") for player in players),
        f"{total} ({t('season.status.provisional')})" if table.is_provisional else total,
        t("season.attended"),
        *(_heading(position, evening, t) for position, evening in table.columns.items()),
        *(t(f"season.{mark}") for mark in marks),
    ]
    for line in table.lines:
        member = club.members[line.member]
        cells = {
            t("season.short", number=position): cell
            for position, cell in zip(table.columns, line.cells, strict=True)
        }
        yield [
            line.place,
            line.member,
            member.name,
            *(member.players[player] for player in players),
            line.total,
            line.attended,
            *(cell.points for cell in line.cells),
            *(", ".join(n for n in cells if getattr(cells[n], mark)) or None for mark in marks),
        ]


def _heading(position: int, evening: EveningResults, t: Translate) -> str:
    figures = dict(zip(("year", "month", "day"), evening.date.split("-"), strict=False))
    day = evening.date and t("season.in-figures", **figures)
    about = ", ".join(filter(None, (evening.name, day)))
    return ": ".join(filter(None, (t("season.short", number=position), about)))
