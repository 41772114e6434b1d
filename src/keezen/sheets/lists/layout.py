"""A grid with a role for each column. It is all that a guess gives, and all that can be wrong."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from keezen.sheets.grid import LeftOut, Row, column_letters
from keezen.sheets.lists.attendance import Absences


class Role(StrEnum):
    NAME = "name"
    FIRST_NAME = "first-name"
    PARTICLE = "particle"
    SURNAME = "surname"
    PAIR = "pair"
    PARTNER = "partner"
    PAID = "paid"
    NOTE = "note"
    IGNORE = "ignore"


Roles: TypeAlias = dict[int, Role]


class Layout(NamedTuple):
    """A column that `roles` lacks is ignored. `titles` are the cells of the header.

    A column's `absences` count unless it has a role: a cross under "Betaald" cancels nobody.

    Typed lines have been cut into cells by the guess, so those are `literal`: no more is taken
    from them. `in_twos` makes a pair of every two single people. `admits` has the reasons for
    which a row is not left out after all. `hint` tells it from other layouts of the same columns.
    """

    rows: list[Row]
    roles: Roles
    titles: dict[int, str]
    absences: dict[int, Absences]
    literal: bool = False
    in_twos: bool = False
    admits: tuple[str, ...] = ()
    hint: str = ""

    def columns(self, *roles: Role) -> list[int]:
        return [column for column in sorted(self.roles) if self.roles[column] in roles]

    @property
    def label(self) -> str:
        """In no language, for a list of choices."""
        naming = self.columns(*set(Role) - {Role.PAID, Role.NOTE, Role.IGNORE})
        titles = [self.titles.get(column) or column_letters(column) for column in naming]
        if self.literal:
            titles = list(self.titles.values()) or ["A"]
        hints = [f"({hint})" for hint in (self.hint, "+" if self.admits else "") if hint]
        return " ".join([" + ".join(titles), *hints])


class Entrant(NamedTuple):
    """`rows` are indexes in a layout. `because` quotes the list on why somebody is left out."""

    rows: tuple[int, ...]
    name: str
    members: tuple[str, ...] = ()
    paid: bool = False
    note: str = ""
    left_out: LeftOut = ""
    because: str = ""
    is_doubtful: bool = False


class Guess(NamedTuple):
    """The `likely` layouts are equally good, so more than one of them is a question."""

    likely: list[Layout]
    others: list[Layout]


def single_people(layout: Layout) -> list[Layout]:
    """For a list of pairs in which nothing says who plays with whom."""
    return [
        layout._replace(in_twos=True, hint="a & b, c & d"),
        layout._replace(hint="a & ?, b & ?"),
    ]
