"""The first guess at a grid's layout. It may be wrong, because a person can change it."""

import re

from keezen.sheets.grid import MOST_ROWS, Row, overfull
from keezen.sheets.lists.guess.by_content import guess_by_content
from keezen.sheets.lists.guess.by_header import guess_by_header
from keezen.sheets.lists.guess.lines import guess_player_lines
from keezen.sheets.lists.guess.pair_lines import guess_pair_lines
from keezen.sheets.lists.guess.table import table_of
from keezen.sheets.lists.kinds import Kind, is_person, is_team, kind_of
from keezen.sheets.lists.layout import Guess, Role
from keezen.sheets.lists.markers import bare
from keezen.sheets.lists.pair_phrases import phrase_of

_SAMPLE = 60
_MOST_COLUMNS = 4


def guess_layout(rows: list[Row], *, pairs: bool) -> Guess:
    guess_lines = guess_pair_lines if pairs else guess_player_lines
    if all(len(row.cells) == 1 for row in rows):
        return guess_lines(rows)
    table = table_of(rows, pairs=pairs)
    if pairs and not table.titles and (uncut := list(map(_uncut, rows))) != rows:
        return guess_layout(uncut, pairs=pairs)
    sample = [list(row.cells.values())[:_SAMPLE] for row in table.body[:_SAMPLE]]
    if table.titles or not sample or not (_are_pairs if pairs else _are_players)(sample):
        return guess_by_header(table, pairs=pairs) or guess_by_content(table, pairs=pairs)

    # The list runs across, with a name in every cell.
    lines = [line for row in rows for line in _cell_by_cell(row, pairs)]
    if len(lines) > MOST_ROWS:
        raise overfull("list-many-players")
    likely, others = guess_lines(lines)
    # On several lines, each column may also be an evening of its own.
    columns = list(table.samples)[:_MOST_COLUMNS] if sample[1:] else []
    return Guess(likely + [table.layout({column: Role.NAME}) for column in columns], others)


def _are_players(rows: list[list[str]]) -> bool:
    """Whether the only row is a list of people, rather than the facts about one person."""
    kinds = [kind_of(name) for cell in rows[0] if (name := bare(cell.rpartition(": ")[2]))]
    has_facts = any(kind in (Kind.DATA, Kind.PLACE, Kind.PARTICLE) for kind in kinds)
    is_one_name = len(kinds) < 4 and kinds.count(Kind.SURNAME) == 1 == kinds.count(Kind.FIRST_NAME)
    return len(rows) == 1 and (len(kinds) >= 12 or not (has_facts or is_one_name))


def _are_pairs(rows: list[list[str]]) -> bool:
    with_several = sum(sum(len(phrase_of(cell).players) > 1 for cell in row) > 1 for row in rows)
    first = rows[0]
    is_long = len(first) > 8 or max(sum(map(is_person, first)), sum(map(is_team, first))) > 2
    return with_several * 2 > len(rows) or (len(rows) == 1 and is_long)


def _cell_by_cell(row: Row, pairs: bool) -> list[Row]:
    *cells, last = row.cells.values()
    if pairs or not cells:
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
