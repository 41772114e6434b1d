"""A table in which only the cells themselves tell where the names are."""

import re
from collections import Counter

from keezen.sheets.lists import asides
from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.headers import headers_in
from keezen.sheets.lists.kinds import NAMING, Kind, kind_of
from keezen.sheets.lists.markers import items_of
from keezen.sheets.lists.picks import Entry, Finding, Pick
from keezen.sheets.lists.table import Row, column_letters

_SAMPLE = 200
_MOST_CANDIDATES = 8
_UNKNOWN = (Kind.WORDS, Kind.WORD)


def body_of(rows: list[Row]) -> Body:
    start = 0
    while start < len(rows) - 1 and _is_title(rows[start], rows[start + 1]):
        start += 1
    header = rows[start] if _is_unknown_header(rows[start], rows[start + 1 :]) else None
    below = rows[start + bool(header) :]
    return Body([row for row in below if len(row.cells) > 1 or not headers_in(row)], header)


def find_by_content(body: Body, ignored: frozenset[int] = frozenset()) -> Finding:
    if len(body.rows) == 1 and not ignored and (across := _across(body.rows[0])):
        return Finding([across])
    kinds = column_kinds(body, ignored)

    def having(*wanted: Kind) -> list[int]:
        return [column for kind in wanted for column in kinds if kinds[column] is kind]

    texts = having(*NAMING, *_UNKNOWN)[:_MOST_CANDIDATES]
    singles = [body.pick(Recipe((column,))) for column in texts]
    people, firsts, surnames = (having(kind)[:_MOST_CANDIDATES] for kind in NAMING)
    unknown = [c for c in texts if kinds[c] in _UNKNOWN and _is_filled(body, c)]
    particle = next(iter(having(Kind.PARTICLE)), None)
    if not texts:
        places = [body.pick(Recipe((column,))) for column in having(Kind.PLACE)[:2]]
        return Finding(places, len(places))

    if len(people) > 1 or (len(firsts) > 1 and not surnames):
        columns = sorted(people + (firsts if not surnames else []))
        rivals = [body.pick(*(Recipe((column,)) for column in columns)), *singles]
    elif people and not (firsts and (surnames or particle is not None)):
        rivals = singles[: 1 + len(firsts)]
    elif joined := _joined(firsts, particle, surnames, unknown):
        rivals = [body.pick(recipe) for recipe in joined]
        if people and singles[0].names != rivals[0].names:
            rivals.append(singles[0])
        elif particle is None and not surnames:
            rivals += singles  # The second column may as well be a village or a club.
    else:
        rivals = singles[:1]
    if not all(len(pick.entries) == len(rivals[0].entries) for pick in singles[: len(rivals)]):
        rivals += [pick for pick in singles if _names_others(pick, rivals[0])]
    return Finding([*rivals, *singles], len(rivals))


def column_kinds(body: Body, ignored: frozenset[int] = frozenset()) -> dict[int, Kind]:
    cells: dict[int, list[str]] = {}
    for row in body.rows[:_SAMPLE]:
        for column, cell in row.cells.items():
            if column not in ignored and column < _SAMPLE and not asides.is_empty_slot(cell):
                cells.setdefault(column, []).append(cell)
    # A tussenvoegsel or a first name may turn up only below the sample.
    for row in body.rows[_SAMPLE:]:
        for column in row.cells.keys() - cells.keys() - ignored:
            if column < _SAMPLE:
                cells[column] = [row.cells[column]]
    return {column: _column_kind(cells[column]) for column in sorted(cells)}


def _column_kind(cells: list[str]) -> Kind:
    counts = Counter(kind_of(item.text) for item in items_of(cells))
    if counts[Kind.PARTICLE] * 2 > len(cells):
        return Kind.PARTICLE
    if counts[Kind.DATA] * 2 > len(cells):
        return Kind.DATA
    known = max((*NAMING, Kind.PLACE), key=counts.__getitem__)
    if counts[known] * 4 >= len(cells):
        return known
    if len(cells) >= 3 * len(set(cells)):
        return Kind.DATA
    return max(_UNKNOWN, key=counts.__getitem__)


def _joined(
    firsts: list[int], particle: int | None, surnames: list[int], unknown: list[int]
) -> list[Recipe]:
    """The ways to make one name of several columns. More than one is a question."""
    pairs = [(f, s) for f in firsts or unknown for s in surnames or unknown if f != s]
    if particle is not None:
        pairs = [(f, s) for f, s in pairs if (f, s) == (particle - 1, particle + 1)] or pairs
    elif firsts and surnames:
        pairs = [(f, s) for f, s in pairs if abs(f - s) == 1] or pairs
    return [Recipe((first,), particle, surname) for first, surname in pairs[:3]]


def _is_filled(body: Body, column: int) -> bool:
    return len(body.column(column)) * 2 > len(body.rows)


def _names_others(pick: Pick, best: Pick) -> bool:
    """Whether a column has people on lines where the best pick has nobody."""
    taken = {entry.line for entry in best.entries}
    return any(line not in taken and kind_of(name) in NAMING for line, name in pick.entries)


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
    if len(below) < 2 or any(kind_of(cell) not in _UNKNOWN for cell in row.cells.values()):
        return False
    return any(
        all(re.search(r"^\W?\d|@", other.cells.get(column, "")) for other in below[:5])
        for column in row.cells
    )
