"""Which lines of a typed list are the list itself, below its title and above its greeting."""

import re

from keezen.sheets.grid import Row
from keezen.sheets.lists import non_names
from keezen.sheets.lists.attendance import MONEY, TICKS, section_under
from keezen.sheets.lists.headers import header_of, headers_in
from keezen.sheets.lists.kinds import NAMING, kind_of
from keezen.sheets.lists.markers import Item

_HEADING = re.compile("naam|namen?|deelnemer|speler|player|participant", re.IGNORECASE)
_MOST_TITLE_LINES = 12


class Listing:
    """Indexes of lines: the `header`, the `named` ones, and those of them that are `marked`."""

    def __init__(self, rows: list[Row], items: list[Item]) -> None:
        self.rows, self._items = rows, items
        self.header = self._header()
        filled = [i for i, item in enumerate(items) if not non_names.is_empty_slot(item.text)]
        worded = [i for i in filled if not non_names.is_number(items[i].text)]
        # Where most lines look like titles, they are names with something behind them.
        sample = [item.text for item in items[:100]]
        has_titles = len(sample) < 3 or sum(map(non_names.is_title, sample)) < len(sample) * 0.7
        start = self._start() if has_titles or self.header is not None else 0
        self.named = [
            i
            for i in worded or filled
            if i >= start and not (rows[i].left_out or _is_heading(items[i]))
        ]
        while has_titles and len(self.named) > 1 and self._ends_in_a_greeting():
            self.named.pop()
        self.marked = [i for i in self.named if items[i].marker]

    @property
    def first_stands_apart(self) -> bool:
        """Whether the only empty line comes after the first name, which may then be a title."""
        named = self.named
        if self.header is not None or len(named) < 3:
            return False
        return self.has_gap(named[0], named[1]) and not self.has_gap(named[1], named[-1])

    def has_gap(self, upper: int, lower: int) -> bool:
        return self.rows[lower].line - self.rows[upper].line > lower - upper

    def span(self, indexes: list[int]) -> str:
        return f"{self.rows[indexes[0]].line}–{self.rows[indexes[-1]].line}" if indexes else ""

    def _header(self) -> int | None:
        found = None
        for index, item in enumerate(self._items[:_MOST_TITLE_LINES]):
            if not item.marker and headers_in(Row(0, {0: item.text or "-"})):
                found = index
            elif found is not None and (item.marker or not non_names.is_title(item.text)):
                break
        return found

    def _start(self) -> int:
        items, top, header = self._items, self._items[:_MOST_TITLE_LINES], self.header
        if len(items) == 1:
            return 0
        if header is not None:
            # A header below names has been sorted in among them.
            people = (i for i in range(header) if names_a_person(top[i].text))
            return next((i for i in people if not self.has_gap(i, header)), header + 1)
        start = 0
        while start < min(len(top), len(items) - 1) and self._is_title(start):
            start += 1
        first = next((i for i in range(start, len(top)) if top[i].marker), None)
        if first is None or any(names_a_person(item.text) for item in top[start:first]):
            return start
        marker, marked = top[first].marker, sum(bool(item.marker) for item in items[first:])
        if re.search(r"\d", marker):
            vouches = not re.search(r"[2-9]|\d\d", marker.replace("01", "1"))
        else:
            # A tick may mark those who have paid, so bullets vouch for less than numbers do.
            vouches = marked >= 3 * (first - start) and marker[0] not in TICKS + MONEY
        return first if vouches and marked >= 2 and marked * 2 > len(items) - first else start

    def _is_title(self, index: int) -> bool:
        items, (marker, text, *_) = self._items, self._items[index]
        if re.search(r"\d", marker) and re.search(r"\d", items[index + 1].marker):
            return False
        if any(map(non_names.is_title, (text, marker + text))) or non_names.is_no_name(text):
            return True
        if non_names.is_empty_slot(text) or non_names.is_number(text):
            return not marker and any(char.isalpha() for item in items[:50] for char in item.text)
        if names_a_person(text):
            return False
        if non_names.has_year(text) and not non_names.has_year(items[-1].text):
            return True
        stands_apart = len(items) > index + 3 and self.has_gap(index, index + 1) and not marker
        below = (item.text.count(" ") for item in items[index + 1 : index + 21])
        return stands_apart and text.count(" ") > max(3, *below)

    def _ends_in_a_greeting(self) -> bool:
        marker, text, *_ = self._items[self.named[-1]]
        follows_markers = any(self._items[i].marker for i in self.named[-4:])
        is_a_call = follows_markers and text.endswith(("!", "?"))
        return not marker and (non_names.is_title(text) or is_a_call)


def names_a_person(text: str) -> bool:
    return kind_of(text) in NAMING and not (non_names.is_title(text) or non_names.is_no_name(text))


def _is_heading(item: Item) -> bool:
    is_question = item.text.endswith("?")
    header = (is_question or _HEADING.search(item.text)) and header_of(item.text)
    if header and header.names_a_player:
        return is_question or not header.whose
    if section_under(item.text) is not None:
        return True
    return non_names.is_no_name(
        item.text.rstrip(":") if re.search(r"\d", item.marker) else item.text
    )
