"""A list of one column, as people type it or paste it from a chat, cut into cells."""

import re
from collections.abc import Iterable

from keezen.sheets.grid import LONGEST_CELL, LeftOut, Row
from keezen.sheets.lists.attendance import CROSSES, absences_by_column, is_about_paying, says_paid
from keezen.sheets.lists.guess.titles import Listing, names_a_person
from keezen.sheets.lists.kinds import PEOPLE, Kind, kind_of
from keezen.sheets.lists.layout import Guess, Layout, Role
from keezen.sheets.lists.markers import Item, items_of, sender_of
from keezen.sheets.lists.vocabulary import PARTICLES

# The pair's name is column 0, and the players follow. No line has as many as to reach these.
_PAID, _SIGNS, _NOTE = range(LONGEST_CELL, LONGEST_CELL + 3)
_BETWEEN_NAMES = re.compile(r", ?| (?:en|and|&|\+|/) ")


def guess_player_lines(rows: list[Row]) -> Guess:
    items = items_of([row.text for row in rows], any_remark=True)
    listing = Listing(rows, items)
    named = listing.named

    def layout(hint: str, names: dict[int, list[str]]) -> Layout:
        cells = {i: [{1: name} for name in names[i] if name] for i in names}
        return layout_of(listing, items, cells, hint)

    def of_lines(hint: str, indexes: Iterable[int]) -> Layout:
        return layout(hint, {i: [items[i].text] for i in indexes})

    texts = [items[i].text for i in named]
    parts = {i: [part.strip() for part in _BETWEEN_NAMES.split(items[i].text)] for i in named}
    whole, apart = of_lines("", named), layout("a, b → a | b", parts)
    likely, others = [whole], list[Layout]()
    if any(len(text) >= LONGEST_CELL for text in texts):
        return Guess(likely, others)
    if len(named) == 1 and not items[named[0]].marker and "," in texts[0]:
        likely = _one_line(parts[named[0]], whole, apart)
    elif any(sum(kind_of(part) in PEOPLE for part in parts[i]) > 1 for i in named):
        likely.append(apart)
    senders = {sender_of(row.text) or "": index for index, row in enumerate(rows)}
    if "" not in senders and sum(map(names_a_person, texts)) * 2 <= len(texts):
        # A conversation, in which people say that they are coming rather than who they are.
        firsts = {sender_of(rows[i].text) or "": i for i in reversed(range(len(rows)))}
        likely.insert(0, layout("[…] a: …", {i: [name] for name, i in firsts.items()}))
    if listing.first_stands_apart:
        is_doubtful = kind_of(texts[0]) is Kind.WORDS and not items[named[0]].marker
        (likely if is_doubtful else others).append(of_lines(listing.span(named[1:]), named[1:]))
    others.append(of_lines(listing.span(listing.marked), listing.marked))
    turned = {i: [" ".join(reversed(items[i].text.split(", ", 1)))] for i in named}
    others.append(layout("b, a → a b", turned))
    others += [] if any(map(_ends_in_particle, texts)) else [whole, apart]
    typed = items_of([row.text for row in rows]) if any(item.remark for item in items) else items
    others.append(layout("a (…)", {i: [typed[i].text] for i in named}))
    return Guess(likely, [*others, whole._replace(admits=("title",))])


def layout_of(
    listing: Listing, items: list[Item], cells: dict[int, list[dict[int, str]]], hint: str
) -> Layout:
    """`cells` has the rows that each line of the list becomes. Other lines are left out."""
    used = {column for line in cells.values() for row in line for column in row}
    first = min(used, default=1)
    # "Jan - nee" among "Piet - ja" may be about coming, or about anything else.
    are_answers = {item.remark.lower() for item in items} - {""} == {"ja", "nee"}
    rows, has_legend = [], False
    for index, (line, item) in enumerate(zip(listing.rows, items, strict=True)):
        why: LeftOut = "reserve" if are_answers and item.remark.lower() == "nee" else ""
        rows += [Row(line.line, row | _details(item), why) for row in cells.get(index, []) if row]
        if index not in cells:
            why = "header" if index == listing.header else "title"
            rows.append(Row(line.line, {first: item.text or line.text}, why))
            has_legend |= bool(item.signs) and is_about_paying(line.text)
    # A tick means "paid" only where the list says so. A cross then cancels nobody.
    signs = Role.PAID if has_legend else Role.IGNORE
    fixed = {0: Role.PAIR, 1: Role.NAME, _PAID: Role.PAID, _SIGNS: signs, _NOTE: Role.NOTE}
    roles = {column: fixed.get(column, Role.PARTNER) for row in rows for column in row.cells}
    titles = {} if listing.header is None else {first: listing.rows[listing.header].text}
    return Layout(rows, roles, titles, absences_by_column(rows, {}), literal=True, hint=hint)


def _details(item: Item) -> dict[int, str]:
    cells = {_SIGNS: item.signs, _NOTE: item.remark}
    for column, cell in list(cells.items()):
        if is_about_paying(cell):
            cells[_PAID] = cell
            if says_paid(cell) and not set(cell) & {",", *CROSSES}:
                del cells[column]
    return {column: cell for column, cell in cells.items() if cell}


def _one_line(parts: list[str], whole: Layout, apart: Layout) -> list[Layout]:
    """Two words around a comma are "Bakker, Jan" or "Jan, Piet"."""
    first, second, *more = parts
    if more or kind_of(first) in PEOPLE:
        return [whole, apart] if kind_of(second) is Kind.SURNAME and not more else [apart]
    return (
        [whole] if kind_of(first) is Kind.SURNAME or _ends_in_particle(second) else [whole, apart]
    )


def _ends_in_particle(name: str) -> bool:
    return " " in name and name.rpartition(" ")[2] in PARTICLES
