"""A pasted or uploaded list as a grid with our guess filled in, for the organiser to correct."""

from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from keezen.names import folded
from keezen.service.views import View
from keezen.sheets.grid import ListError, column_letters
from keezen.sheets.lists.choices import Choice, choices_in, fault_in, too_many
from keezen.sheets.lists.layout import Entrant, Layout, Role, Roles
from keezen.sheets.lists.pairing import pair_name
from keezen.tournament.limits import MOST_PLAYERS
from keezen.tournament.players import Listed, already_listed

Listing: TypeAlias = Literal["players", "pairs", "members"]

_NOT_OFFERED: dict[Listing, tuple[Role, ...]] = {
    "players": (Role.PAIR,),
    "pairs": (),
    "members": (Role.PAIR, Role.PAID, Role.NOTE),
}
_MOST_COLUMNS = 40
_LONGEST_SHOWN = 60
_LONGEST_NOTE = 160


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

    def __init__(self, entrant: Entrant, has_details: bool) -> None:
        self.name, self.members = entrant.name, entrant.members
        self.is_made_up = bool(self.members) and self.name == pair_name(self.members)
        self.paid = entrant.paid and has_details
        self.note = _shortened(entrant.note, _LONGEST_NOTE) if has_details else ""
        fault = "" if entrant.left_out else fault_in(entrant)[0]
        self.left_out = entrant.left_out or ("formula" if fault == "list-formula" else "")
        self.because = _shortened(entrant.because)
        self.is_known = False
        flags = {
            "too-long": fault == "list-long-name",
            "doubtful": entrant.is_doubtful,
            "no-partner": self.members.count("") == 1,
        }
        self.flag = next((flag for flag in flags if flags[flag] and not self.left_out), "")


class RowView(NamedTuple):
    """A row without `entrants` has the partner of somebody further up."""

    cells: list[str]
    entrants: list[EntrantView]


class Preview(View):
    def __init__(
        self, content: bytes, people: Collection[Listed], listing: Listing, asked: Corrections
    ) -> None:
        pairs = listing == "pairs"
        # Taking a left-out row back is a tick here, and no other way to read the list.
        likely, others = (
            [one for one in some if not one.layout.admits and len(one.playing) <= MOST_PLAYERS]
            for some in choices_in(content, pairs=pairs)
        )
        if not (choices := likely + others):
            raise ListError("list-empty")
        self.has_guess, self.ambiguous = bool(likely), len(likely) > 1
        self.choices = [ChoiceView(one, choices[0]) for one in choices]
        self.chosen = asked.choice if asked.choice < len(choices) else 0
        choice = choices[self.chosen]
        if asked.roles:
            corrected = choice.layout._replace(roles=choice.layout.roles | asked.roles)
            choice = Choice(corrected, choice.sheet, pairs=pairs)
        if len(choice.playing) > MOST_PLAYERS:
            raise too_many(pairs)

        self.roles = [role for role in Role if role not in _NOT_OFFERED[listing]]
        self.has_details = Role.PAID in self.roles
        shown = _columns_to_show(choice.layout)
        self.columns = [ColumnView(index, choice.layout, self.roles) for index in shown]
        rows = [
            RowView([_shortened(row.cells.get(index, "")) for index in shown], [])
            for row in choice.layout.rows
        ]
        ticked = []
        for entrant in choice.entrants:
            rows[entrant.rows[0]].entrants.append(view := EntrantView(entrant, self.has_details))
            ticked += [] if view.left_out else [view]
        self.rows = rows
        names = [one.name for one in ticked]
        for view, is_known in zip(ticked, already_listed(people, names), strict=True):
            view.is_known = is_known
        self.all_known = bool(ticked) and all(one.is_known for one in ticked)
        bearers = Counter(map(folded, names))
        self.twice = [name for name in dict.fromkeys(names) if bearers[folded(name)] > 1]
        self.cancelled = [one.name for one in choice.entrants if one.left_out == "cancelled"]


def _columns_to_show(layout: Layout) -> list[int]:
    """None for plain names, where the grid would only repeat them."""
    filled = sorted({column for row in layout.rows for column in row.cells})
    if layout.literal and list(layout.roles.values()) == [Role.NAME]:
        return []
    return sorted(sorted(filled, key=lambda column: column not in layout.roles)[:_MOST_COLUMNS])


def _shortened(text: str, longest: int = _LONGEST_SHOWN) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
