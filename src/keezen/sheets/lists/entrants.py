"""Who a layout names. Players, pairs and members all come from here."""

import re

from keezen.names import folded, tidy
from keezen.sheets.grid import LeftOut
from keezen.sheets.lists.attendance import Absences, absences_in, says_paid, section_under
from keezen.sheets.lists.layout import Entrant, Layout, Role
from keezen.sheets.lists.markers import Item
from keezen.sheets.lists.non_names import is_empty_slot
from keezen.sheets.lists.pairing import as_pairs
from keezen.sheets.lists.people import Person, names_of, people_in


def entrants_of(layout: Layout, *, pairs: bool) -> list[Entrant]:
    """Every row is in at least one, so that whatever is left out can be taken back."""
    found = _one_for_each_row(layout)
    found = as_pairs(found, layout) if pairs else _as_players(found)
    cancelled_in = {folded(one.name): one.rows for one in found if one.left_out == "cancelled"}

    def why_left_out(one: Entrant) -> LeftOut:
        if not one.name:
            return one.left_out if one.left_out in ("header", "title") else "no-name"
        # It may also be a namesake who cancels.
        if cancelled_in and not one.left_out and cancelled_in.get(folded(one.name), ()) > one.rows:
            return "" if "cancelled-below" in layout.admits else "cancelled-below"
        return "" if one.left_out in layout.admits else one.left_out

    return [one._replace(left_out=why_left_out(one)) for one in found]


_AMOUNT = re.compile(r"€\s*[1-9]|[1-9][0-9]*[,.][0-9-]")


def _one_for_each_row(layout: Layout) -> list[Entrant]:
    """`members` has all the people in the row, and `name` what the pair's column says."""
    team = Person(next(iter(layout.columns(Role.PAIR)), None))
    named = list(zip(*(names_of(one, layout) for one in (team, *people_in(layout))), strict=True))
    absences = _absences(layout, named)
    paid_in, notes_in = layout.columns(Role.PAID), layout.columns(Role.NOTE)
    found = []
    section: tuple[LeftOut, str] = ("", "")
    for index, (row, items) in enumerate(zip(layout.rows, named, strict=True)):
        if row.left_out and (below := section_under(row.text)) is not None:
            section = (below, row.text if below else "")
        name, *members = ("" if is_empty_slot(item.text) else item.text for item in items)
        notes = [*(item.remark for item in items), *(row.cells.get(c) for c in notes_in)]
        # An amount may be a part of the fee, which a tick would hide.
        notes += [cell for c in paid_in if _AMOUNT.search(cell := row.cells.get(c, ""))]
        found.append(
            Entrant(
                (index,),
                items[0].text if any(members) else name,
                tuple(members),
                any(says_paid(row.cells.get(column, "")) for column in paid_in),
                "; ".join(filter(None, notes)),
                *((row.left_out, "") if row.left_out else absences.get(index, section)),
            )
        )
    return found


def _absences(layout: Layout, named: list[tuple[Item, ...]]) -> Absences:
    """From the columns that have no other meaning, and from what stands with a name."""
    found: Absences = {}
    for column, absences in layout.absences.items():
        if layout.roles.get(column, Role.IGNORE) in (Role.NOTE, Role.IGNORE):
            found |= absences
    for items in zip(*named, strict=True):
        found |= absences_in("", {i: item.remark for i, item in enumerate(items) if item.remark})
        found |= absences_in("", {i: item.signs for i, item in enumerate(items) if item.signs})
    return found


def _as_players(rows: list[Entrant]) -> list[Entrant]:
    return [
        row._replace(name=tidy(name), members=())
        for row in rows
        for name in list(filter(None, row.members)) or [""]
    ]
