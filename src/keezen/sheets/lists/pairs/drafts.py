"""From the names and players that were found together, to pairs that each have a name."""

import re
from typing import NamedTuple

from keezen.names import folded, tidy
from keezen.sheets.lists.picks import Entry, Finding, Pick
from keezen.tournament.limits import LONGEST_NAME

_NUMBERING = re.compile(r"((koppel|team|paar|duo|pair) ?)?(nr\.? ?|#)?\d+\.?|(koppel|team) [a-z]")


class Draft(NamedTuple):
    lines: tuple[int, ...]
    name: str
    players: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.players) + bool(self.name)

    def as_people(self) -> "Draft":
        """Takes a lone name for that of a player."""
        return self if self.players else Draft(self.lines, "", (self.name,))


def is_numbering(name: str) -> bool:
    return bool(_NUMBERING.fullmatch(folded(name)))


def pick_of(label: str, drafts: list[Draft], *, is_doubtful: bool = False) -> Pick:
    """A third player starts a pair of their own, and makes the pick doubtful."""
    names = [draft.name for draft in drafts if draft.name]
    if any(any(draft.players) for draft in drafts) and all(map(is_numbering, names)):
        drafts = [draft._replace(name="") for draft in drafts]
    entries = []
    for lines, name, found in drafts:
        players = [tidy(player) for player in found]
        if len(players) > 2:
            players = list(filter(None, players))
        is_doubtful |= len(players) > 2
        for start in range(0, len(players) or 1, 2):
            first, second, *_ = *players[start : start + 2], "", ""
            if title := (not start and tidy(name)) or _name_for(first, second):
                entries.append(Entry(lines[0], title, (first, second), lines[1:]))
    return Pick(label, entries, is_doubtful)


def merged(drafts: list[Draft]) -> Draft:
    return Draft(
        tuple(line for draft in drafts for line in draft.lines),
        next((draft.name for draft in drafts if draft.name), ""),
        tuple(player for draft in drafts for player in draft.players),
    )


def loose_people(label: str, people: list[Draft]) -> Finding:
    """Nothing says who plays with whom."""
    twos: list[Draft] = []
    for draft in people:
        if twos and all(one.size == 1 and one.players for one in (twos[-1], draft)):
            twos[-1] = merged([twos[-1], draft])
        else:
            twos.append(draft)
    alone = pick_of(f"{label} (a & ?, b & ?)", people)
    return Finding([pick_of(f"{label} (a & b, c & d)", twos), alone], 2)


def _name_for(first: str, second: str) -> str:
    if not (first and second):
        return first or second
    if len(name := f"{first} & {second}") <= LONGEST_NAME:
        return name
    room = LONGEST_NAME - len(" & ")
    return " & ".join(
        _shortened(one, max(room // 2, room - len(other)))
        for one, other in ((first, second), (second, first))
    )


def _shortened(name: str, room: int) -> str:
    if len(name) <= room:
        return name
    start = name[:room]
    return tidy(start.rpartition(" ")[0] or start[:-1]) + "…"
