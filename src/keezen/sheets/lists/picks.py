"""A reading in the making: its names still know their lines, and no limit has been checked."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from keezen.names import tidy
from keezen.sheets.lists.outcome import ListError, Reading, overfull
from keezen.sheets.lists.table import Table
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS

_MOST_SKIPPED = 8
_LONGEST_SHOWN = 120
_FAILED_FORMULA = re.compile(
    r"#(N/[AB]|(REF|VERW|VALUE|WAARDE|NUM|GETAL|NULL|LEEG|DIV/0|DEEL/0|SPILL)!|NA[AM][ME]\?)"
)


class Entry(NamedTuple):
    line: int
    name: str


class Pick(NamedTuple):
    label: str
    entries: list[Entry]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.entries)


@dataclass(frozen=True)
class Finding:
    """The picks of one table, best first. The first `rivals` of them are equally good."""

    picks: list[Pick]
    rivals: int = 1
    has_header: bool = False


def reading_of(pick: Pick, table: Table, label: str) -> Reading:
    if len(pick.entries) > MOST_PLAYERS:
        raise ListError("list-many-players", limit=MOST_PLAYERS)
    if table.is_cut_short:
        raise overfull()
    for line, name in pick.entries:
        if len(name) > LONGEST_NAME:
            raise ListError("list-long-name", line=line, name=name[:20], limit=LONGEST_NAME)
        if _FAILED_FORMULA.search(name):
            raise ListError("list-formula", line=line)
    used = {entry.line for entry in pick.entries}
    left_out = [row.text[:_LONGEST_SHOWN] for row in table.rows if row.line not in used]
    left_out.sort(key=lambda text: not any(map(str.isalpha, text)))
    # Cutting a cell in two can leave a space or a joiner at either end.
    names = tuple(filter(None, map(tidy, pick.names)))
    return Reading(label[:_LONGEST_SHOWN], names, tuple(left_out[:_MOST_SKIPPED]))
