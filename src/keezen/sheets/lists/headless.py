"""A table in which only the cells themselves tell where the names are."""

import re
from collections import Counter

from keezen.sheets.lists import asides
from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.headers import headers_in
from keezen.sheets.lists.kinds import NAMING, UNFAMILIAR, Kind, kind_of
from keezen.sheets.lists.markers import items_of
from keezen.sheets.lists.picks import Entry, Finding, Pick
from keezen.sheets.lists.profiles import profiles_of, split_names
from keezen.sheets.lists.table import Row, column_letters

_SAMPLE = 200
_MOST_CANDIDATES = 8


def body_of(rows: list[Row]) -> Body:
    start = 0
    while start < len(rows) - 1 and _is_title(rows[start], rows[start + 1]):
        start += 1
    header = rows[start] if _is_unknown_header(rows[start], rows[start + 1 :]) else None
    below = rows[start + bool(header) :]
    return Body([row for row in below if len(row.cells) > 1 or not headers_in(row)], header)


def find_by_content(body: Body, ignored: frozenset[int] = frozenset()) -> Finding:
    if len(body.rows) == 1 and not body.has_header and (across := _across(body.rows[0])):
        return Finding([across])
    profiles = profiles_of(body, ignored)

    def having(*kinds: Kind) -> list[int]:
        columns = [column for kind in kinds for column in profiles if profiles[column].kind is kind]
        return columns[:_MOST_CANDIDATES]

    def each(columns: list[int]) -> list[Pick]:
        return [body.pick(Recipe((column,))) for column in columns]

    singles = each(having(*NAMING, Kind.WORDS, Kind.WORD) or having(Kind.PLACE))
    if not singles:
        return Finding([])
    people, firsts, surnames = map(having, NAMING)
    particle = next(iter(having(Kind.PARTICLE)), None)
    # Plenty of surnames are places too.
    kinds = (*NAMING[1:], Kind.WORDS, Kind.WORD, *([] if particle is None else [Kind.PLACE]))
    parts = {column: profiles[column] for column in having(*kinds) if _is_filled(body, column)}
    joined = [body.pick(recipe) for recipe in split_names(parts, particle)]
    is_split = bool(joined and (particle is not None or (firsts and surnames)))

    if len(people) > 1 or (len(firsts) > 1 and not is_split):
        together = body.pick(*(Recipe((column,)) for column in sorted(people + firsts)))
        rivals = [together, *each(people + firsts), *joined[:1]]
    elif is_split:
        rivals = joined + each(people)
    elif people:
        rivals = each(people + firsts)
    elif not firsts and having(Kind.WORDS):
        rivals = each(list(parts)) or singles[:1]
    else:
        # Beside a first name, an unfamiliar word may as well be a village or a club.
        rivals = joined + singles if joined else singles[:1]
    rivals += [pick for pick in singles if _names_others(pick, rivals[0])]
    towns = {column: profiles[column] for column in having(Kind.FIRST_NAME, Kind.PLACE)}
    spare = [body.pick(recipe) for recipe in split_names(towns, particle)[:1]]
    return Finding([*rivals, *singles, *joined, *spare], len(rivals))


def _is_filled(body: Body, column: int) -> bool:
    return len(body.column(column)) * 2 > len(body.rows)


def _names_others(pick: Pick, best: Pick) -> bool:
    """Whether a column has people on lines where the best pick has nobody."""
    taken = {entry.line for entry in best.entries}
    return any(e.line not in taken and kind_of(e.name) in NAMING for e in pick.entries)


def _across(row: Row) -> Pick | None:
    """All names on one line, the last two perhaps joined by "en"."""
    *cells, last = row.cells.values()
    cells += re.split(
        r"(?:^| )(?:en|and|&) ", last.removesuffix(".") if last[-3:].islower() else last
    )
    cells[0] = cells[0].rpartition(": ")[2]
    names = [item.text for item in items_of(cells) if not asides.is_empty_slot(item.text)]
    kinds = Counter(map(kind_of, names[:_SAMPLE]))
    others = kinds[Kind.DATA] + kinds[Kind.PLACE] + kinds[Kind.PARTICLE]
    is_one_name = len(names) < 4 and kinds[Kind.SURNAME] == 1 == kinds[Kind.FIRST_NAME]
    if len(names) < 12 and (others or is_one_name):
        return None
    label = ":".join(f"{column_letters(end(row.cells))}{row.line}" for end in (min, max))
    return Pick(label, [Entry(row.line, name) for name in names])


def _is_title(row: Row, below: Row) -> bool:
    first = next(iter(row.cells.values()))
    if len(row.cells) > 1:
        is_labelled = first.endswith(":") or (asides.is_title(first) and ": " not in first)
        return is_labelled and not any(kind_of(cell) is Kind.PERSON for cell in row.cells.values())
    if asides.is_title(first) or asides.is_aside(first) or headers_in(row):
        return True
    stands_apart = below.line > row.line + 1 or asides.has_year(first)
    return stands_apart and kind_of(first) not in NAMING


def _is_unknown_header(row: Row, below: list[Row]) -> bool:
    """Words on top of numbers or addresses, in a row that names nobody."""
    if len(below) < 2 or any(kind_of(cell) not in UNFAMILIAR for cell in row.cells.values()):
        return False
    return any(
        all(re.search(r"^\W?\d|@", other.cells.get(column, "")) for other in below[:5])
        for column in row.cells
    )
