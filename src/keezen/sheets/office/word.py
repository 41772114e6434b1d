"""The tables and paragraphs of a .docx file."""

from typing import TYPE_CHECKING

from keezen.sheets.grid import Grid, grid_of
from keezen.sheets.office.package import packed

if TYPE_CHECKING:
    from docx.table import _Row
    from docx.text.paragraph import Paragraph


def read_document(parts: dict[str, bytes]) -> tuple[list[Grid], str]:
    """All tables make one grid, in which the paragraphs between them are headings."""
    from docx import Document
    from docx.table import Table

    records: list[list[str]] = []
    paragraphs: dict[int, str] = {}
    for block in Document(packed(parts)).iter_inner_content():
        if isinstance(block, Table):
            records += map(_cells, block.rows)
        else:
            paragraphs[len(records) + 1] = text = _text(block)
            records.append([text])
    text = "\n".join(paragraphs.values())
    if len(paragraphs) == len(records):
        return [], text
    grid = grid_of(enumerate(records, 1))
    rows = [row._replace(left_out="title") if row.line in paragraphs else row for row in grid.rows]
    return [grid._replace(rows=rows)], text


def _cells(row: "_Row") -> list[str]:
    cells = row.cells
    # A merged cell is given once for every column that it spans.
    return [""] * row.grid_cols_before + [
        "" if index and cell is cells[index - 1] else "\n".join(map(_text, cell.paragraphs))
        for index, cell in enumerate(cells)
    ]


def _text(paragraph: "Paragraph") -> str:
    """What is struck through is written as a chat writes it."""
    text = paragraph.text
    is_struck = text.strip() and {r.font.strike for r in paragraph.runs if r.text.strip()} == {True}
    return f"~{text.strip()}~" if is_struck else text
