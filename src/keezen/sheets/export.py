"""Standings and seatings as spreadsheets. A name is text, whatever it looks like."""

import io
import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from keezen.rules.board import SUITS
from keezen.tournament.standings import scores_in, standings
from keezen.tournament.state import Tournament

Row: TypeAlias = list[str | float | None]
Translate: TypeAlias = Callable[..., str]

# A spreadsheet that splits on another sign than ours ignores the quotes, and starts a cell there.
_BEFORE_A_FORMULA = re.compile(r'(?<![^,;\t\r\n])(?=[\s"]*[=+\-@])')
_NEEDS_QUOTES = re.compile(r'[,;\t\r\n"]')


def standings_rows(tournament: Tournament, t: Translate) -> Iterator[Row]:
    members, adjusted = tournament.format.members_listed, bool(tournament.adjustments)
    naming = ("entrant", *(f"member-{member + 1}" for member in members))
    yield [
        *(t(f"column.{key}") for key in ("place", "number", *naming)),
        *(t("evening.round", number=round_.number) for round_ in tournament.scored_rounds),
        *[t("column.adjusted")] * adjusted,
        t("column.provisional" if tournament.is_provisional else "column.total"),
        *(t(f"column.{key}") for key in ("wins", "pawns", "jokers")),
        *[t("final.title")] * bool(tournament.final),
        *[t("column.reason")] * adjusted,
    ]
    for line in standings(tournament):
        player = tournament.players[line.player]
        yield [
            line.place,
            line.player,
            player.name,
            *(player.members[member] for member in members),
            *line.points_by_round,
            *[line.adjusted] * adjusted,
            line.points,
            line.wins,
            line.pawns,
            line.jokers,
            *[line.final_points] * bool(tournament.final),
            *["; ".join(f"{a.reason} ({a.points:+g})" for a in line.adjustments)] * adjusted,
        ]


def seating_rows(tournament: Tournament, t: Translate) -> Iterator[Row]:
    keys = ("round", "table", "seat", "number", "name", "pawns", "first", "won", "points")
    yield [t(f"column.{key}") for key in keys]
    for round_ in tournament.rounds:
        scores = scores_in(round_, tournament.settings)
        for player in (*round_.places, *round_.seating.jokers):
            who: Row = [player, tournament.players[player].name]
            score = scores[player]
            if score.kind == "joker":
                yield [round_.number, None, t("evening.joker"), *who, *[None] * 3, score.points]
                continue
            table, seat = round_.places[player]
            seats = tournament.format.seats_of(seat)
            suits = " + ".join(t(f"suit.{SUITS[one]}") for one in seats)
            row: Row = [t("final.title") if round_.is_final else round_.number, table, suits, *who]
            if result := round_.reports[table - 1].result:
                could_be, is_sure = seat in result.may_be_first, len(result.may_be_first) == 1
                first = int(could_be) if is_sure or not could_be else None
                row += [score.pawns, first, int(score.won), score.points]
            yield row


def as_csv(rows: Iterator[Row]) -> bytes:
    """As Dutch Excel reads it: a byte order mark, semicolons and decimal commas."""
    return "".join(";".join(map(_for_csv, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def _for_csv(value: str | float | None) -> str:
    if isinstance(value, str):
        text = _BEFORE_A_FORMULA.sub("'", value).replace('"', '""')
        return f'"{text}"' if _NEEDS_QUOTES.search(text) else text
    return "" if value is None else str(value).replace(".", ",")


def as_workbook(sheets: dict[str, Iterator[Row]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet, table = workbook.create_sheet(title), list(rows)
        sheet.freeze_panes = "A2"
        for index in range(len(table[0])):
            widest = max(len(str(row[index] or "")) for row in table if index < len(row))
            sheet.column_dimensions[get_column_letter(index + 1)].width = widest + 3
        for row in table:
            cells: list[Cell | float | None] = []
            for value in row:
                if not isinstance(value, str):
                    cells.append(value)
                    continue
                cell = WriteOnlyCell(sheet, value)
                cell.data_type = "s"  # openpyxl would take a leading = for a formula.
                if row is table[0]:
                    cell.font = Font(bold=True)
                cells.append(cell)
            sheet.append(cells)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()
