"""A list of one column, as people type it or paste it from a chat."""

import re
from typing import NamedTuple

from keezen.sheets.lists import asides
from keezen.sheets.lists.headers import Role, header_of, headers_in, names_teams
from keezen.sheets.lists.kinds import NAMING, Kind, kind_of
from keezen.sheets.lists.markers import Item, items_of, sender_of
from keezen.sheets.lists.picks import Entry, Finding, Pick
from keezen.sheets.lists.table import Row, column_letters
from keezen.sheets.lists.vocabulary import PARTICLES

_BETWEEN_NAMES = re.compile(r", ?| (?:en|and|&|\+|/) ")
_HEADING = re.compile("naam|namen?|deelnemer|speler|player|participant", re.IGNORECASE)
_TICK = re.compile("[✅✔✓☑💶💰]")
_MOST_TITLE_LINES = 12


class Layout(NamedTuple):
    """Indexes of lines: the header, those that say anything, and those of the list proper."""

    header: int | None
    label: str
    filled: list[int]
    named: list[int]


def layout_of(rows: list[Row], items: list[Item]) -> Layout:
    header = _header_at(rows, items)
    label = rows[header].text if header is not None else column_letters(min(rows[0].cells))
    filled = [i for i, item in enumerate(items) if not asides.is_empty_slot(item.text)]
    worded = [i for i in filled if not asides.is_number(items[i].text)]
    # Where most lines look like titles, they are names with something behind them.
    sample = [item.text for item in items[:100]]
    has_titles = len(sample) < 3 or sum(map(asides.is_title, sample)) < len(sample) * 0.7
    start = _start(rows, items, header) if has_titles or header is not None else 0
    named = [i for i in worded or filled if i >= start and not _is_heading(items[i])]
    while has_titles and len(named) > 1 and _is_footer(items, named):
        named.pop()
    return Layout(header, label, filled, named)


def find_in_lines(rows: list[Row]) -> Finding:
    items = items_of([row.text for row in rows])
    header, label, filled, named = layout_of(rows, items)

    def pick(indexes: list[int], label: str = "") -> Pick:
        entries = [Entry(rows[i].line, items[i].text) for i in indexes]
        return Pick(label or span_of(rows, indexes), entries)

    best = pick(named, label)
    rivals = [best]
    others: list[Pick] = []
    apart = Pick(f"{label} (a, b → a | b)", _parted(best.entries))
    if len(named) == 1 and not items[named[0]].marker:
        rivals = _one_line(best, apart)
    elif any(_is_enumeration(name) for name in best.names):
        rivals.append(apart)
    senders = {sender_of(row.text): row.line for row in rows}
    if None not in senders and sum(map(_is_person, best.names)) * 2 <= len(best.names):
        # A conversation, in which people say that they are coming rather than who they are.
        rivals.insert(
            0, Pick("[…] a: …", [Entry(line, str(name)) for name, line in senders.items()])
        )
    if header is None and first_stands_apart(rows, named):
        is_doubtful = kind_of(best.names[0]) is Kind.WORDS and not items[named[0]].marker
        (rivals if is_doubtful else others).append(pick(named[1:]))
    if marked := [i for i in named if items[i].marker]:
        others.append(pick(marked))
    others.append(Pick(f"{label} (b, a → a b)", [_turned(entry) for entry in best.entries]))
    if not any(map(_ends_in_particle, best.names)):
        others += [best, apart]
    if named and (header is None or len(filled) > len(named) + 1):
        others.append(pick([i for i in filled if i != header]))
    return Finding([*rivals, *others], len(rivals), header is not None)


def first_stands_apart(rows: list[Row], named: list[int]) -> bool:
    """Whether the only empty line comes after the first name, which may then be a title."""
    return len(named) > 2 and _gap(rows, *named[:2]) and not _gap(rows, named[1], named[-1])


def span_of(rows: list[Row], indexes: list[int]) -> str:
    letters = column_letters(min(rows[0].cells))
    return f"{letters}{rows[indexes[0]].line}:{letters}{rows[indexes[-1]].line}" if indexes else ""


def _header_at(rows: list[Row], items: list[Item]) -> int | None:
    found = None
    for index, item in enumerate(items[:_MOST_TITLE_LINES]):
        if not item.marker and (headers_in(rows[index]) or names_teams(item.text)):
            found = index
        elif found is not None and (item.marker or not asides.is_title(item.text)):
            break
    return found


def _start(rows: list[Row], items: list[Item], header: int | None) -> int:
    """The index of the first line below the title."""
    if len(items) == 1:
        return 0
    top = items[:_MOST_TITLE_LINES]
    if header is not None:
        # A header below names has been sorted in among them.
        people = (i for i in range(header) if _is_person(top[i].text) and not _gap(rows, i, header))
        return next(people, header + 1)
    start = 0
    while start < min(len(top), len(items) - 1) and _is_title(rows, items, start):
        start += 1
    first = next((i for i in range(start, len(top)) if top[i].marker), None)
    if first is not None:
        marked = sum(bool(item.marker) for item in items[first:])
        continues = re.search(r"[2-9]|\d\d", top[first].marker.replace("01", "1"))
        is_list = marked >= 2 and marked * 2 > len(items) - first and not continues
        # A tick may mark those who have paid, so bullets vouch for less than numbers do.
        if not re.search(r"\d", top[first].marker):
            is_list = (
                is_list and marked >= 3 * (first - start) and not _TICK.match(top[first].marker)
            )
        if is_list and not any(_is_person(item.text) for item in top[start:first]):
            return first
    return start


def _gap(rows: list[Row], upper: int, lower: int) -> bool:
    return rows[lower].line - rows[upper].line > lower - upper


def _is_title(rows: list[Row], items: list[Item], index: int) -> bool:
    marker, text = items[index]
    if re.search(r"\d", marker) and re.search(r"\d", items[index + 1].marker):
        return False
    if asides.is_title(text) or asides.is_title(marker + text) or asides.is_aside(text):
        return True
    if asides.is_empty_slot(text) or asides.is_number(text):
        return not marker and any(char.isalpha() for item in items[:50] for char in item.text)
    if _is_person(text):
        return False
    if asides.has_year(text) and not asides.has_year(items[-1].text):
        return True
    stands_apart = len(rows) > index + 3 and _gap(rows, index, index + 1)
    return stands_apart and not marker and _is_unlike_the_names(items, index)


def _is_unlike_the_names(items: list[Item], index: int) -> bool:
    below = [item.text for item in items[index + 1 : index + 21]]
    return items[index].text.count(" ") > max(3, *(text.count(" ") for text in below))


def _is_person(text: str) -> bool:
    return kind_of(text) in NAMING and not asides.is_title(text) and not asides.is_aside(text)


def _is_heading(item: Item) -> bool:
    header = header_of(item.text)
    is_question = item.text.endswith("?")
    if header and header.role is not Role.OTHER and (is_question or _HEADING.search(item.text)):
        return is_question or not header.whose
    return asides.is_aside(item.text.rstrip(":") if re.search(r"\d", item.marker) else item.text)


def _is_footer(items: list[Item], named: list[int]) -> bool:
    marker, text = items[named[-1]]
    if marker:
        return False
    follows_markers = any(items[i].marker for i in named[-4:])
    return asides.is_title(text) or (follows_markers and text.endswith(("!", "?")))


def _one_line(whole: Pick, apart: Pick) -> list[Pick]:
    """Two words around a comma are "Bakker, Jan" or "Jan, Piet"."""
    if "," not in whole.names[0] or len(apart.entries) < 2:
        return [whole]
    first, second, *more = apart.names
    if more or kind_of(first) in (Kind.FIRST_NAME, Kind.PERSON):
        return [whole, apart] if kind_of(second) is Kind.SURNAME and not more else [apart]
    if kind_of(first) is Kind.SURNAME or _ends_in_particle(second):
        return [whole]
    return [whole, apart]


def _is_enumeration(text: str) -> bool:
    kinds = [kind_of(part) for part in _BETWEEN_NAMES.split(text)]
    return sum(kind in (Kind.FIRST_NAME, Kind.PERSON) for kind in kinds) >= 2


def _parted(entries: list[Entry]) -> list[Entry]:
    return [
        Entry(entry.line, part.strip())
        for entry in entries
        for part in _BETWEEN_NAMES.split(entry.name)
        if part.strip()
    ]


def _ends_in_particle(name: str) -> bool:
    return " " in name and name.rpartition(" ")[2] in PARTICLES


def _turned(entry: Entry) -> Entry:
    surname, comma, rest = entry.name.partition(", ")
    return Entry(entry.line, f"{rest} {surname}") if comma else entry
