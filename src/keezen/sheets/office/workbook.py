"""The sheets of an .xlsx, .xls or .ods file."""

import io

from keezen.names import tidy
from keezen.sheets.grid import MOST_CELLS, MOST_ROWS, Grid, ListError, grid_of, overfull
from keezen.sheets.office.package import packed
from keezen.sheets.office.xlsx import prepared

# Cells between the corners of all sheets, the empty ones included.
_MOST_PLACES = 5_000_000


def read_workbook(content: bytes, parts: dict[str, bytes]) -> list[Grid]:
    """Hidden sheets count only if the visible ones are empty."""
    from python_calamine import (
        CalamineError,
        CalamineWorkbook,
        PasswordError,
        SheetTypeEnum,
        SheetVisibleEnum,
    )

    sheet_parts, lines = prepared({n: parts[n] for n in parts if n.startswith("xl/worksheets/")})
    try:
        file = packed(parts | sheet_parts) if parts else io.BytesIO(content)
        book = CalamineWorkbook.from_filelike(file)
    except PasswordError:
        raise ListError("list-password") from None
    except CalamineError:
        # It reads an .ods whole, and does not say why it gave up. The zip file was sound.
        if b"-repeated=" in parts.get("content.xml", b""):
            raise overfull() from None
        raise
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    # Sheets that share a part would have it read again and again.
    if not sheets or 0 < len(sheet_parts) < len(sheets):
        raise ListError("list-damaged")

    grids: dict[bool, list[Grid]] = {True: [], False: []}
    places = rows = cells = 0
    for about in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible):
        is_visible = about.visible == SheetVisibleEnum.Visible
        if grids[True] and not is_visible:
            break
        sheet = book.get_sheet_by_name(about.name)
        if not sheet.end:
            continue
        places += (sheet.end[0] + 1) * sheet.width
        if places > _MOST_PLACES or rows > 2 * MOST_ROWS or cells > MOST_CELLS:
            raise overfull()
        empty = [""] * sheet.width
        filled = ((n, row) for n, row in enumerate(sheet.iter_rows(), 1) if row != empty)
        records = ((lines.get(n, n), map(_text, row)) for n, row in filled)
        grid = grid_of(records, tidy(about.name[:40]))
        rows += MOST_ROWS if grid.refusal else len(grid.rows)
        cells += sum(len(row.cells) for row in grid.rows)
        grids[is_visible] += [grid] if grid.rows or grid.refusal else []
    return grids[True] or grids[False]


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
