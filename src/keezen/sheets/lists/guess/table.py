"""Which rows of a table are its titles, its header and its totals."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from keezen.sheets.grid import Row
from keezen.sheets.lists import non_names
from keezen.sheets.lists.attendance import Absences, absences_by_column, is_about_paying
from keezen.sheets.lists.headers import Header, header_of, headers_in
from keezen.sheets.lists.kinds import NAMING, UNFAMILIAR, Kind, is_person, is_team, kind_of
from keezen.sheets.lists.layout import Layout, Role, Roles
from keezen.sheets.lists.pair_phrases import phrase_of

_MOST_TITLE_ROWS = 50
_SAMPLE = 200


class Table:
    """`samples` has the first filled cells of each column, from the rows that are not left out."""

    def __init__(self, rows: list[Row], titles: dict[int, str]) -> None:
        self.rows, self.titles = rows, titles
        self.headers = headers_in(Row(0, titles))
        self.body = [row for row in rows if not row.left_out]

    @cached_property
    def samples(self) -> dict[int, list[str]]:
        cells: dict[int, list[str]] = {}
        # A row of one cell may be a pair in words among rows that have a cell for each player.
        wide = {column for row in self.body if len(row.cells) > 1 for column in row.cells}
        for row in (
            r for r in self.body if len(r.cells) > 1 or self.titles or not wide & set(r.cells)
        ):
            for column, cell in row.cells.items():
                is_wanted = column < _SAMPLE and len(cells.get(column, ())) < _SAMPLE
                if is_wanted and not non_names.is_blank(cell):
                    cells.setdefault(column, []).append(cell)
        return dict(sorted(cells.items()))

    @cached_property
    def _details(self) -> Roles:
        said = {c: header.role for c, header in self.headers.items()}
        paid = [c for c, cells in self.samples.items() if all(map(is_about_paying, cells))]
        roles = {c: role for c, role in said.items() if role in (Role.PAID, Role.NOTE)}
        return dict.fromkeys(paid, Role.PAID) | roles

    @cached_property
    def _absences(self) -> dict[int, Absences]:
        return absences_by_column(self.rows, self.titles)

    def layout(self, *people: Roles) -> Layout:
        roles = {column: role for person in people for column, role in person.items()}
        return Layout(self.rows, self._details | roles, self.titles, self._absences)


def table_of(rows: list[Row], *, pairs: bool) -> Table:
    titles: dict[int, str] = {}
    if (at := _header_at(rows)) is not None:
        start, titles = _top_of_list(rows, at), rows[at].cells
        # "Speler 1" may be merged over Voornaam, Tussenvoegsel and Achternaam.
        for upper in (at, at - 1):
            if 0 <= upper < len(rows) - 1 and _is_split(rows[upper + 1], rows[upper]):
                titles = dict(sorted((rows[upper].cells | rows[upper + 1].cells).items()))
                start = at = upper + 1
                break
        rows = [*rows[:at], *_in_one_order(rows[at:], titles)]
    else:
        start = 0
        while start < len(rows) - 1 and _is_title(rows[start], rows[start + 1], pairs):
            start += 1
        if _is_unknown_header(rows[start], rows[start + 1 : start + 6]):
            titles, rows = rows[start].cells, [*rows]
            rows[start] = rows[start]._replace(left_out="header")
    end = len(rows)
    while end > start + 1 and (_is_footer(rows[end - 1], pairs) or _is_no_name(rows[end - 1])):
        end -= 1
    return Table(
        [
            row
            if row.left_out or (start <= index < end and not _is_no_name(row))
            else row._replace(left_out="title")
            for index, row in enumerate(rows)
        ],
        titles,
    )


def _header_at(rows: list[Row]) -> int | None:
    ranks: dict[int, tuple[bool, bool]] = {}
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        headers = headers_in(row) if len(row.cells) > 1 else {}
        names = any(header.names_a_player for header in headers.values())
        is_candidate = headers and not _only_looks_like_a_header(rows, index, headers)
        if is_candidate and (names or not any(map(_has_person, rows[:index]))):
            ranks[index] = (names, len(headers) > 1)
    return max(ranks, key=ranks.__getitem__, default=None)


def _only_looks_like_a_header(rows: list[Row], index: int, headers: dict[int, Header]) -> bool:
    """Words such as "Lid" and "Gast" are also answers and surnames."""
    cells = rows[index].cells
    below = rows[index + 1].cells if index + 1 < len(rows) else {}
    if below != cells and any(below.get(column) == cells[column] for column in headers):
        return True
    if len(rows) == 1:
        return all(header.whose.isdigit() for header in headers.values())
    column, *more = headers
    if more or not re.fullmatch(r"(de )?(gast|lid)", cells[column], re.IGNORECASE):
        return False
    is_among_players = any(len(row.cells) >= len(cells) for row in rows[:index])
    return is_among_players or kind_of(below.get(column, "")) in (Kind.SURNAME, Kind.WORD)


def _top_of_list(rows: list[Row], header: int) -> int:
    """Sorting a sheet can put its header among the players."""
    named = _naming(headers_in(rows[header]))
    start = header
    while start and rows[start - 1].line + 1 == rows[start].line:
        cells = rows[start - 1].cells
        has_name = len(cells) > 1 and any(kind_of(cells.get(c, "")) in NAMING for c in named)
        if not has_name or any(map(non_names.is_no_name, cells.values())):
            break
        start -= 1
    return start if header - start > 1 else header


def _in_one_order(rows: list[Row], titles: dict[int, str]) -> Iterator[Row]:
    """A repeated header may have the columns in another order, which holds from there on."""
    wanted, moves = _naming(headers_in(Row(0, titles))), dict[int, int]()
    yield rows[0]._replace(left_out="header")
    for row in rows[1:]:
        # It is slow to ask of every cell what it would mean as a header.
        may_be_header = any(map(header_of, islice(row.cells.values(), 3))) and not re.search(
            r"\d", row.text[:3]
        )
        again = headers_in(row) if may_be_header else {}
        names = any(header.names_a_player and not header.whose for header in again.values())
        if row.cells == titles or (names and len(again) * 2 > len(row.cells)):
            places = {header: column for column, header in again.items()}
            moves = {c: places[one] for c, one in wanted.items() if one in places}
            moves = {} if row.cells == titles else moves
            yield row._replace(left_out="header")
        else:
            moved = {c: row.cells[at] for c, at in moves.items() if at in row.cells}
            yield row._replace(cells=moved) if moved else row


def _naming(headers: dict[int, Header]) -> dict[int, Header]:
    return {c: one for c, one in headers.items() if one.names_a_player or one.role is Role.PAIR}


def _is_split(row: Row, under: Row) -> bool:
    surnames = [
        sum(one.role is Role.SURNAME for one in headers_in(r).values()) for r in (row, under)
    ]
    return surnames == [2, 0] and bool(headers_in(under))


def _has_person(row: Row) -> bool:
    return len(row.cells) > 1 and any(kind_of(cell) in NAMING for cell in row.cells.values())


def _is_title(row: Row, below: Row, pairs: bool) -> bool:
    first, *rest = row.cells.values()
    if rest:
        is_labelled = first.endswith(":") or (non_names.is_title(first) and ": " not in first)
        has_player = any(
            kind_of(cell) is Kind.PERSON or (pairs and is_person(cell)) for cell in rest
        )
        return is_labelled and not has_player and kind_of(first) is not Kind.PERSON
    if pairs and phrase_of(first).is_familiar:
        return False
    if row.left_out or non_names.is_title(first) or _is_no_name(row):
        return True
    stands_apart = below.line > row.line + 1 or non_names.has_year(first)
    return stands_apart and kind_of(first) not in NAMING


def _is_footer(row: Row, pairs: bool) -> bool:
    if len(row.cells) > 1 or (pairs and phrase_of(row.text).is_familiar):
        return False
    among_teams = pairs and is_team(row.text)
    return (non_names.is_title_among_teams if among_teams else non_names.is_title)(row.text)


def _is_no_name(row: Row) -> bool:
    first, *rest = row.cells.values()
    if not rest:
        return non_names.is_no_name(first) or non_names.is_number(first) or bool(headers_in(row))
    if any(map(non_names.is_total, (first, rest[0]))):
        return kind_of(first) not in NAMING and not any(map(is_person, rest))
    return len(rest) == 1 and non_names.is_number(first) and non_names.is_no_name(rest[0])


def _is_unknown_header(row: Row, below: list[Row]) -> bool:
    """Words on top of numbers or addresses, in a row that names nobody."""
    if len(below) < 2 or any(kind_of(cell) not in UNFAMILIAR for cell in row.cells.values()):
        return False
    return len(row.cells) > 1 and any(
        all(re.search(r"^\W?\d|@", other.cells.get(column, "")) for other in below)
        for column in row.cells
    )
