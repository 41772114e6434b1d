"""The first guess at a grid's layout. It may be wrong, because a person can change it."""

import re

from keezen.sheets.grid import MOST_ROWS, Row, overfull
from keezen.sheets.lists.guess.by_content import guess_by_content
from keezen.sheets.lists.guess.by_header import guess_by_header
from keezen.sheets.lists.guess.lines import guess_player_lines
from keezen.sheets.lists.guess.pair_lines import guess_pair_lines
from keezen.sheets.lists.guess.table import table_of
from keezen.sheets.lists.headers import headers_in
from keezen.sheets.lists.kinds import Kind, is_person, is_team, kind_of
from keezen.sheets.lists.layout import Guess, Role
from keezen.sheets.lists.markers import bare
from keezen.sheets.lists.pair_phrases import phrase_of

_SAMPLE = 200
_MOST_COLUMNS = 4


def guess_layout(rows: list[Row], *, pairs: bool) -> Guess:
    table = table_of(rows, pairs=pairs)
    if pairs and not table.titles:
        rows = [_uncut(row) for row in rows]
        table = table_of(rows, pairs=pairs)
    filled = [row for row in rows if not row.left_out]
    listed = [row for row in table.body if len(row.cells) > 1]
    if not table.titles and listed and (_run_on_pairs if pairs else _run_on_players)(table.body):
        cut = [one for row in rows for one in _cell_by_cell(row, pairs)]
        if len(cut) > MOST_ROWS:
            raise overfull("list-many-players")
        if len(listed) > 1:
            # On several lines, a column may also be a table or an evening of its own.
            likely, others = guess_pair_lines(cut)
            columns = list(table.samples)[:_MOST_COLUMNS]
            return Guess([*likely, *(table.layout({c: Role.NAME}) for c in columns)], others)
        filled = rows = cut
    if all(len(row.cells) == 1 for row in filled):
        return (guess_pair_lines if pairs else guess_player_lines)(rows)
    return guess_by_header(table, pairs=pairs) or guess_by_content(table, pairs=pairs)


def _run_on_players(rows: list[Row]) -> bool:
    """Whether the one row is a list of people, rather than the facts about one person."""
    cells = [bare(cell.rpartition(": ")[2]) for cell in rows[0].cells.values()][:_SAMPLE]
    kinds = [kind_of(cell) for cell in cells if cell]
    has_facts = any(kind in (Kind.DATA, Kind.PLACE, Kind.PARTICLE) for kind in kinds)
    is_one_name = len(kinds) < 4 and kinds.count(Kind.SURNAME) == 1 == kinds.count(Kind.FIRST_NAME)
    return len(rows) == 1 and (len(kinds) >= 12 or not (has_facts or is_one_name))


def _run_on_pairs(rows: list[Row]) -> bool:
    cells = [list(row.cells.values())[:_SAMPLE] for row in rows[:_SAMPLE]]
    whole = [sum(len(phrase_of(cell).players) > 1 for cell in row) > 1 for row in cells]
    is_long = sum(map(is_person, cells[0])) > 2 or sum(map(is_team, cells[0])) > 2
    return sum(whole) * 2 > len(whole) or (len(rows) == 1 and (is_long or len(cells[0]) > 8))


def _cell_by_cell(row: Row, pairs: bool) -> list[Row]:
    *cells, last = row.cells.values()
    if pairs or not cells or headers_in(row):
        cells.append(last)
    else:
        cells[0] = cells[0].rpartition(": ")[2]
        last = last.removesuffix(".") if last[-3:].islower() else last
        cells += re.split(r"(?:^| )(?:en|and|&) ", last)
    return [row._replace(cells={0: cell}) for cell in cells if cell]


def _uncut(row: Row) -> Row:
    """The comma in "De Doorzetters (Jan, Piet)" may have been taken to part two cells."""
    first = next(iter(row.cells.values()))
    if len(row.cells) != 2:
        return row
    phrase = phrase_of(first)
    is_cut = first.count("(") > first.count(")") or (phrase.name and len(phrase.players) == 1)
    return row._replace(cells={0: ", ".join(row.cells.values())}) if is_cut else row
