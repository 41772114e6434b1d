"""Text as a grid: which character parts the cells, if any does."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from keezen.sheets.grid import MOST_ROWS, Grid, Row, grid_of
from keezen.sheets.lists.headers import headers_in
from keezen.sheets.lists.kinds import Kind, kind_of

_DELIMITERS = "\t;|,"
_DECLARATION = re.compile(r'\W{0,2}sep=([^"])[\s";,]*', re.IGNORECASE)
# A mail program writes "Vries, Piet de" <address>, which without the address is a plain cell.
_ADDRESS_AFTER_QUOTES = re.compile(r'" <[^<>@\s"]{1,64}@[^<>\s"]{1,200}>')
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d+ ?(?:punt|pnt|pt))")
_FILLED = re.compile(r"[^\s;,].*")
_NUMBER_BEFORE_A_NAME = re.compile(r"(?<![^ ,:])(\d{1,4})(?:([.)]) ?| )(?=[^\W\d]|[~*@])")
_SAMPLE_LINES = 60
_SAMPLE_WIDTH = 4000
_MOST_LINES_IN_A_ROW = 60

_Lines = list[tuple[int, str]]


def grid_in(text: str) -> Grid:
    for line_end in "\v\f\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    lines = list(islice(_filled_lines(_ADDRESS_AFTER_QUOTES.sub('"', text)), 4 * MOST_ROWS))
    if lines and (declared := _DECLARATION.fullmatch(lines[0][1])):
        grid = grid_of(_records(lines[1:], declared[1]))
    else:
        sample = [
            (number, _DECIMAL_COMMA.sub(".", line[:_SAMPLE_WIDTH]))
            for number, line in lines[:_SAMPLE_LINES]
        ]
        grid = grid_of(_records(lines, _delimiter(sample)))
    is_whole = grid.refusal or len(lines) < 4 * MOST_ROWS
    return grid if is_whole else Grid([], refusal="list-many-cells")


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """Millions of empty lines are passed over in one search."""
    number, end = 1, 0
    for found in _FILLED.finditer(text):
        number += text.count("\n", end, found.start())
        start, end = text.rfind("\n", 0, found.start()) + 1, found.end()
        yield from ((number, part) for part in _run_on_items(text[start:end]))


def _run_on_items(line: str) -> list[str]:
    """Copied from some apps, a list loses its line ends: "1. Jan 2. Piet", or "@Jan @Piet"."""
    if re.search('[;\t"]', line):
        return [line]
    if line[0] in "@•" and not re.search(" (en|&) ", line):
        return re.split(f" (?={line[0]})", line, maxsplit=MOST_ROWS)
    numbers: list[re.Match[str]] = []
    for number in islice(_NUMBER_BEFORE_A_NAME.finditer(line), MOST_ROWS):
        if int(number[1]) == len(numbers) + 1 and (number[2] or line.startswith("1 ")):
            numbers.append(number)
    if len(numbers) < (2 if numbers and numbers[0][2] else 3) or "," in line[: numbers[0].start()]:
        return [line]
    cuts = [0, *(number.start() for number in numbers), len(line)]
    return [line[start:end] for start, end in pairwise(cuts) if start < end]


def _delimiter(sample: _Lines) -> str:
    """Falls back on one that the text need not have: a line is then one cell."""
    tables = {d: grid_of(_records(sample, d)).rows for d in _DELIMITERS}
    headers = {
        delimiter: max((len(headers_in(row)) for row in rows if len(row.cells) > 1), default=0)
        for delimiter, rows in tables.items()
    }
    parted = {d: [row for row in rows if len(row.cells) > 1] for d, rows in tables.items()}
    best = max(headers, key=lambda d: (headers[d], d != ",", len(parted[d])))
    if headers[best] > 1 or (headers[best] and len(parted[best]) * 2 > len(tables[best])):
        return best
    for delimiter in "\t;|":
        if parted[delimiter] and len(parted[delimiter]) * 2 >= len(tables[delimiter]):
            return delimiter
    if not _most_have(";", sample) and _commas_part_cells(sample, parted[","], tables[","]):
        return ","
    return ";" if any(";" in line for _, line in sample) else "\t"


def _most_have(part: str, sample: _Lines) -> bool:
    return sum(part in line for _, line in sample) * 2 > len(sample)


def _commas_part_cells(sample: _Lines, parted: list[Row], rows: list[Row]) -> bool:
    """They may also stand inside names, as in "Vries, Jan de"."""
    if any(headers_in(row) and len(row.cells) == 1 for row in rows) and all(
        len(row.cells) == 2 and kind_of(row.text) is not Kind.DATA for row in parted
    ):
        return _most_have(",", sample) and not _most_have(", ", sample)
    if len(parted) * 2 < len(rows):
        return _most_have(",", sample) and not _most_have(", ", sample)
    if not _most_have(", ", sample) or sum(max(row.cells) > 1 for row in parted) * 2 > len(parted):
        return bool(parted)
    firsts = Counter(kind_of(row.cells.get(0, "")) for row in parted)
    seconds = Counter(kind_of(row.cells.get(1, "")) for row in parted)
    telling = firsts[Kind.PERSON] + firsts[Kind.DATA] + seconds[Kind.DATA] + seconds[Kind.PLACE]
    return telling * 2 > len(parted) or _most_have('", ', sample)


def _records(lines: _Lines, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    index = 0
    while index < len(lines):
        number, line = lines[index]
        cells, used = line.split(delimiter), 1
        if '"' in line:
            ahead = [text for _, text in lines[index : index + _MOST_LINES_IN_A_ROW]]
            cells, used = _quoted(ahead, delimiter) or (_unquoted(line, delimiter), 1)
        yield number, cells
        index += used


def _quoted(ahead: list[str], delimiter: str) -> tuple[list[str], int] | None:
    """One record and its number of lines, unless a stray quote would swallow other rows."""
    padded = re.compile(f'" +(?={re.escape(delimiter)}|$)')
    lines = (padded.sub('"', line) + "\n" for line in ahead)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    if reader.line_num == 1:
        return None if ahead[0].count('"') == 1 else (cells, 1)
    if len(cells) == 1 and reader.line_num == 2:
        is_wrapped = kind_of(ahead[1].strip('"')) not in (Kind.FIRST_NAME, Kind.PERSON)
        return (cells, 2) if is_wrapped else None
    widths = {line.count(delimiter) for line in ahead[: reader.line_num]}
    return None if widths == {len(cells) - 1} else (cells, reader.line_num)


def _unquoted(line: str, delimiter: str) -> list[str]:
    return [
        cell.strip('"') if cell.count('"') == 1 or cell[:1] == cell[-1:] == '"' else cell
        for cell in line.split(delimiter)
    ]
