"""A table of pairs whose header row says where the names and the players are."""

from keezen.sheets.lists import asides
from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.headed import is_account, recipes_by_person
from keezen.sheets.lists.headers import PARTNER, SOMEBODY, Role, headers_in
from keezen.sheets.lists.pairs.columns import SAMPLE, holds_pairs, pair_a_row, player_a_row
from keezen.sheets.lists.pairs.drafts import is_numbering
from keezen.sheets.lists.pairs.headers import NUMBER, TEAM
from keezen.sheets.lists.pairs.looks import is_person
from keezen.sheets.lists.picks import Finding
from keezen.sheets.lists.table import Row


def find_by_header(body: Body, header: Row) -> Finding | None:
    """None if no header leads to players. `header` is in plain words."""
    people = _people(body, header)
    team, numbers = team_columns(body, header)
    if "" in people and {"1", "2"} <= people.keys():
        plain = people.pop("")
        if not plain.first:
            # One surname for two first names.
            people = {
                whose: plain._replace(first=own.first) if own.surname is None else own
                for whose, own in people.items()
            }
        elif team is None and not _holds_people(body.column(plain.first[0])):
            team = plain.first[0]
    players = [people[whose] for whose in sorted(people) if not whose.startswith(SOMEBODY)]
    others = [recipe for recipe in people.values() if recipe not in players]
    if not players:
        players, others = others, []
    teams = [column for column, cell in header.cells.items() if cell == TEAM]
    whole = next((column for column in teams if holds_pairs(body.column(column))), None)
    named = [column for recipe in players for column in recipe.columns]
    if (
        whole is not None
        and len(named) < 2
        and not any(_holds_people(body.column(c)) for c in named)
    ):
        # "Koppel" has both players, and another column the name.
        name = next((column for column in (*named, team, *teams) if column != whole), None)
        return None if name is None else pair_a_row(body, name, [Recipe((whole,))])
    if not players:
        return None
    expects_partner = any(
        found.role is not Role.OTHER and found.whose in (PARTNER, "2")
        for found in headers_in(header).values()
    )
    if len(players) > 1 or expects_partner:
        return pair_a_row(body, team, players)
    found = player_a_row(body, team, players[0], numbers)
    together = [pair_a_row(body, team, [players[0], other]).picks[0] for other in others]
    return Finding([*together, *found.picks], len(together) + found.rivals)


def team_columns(body: Body, header: Row) -> tuple[int | None, list[int]]:
    """The column of the teams' names, and those that may have their numbers."""
    teams = [column for column, cell in header.cells.items() if cell == TEAM]
    named = [column for column in teams if not all(map(is_numbering, body.column(column)))]
    numbers = [column for column, cell in header.cells.items() if cell == NUMBER]
    return next(iter(named or teams), None), teams + numbers


def _people(body: Body, header: Row) -> dict[str, Recipe]:
    people = {
        whose: max(recipes, key=lambda recipe: len(body.pick(recipe).entries))
        for whose, recipes in recipes_by_person(body, header, sceptical=True).items()
    }
    asked = {whose: recipe for whose, recipe in people.items() if not is_account(recipe, header)}
    has_own = any(not whose.startswith((PARTNER, SOMEBODY)) for whose in asked)
    return asked if has_own else people


def _holds_people(cells: list[str]) -> bool:
    cells = [cell for cell in cells[:SAMPLE] if not asides.is_blank(cell)]
    return sum(is_person(cell) and "&" not in cell for cell in cells) * 2 > len(cells)
