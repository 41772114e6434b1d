"""The ways to read a file, with the likeliest first."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from keezen.sheets.grid import Grid, ListError, overfull
from keezen.sheets.lists.attendance import absences_by_column
from keezen.sheets.lists.entrants import entrants_of
from keezen.sheets.lists.files import grids_in
from keezen.sheets.lists.guess import guess_layout
from keezen.sheets.lists.kinds import NAMING, kind_of
from keezen.sheets.lists.layout import Entrant, Guess, Layout
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS

_MOST_CHOICES = 6
_ORDINARY_SIZE = 150 * MOST_PLAYERS
_DOUBTS = ("reserve", "repeat", "cancelled-below")
_FAILED_FORMULA = re.compile(
    r"#(N/[AB]|(REF|VERW|VALUE|WAARDE|NUM|GETAL|NULL|LEEG|DIV/0|DEEL/0|SPILL)!|NA[AM][ME]\?)"
)


class Choice:
    def __init__(self, layout: Layout, sheet: str, *, pairs: bool) -> None:
        self.layout, self.sheet = layout, sheet
        self.entrants = entrants_of(layout, pairs=pairs)
        self.playing = [one for one in self.entrants if not one.left_out]
        self.people = tuple((one.name, *one.members) for one in self.playing)

    @property
    def is_convincing(self) -> bool:
        sample = [(*one.members, one.name)[0] for one in self.playing[:100]]
        familiar = sum(kind_of(name) in NAMING for name in sample)
        return bool(sample) and (bool(self.layout.titles) or familiar * 4 >= len(sample))


class Choices(NamedTuple):
    """The `likely` ones are equally good. Without any, `others` has a grid without roles."""

    likely: list[Choice]
    others: list[Choice]


def choices_in(content: bytes, *, pairs: bool) -> Choices:
    try:
        return _choices(grids_in(content), pairs)
    except ListError as error:
        raise (too_many(pairs) if error.reason == "list-many-players" else error) from None


def too_many(pairs: bool) -> ListError:
    return overfull("list-many-pairs" if pairs else "list-many-players")


def fault_in(entrant: Entrant) -> tuple[str, str]:
    """The reason why it cannot be added as it is, and the name at fault. Both may be empty."""
    for name in (*entrant.members, entrant.name):
        if len(name) > LONGEST_NAME:
            return "list-long-name", name
        if _FAILED_FORMULA.search(name):
            return "list-formula", name
    return "", ""


def _choices(grids: list[Grid], pairs: bool) -> Choices:
    grids = [
        _unless_too_long(grid if grids[1:] else grid._replace(title=""), pairs) for grid in grids
    ]
    found = sorted(
        _guesses(grids, pairs), key=lambda one: (not one[0].is_convincing, not one[0].layout.titles)
    )
    # Only behind the list may a sheet be too large, as the seatings of exported standings are.
    refusal = next((grid.refusal for grid in grids if grid.refusal), None)
    if refusal and (grids[0].refusal or not (found and found[0][0].is_convincing)):
        raise overfull(refusal)
    if not found:
        bare = (
            Choice(
                Layout(grid.rows, {}, {}, absences_by_column(grid.rows, {})),
                grid.title,
                pairs=pairs,
            )
            for grid in grids
            if grid.rows
        )
        return Choices([], list(bare)[:_MOST_CHOICES])

    def choices(layouts: Iterable[Layout], sheet: str) -> Iterator[Choice]:
        tried: list[Layout] = []
        for layout in layouts:
            if layout not in tried:
                tried.append(layout)
                yield Choice(layout, sheet, pairs=pairs)

    best, guess = found[0]
    rivals = guess.likely[1:]
    if doubts := tuple({one.left_out for one in best.entrants}.intersection(_DOUBTS)):
        rivals.insert(0, best.layout._replace(admits=doubts))
    distinct = {best.people: best}
    _gather(distinct, choices(rivals, best.sheet))
    _gather(distinct, (other for other, _ in found[1:] if _competes(other, best)))
    likely = len(distinct)
    for first, (_, others) in found if len(best.playing) <= MOST_PLAYERS else ():
        _gather(distinct, iter([first]))
        _gather(distinct, choices((one for one in others if one != first.layout), first.sheet))
    every = list(distinct.values())
    return Choices(every[:likely], every[likely:])


def _guesses(grids: list[Grid], pairs: bool) -> Iterator[tuple[Choice, Guess]]:
    for grid in grids:
        if grid.rows and (guess := guess_layout(grid.rows, pairs=pairs)).likely:
            first = Choice(guess.likely[0], grid.title, pairs=pairs)
            if any(one.left_out in ("", "cancelled", *_DOUBTS) for one in first.entrants):
                yield first, guess


def _gather(distinct: dict[tuple[tuple[str, ...], ...], Choice], more: Iterator[Choice]) -> None:
    while len(distinct) < _MOST_CHOICES and (choice := next(more, None)):
        if choice.people:
            distinct.setdefault(choice.people, choice)


def _unless_too_long(grid: Grid, pairs: bool) -> Grid:
    """The start of a long list may be enough to refuse it."""
    size = sum(len(cell) for row in grid.rows for cell in row.cells.values())
    for count in (MOST_PLAYERS // 8, MOST_PLAYERS + 100):
        if len(grid.rows) > 1.5 * count and size > _ORDINARY_SIZE:
            for first, _ in _guesses([Grid(grid.rows[:count])], pairs):
                if len(first.playing) > MOST_PLAYERS:
                    return Grid([], grid.title, "list-many-players")
    return grid


def _competes(other: Choice, best: Choice) -> bool:
    """Whether another sheet may be the list. One with the same people, such as seatings, is not."""
    is_other = set(other.people) != set(best.people)
    return is_other and (other.is_convincing or not best.is_convincing)
