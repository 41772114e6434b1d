"""How the players of a table make pairs: side by side, or by a name or number that they share."""

from keezen.sheets.lists.entrants import entrants_of
from keezen.sheets.lists.guess.table import Table
from keezen.sheets.lists.headers import NUMBER
from keezen.sheets.lists.kinds import is_numbering
from keezen.sheets.lists.layout import Layout, Role, Roles, single_people
from keezen.sheets.lists.pair_phrases import holds_pairs

_MOST_TRIED = 3


def team_column(table: Table) -> int | None:
    """By the header. A name is preferred to a number."""
    teams = [column for column, header in table.headers.items() if header.role is Role.PAIR]
    named = [c for c in teams if not all(map(is_numbering, table.samples.get(c, [])))]
    return next(iter(named or teams), None)


def pair_layouts(
    table: Table, team: int | None, people: list[Roles], *, has_two: bool = False
) -> list[Layout]:
    """More than one is a question."""
    plain = table.layout(*people, {} if team is None else {team: Role.PAIR})
    if has_two or len(people) != 1 or holds_pairs(table.samples.get(min(people[0]), [])):
        return [plain]
    if team is not None and not all(map(is_numbering, table.samples.get(team, []))):
        return [plain]
    numbers = [
        column
        for column, cells in table.samples.items()
        if (header := table.headers.get(column)) is None
        or header.role is Role.PAIR
        or header.whose == NUMBER
        if all(map(is_numbering, cells))
    ]
    for column in numbers[:_MOST_TRIED]:
        layout = table.layout(*people, {column: Role.PAIR})
        sizes = [len(one.rows) for one in entrants_of(layout, pairs=True) if not one.left_out]
        if 2 in sizes and (column == team or sizes.count(2) * 2 >= len(sizes)):
            return [layout]
    return single_people(table.layout(*people))
