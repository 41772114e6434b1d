"""A pasted or uploaded list as a grid with our guess filled in, for the organiser to correct."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import compress
from typing import NamedTuple

from keezen.names import folded
from keezen.service.views import View
from keezen.sheets.grid import ListError, Row, column_letters
from keezen.sheets.lists.choices import Choice, Choices, choices_in, fault_in, too_many
from keezen.sheets.lists.layout import Entrant, Layout, Role, Roles
from keezen.sheets.lists.pairing import pair_name
from keezen.tournament.limits import LONGEST_NOTE, MOST_PLAYERS
from keezen.tournament.players import Listed, already_listed

_MOST_COLUMNS = 40
_LONGEST_SHOWN = 60
# Two words in brackets, or money. One word may well be a nickname.
_REMARK = re.compile(r"\([^()\s]+ [^()]+\)|€")


class Listing(NamedTuple):
    """What the list is for. A tournament keeps payments and notes, and a club does not."""

    pairs: bool
    has_details: bool

    @property
    def roles(self) -> list[Role]:
        offered = {Role.PAIR: self.pairs, Role.PAID: self.has_details, Role.NOTE: self.has_details}
        return [role for role in Role if offered.get(role, True)]


class Corrections(NamedTuple):
    """Which of the choices she took, and the roles that she changed in it."""

    choice: int
    roles: Roles


class ChoiceView(View):
    """One way to read the list. `extra` and `lacking` are how it differs from the likeliest."""

    def __init__(self, choice: Choice, best: Choice) -> None:
        self.sheet, self.names = choice.sheet, [one.name for one in choice.playing]
        these, those = Counter(self.names), Counter(one.name for one in best.playing)
        self.extra, self.lacking = list(these - those), list(those - these)
        self.is_a_variation = 0 < len(self.extra + self.lacking) < len(self.names)


class ColumnView(View):
    def __init__(self, index: int, layout: Layout, offered: list[Role]) -> None:
        self.index, self.title = index, _shortened(layout.titles.get(index, ""))
        self.letters = "" if layout.literal else column_letters(index)
        self.role = role if (role := layout.roles.get(index)) in offered else Role.IGNORE
        cells = [row.cells[index] for row in layout.rows if index in row.cells and not row.left_out]
        self.samples = _shortened(", ".join(cells[:3]))


class EntrantView(View):
    """`is_made_up` is whether a pair is called after its players. `flag` asks for a closer look."""

    def __init__(self, entrant: Entrant, row: Row, has_details: bool) -> None:
        is_a_heading = entrant.left_out in ("header", "title")
        self.name = entrant.name or (_shortened(row.text) if is_a_heading else "")
        self.members = entrant.members
        self.is_made_up = bool(self.members) and self.name == pair_name(self.members)
        has_details &= not is_a_heading
        self.paid = entrant.paid and has_details
        self.note = _shortened(entrant.note, LONGEST_NOTE) if has_details else ""
        fault = "" if entrant.left_out else fault_in(entrant)[0]
        self.left_out = entrant.left_out or ("formula" if fault == "list-formula" else "")
        self.because = _shortened(entrant.because if self.name else row.text)
        self.is_known = False
        flags = {
            "too-long": fault == "list-long-name",
            "doubtful": entrant.is_doubtful,
            "remark": bool(_REMARK.search(" ".join((self.name, *self.members)))),
            "no-partner": self.members.count("") == 1,
        }
        self.flag = next((flag for flag in flags if flags[flag] and not self.left_out), "")


class RowView(NamedTuple):
    """A row without `entrants` has the partner of somebody further up."""

    number: int
    cells: list[str]
    entrants: list[EntrantView]


class Preview(View):
    def __init__(
        self, content: bytes, people: Collection[Listed], listing: Listing, asked: Corrections
    ) -> None:
        pairs = listing.pairs
        likely, others = _worth_offering(choices_in(content, pairs=pairs), pairs)
        choices = likely + others
        self.has_guess, self.ambiguous = bool(likely), len(likely) > 1
        self.choices = [ChoiceView(one, choices[0]) for one in choices]
        self.chosen = asked.choice if asked.choice < len(choices) else 0
        choice = _corrected(choices[self.chosen], asked.roles, pairs)

        self.roles, self.has_details = listing.roles, listing.has_details
        shown = _columns_to_show(choice.layout)
        self.columns = [ColumnView(index, choice.layout, self.roles) for index in shown]
        self.rows = _rows(choice, shown, self.has_details)

        ticked = [one for row in self.rows for one in row.entrants if not one.left_out]
        names = [one.name for one in ticked]
        for one, is_known in zip(ticked, already_listed(people, names), strict=True):
            one.is_known = is_known
        self.all_known = bool(ticked) and all(one.is_known for one in ticked)
        bearers = Counter(map(folded, names))
        self.twice = [name for name in dict.fromkeys(names) if bearers[folded(name)] > 1]
        self.cancelled = [one.name for one in choice.entrants if one.left_out == "cancelled"]
        known = already_listed(people, self.cancelled) if self.has_details else ()
        self.still_listed = list(compress(self.cancelled, known))
        self.adds_details = any(one.is_known and (one.paid or one.note) for one in ticked)


def _worth_offering(found: Choices, pairs: bool) -> Choices:
    """What a tick or a role brings about as well is no other way to read the list."""
    likely, others = (
        [one for one in some if not one.layout.admits and len(one.playing) <= MOST_PLAYERS]
        for some in found
    )
    if found.likely and not likely:
        raise too_many(pairs)
    if not likely and not others:
        raise ListError("list-empty")
    rows = likely[0].layout.rows if likely else None
    return Choices(likely, [one for one in others if one.layout.rows is not rows])


def _corrected(choice: Choice, roles: Roles, pairs: bool) -> Choice:
    if roles:
        layout = choice.layout._replace(roles=choice.layout.roles | roles)
        choice = Choice(layout, choice.sheet, pairs=pairs)
    if len(choice.playing) > MOST_PLAYERS:
        raise too_many(pairs)
    return choice


def _columns_to_show(layout: Layout) -> list[int]:
    """None for plain names, where the grid would only repeat them."""
    if layout.literal and list(layout.roles.values()) == [Role.NAME]:
        return []
    filled = sorted({column for row in layout.rows for column in row.cells})
    return sorted(sorted(filled, key=lambda column: column not in layout.roles)[:_MOST_COLUMNS])


def _rows(choice: Choice, columns: list[int], has_details: bool) -> list[RowView]:
    """Without the places that have only a number yet."""
    rows = choice.layout.rows
    entrants: list[list[EntrantView]] = [[] for _ in rows]
    for one in choice.entrants:
        entrants[one.rows[0]].append(EntrantView(one, rows[one.rows[0]], has_details))
    return [
        RowView(index, [_shortened(row.cells.get(column, "")) for column in columns], own)
        for index, (row, own) in enumerate(zip(rows, entrants, strict=True))
        if any(map(str.isalpha, row.text)) or not all(one.left_out for one in own)
    ]


def _shortened(text: str, longest: int = _LONGEST_SHOWN) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
