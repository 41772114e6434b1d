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
    """A pair has `members`, and may take `more_lines` than its first."""

    line: int
    name: str
    members: tuple[str, str] | None = None
    more_lines: tuple[int, ...] = ()


class Pick(NamedTuple):
    label: str
    entries: list[Entry]
    is_doubtful: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.entries)

    @property
    def members(self) -> tuple[tuple[str, str], ...]:
        return tuple(entry.members for entry in self.entries if entry.members)


@dataclass(frozen=True)
class Finding:
    """The picks of one table, best first. The first `rivals` of them are equally good."""

    picks: list[Pick]
    rivals: int = 1
    has_header: bool = False


def reading_of(pick: Pick, table: Table, label: str) -> Reading:
    if len(pick.entries) > MOST_PLAYERS:
        reason = "list-many-pairs" if pick.members else "list-many-players"
        raise ListError(reason, limit=MOST_PLAYERS)
    if table.is_cut_short:
        raise overfull()
    for entry in pick.entries:
        first, second = entry.members or ("", "")
        _check(first, entry.line)
        _check(second, max(entry.more_lines, default=entry.line))
        _check(entry.name, entry.line)
    used = {line for entry in pick.entries for line in (entry.line, *entry.more_lines)}
    left_out = [row.text[:_LONGEST_SHOWN] for row in table.rows if row.line not in used]
    left_out.sort(key=lambda text: not any(map(str.isalpha, text)))
    # Cutting a cell in two can leave a space or a joiner at either end.
    names = tuple(filter(None, map(tidy, pick.names)))
    return Reading(label[:_LONGEST_SHOWN], names, tuple(left_out[:_MOST_SKIPPED]), pick.members)


def _check(name: str, line: int) -> None:
    if len(name) > LONGEST_NAME:
        raise ListError("list-long-name", line=line, name=name[:20], limit=LONGEST_NAME)
    if _FAILED_FORMULA.search(name):
        raise ListError("list-formula", line=line)
