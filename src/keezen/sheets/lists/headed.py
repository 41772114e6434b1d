"""A table whose header row says where the names are."""

from collections import Counter
from collections.abc import Iterator

from keezen.sheets.lists import asides
from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.headers import PARTNER, SOMEBODY, Header, Role, headers_in
from keezen.sheets.lists.kinds import NAMING, Kind, kind_of
from keezen.sheets.lists.picks import Finding, Pick
from keezen.sheets.lists.table import Row

_MOST_TITLE_ROWS = 50
_MOST_PEOPLE = 8
_GIVEN = (Role.NICKNAME, Role.FIRST_NAME, Role.INITIALS)
# Microsoft Forms adds the account's name as its fifth column, whoever is being signed up.
_FORMS_ACCOUNT = 4
_FORMS_START = ("begintijd", "start time", "starttijd")


def header_row(rows: list[Row]) -> int | None:
    ranks: dict[int, tuple[bool, bool]] = {}
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        headers = headers_in(row)
        below = rows[index + 1].cells if index + 1 < len(rows) else {}
        is_answer = below != row.cells and any(below.get(c) == row.cells[c] for c in headers)
        if not headers or is_answer or _is_numbered_names(headers, rows):
            continue
        names = any(header.role is not Role.OTHER for header in headers.values())
        if len(row.cells) > 1 and (names or not any(map(_has_person, rows[:index]))):
            ranks[index] = (names, len(headers) > 1)
    return max(ranks, key=ranks.__getitem__, default=None)


def body_under(rows: list[Row], index: int) -> Body:
    start = index
    # Sorting a sheet can put its header among the players.
    while start and _is_player_above(rows[start - 1], rows[start], rows[index]):
        start -= 1
    above = rows[start:index] if index - start > 1 else []
    return Body([*above, *_in_one_layout(rows[index + 1 :], rows[index])], rows[index])


def find_by_header(body: Body, header: Row, *, sceptical: bool) -> Finding | None:
    """None if no header leads to names. A sceptic passes over a "Lid" full of "ja" and "nee"."""
    people = recipes_by_person(body, header, sceptical=sceptical)
    every = [body.pick(recipe) for recipes in people.values() for recipe in recipes]
    partners = [recipes[0] for whose, recipes in people.items() if whose.startswith(PARTNER)]
    own = [found for whose, found in people.items() if not whose.startswith((PARTNER, SOMEBODY))]
    if not own:
        return None
    asked = ([recipe for recipe in recipes if not is_account(recipe, header)] for recipes in own)
    own = list(filter(None, asked)) or own

    fullest = [max(recipes, key=lambda r: len(body.pick(r).entries)) for recipes in own]
    best, *others = sorted(map(body.pick, fullest), key=lambda pick: -len(pick.entries))
    rivals = [best, *(pick for pick in others if not _repeats(pick, best))]
    if len(rivals) > 1:
        rivals.insert(0, body.pick(*fullest))
    together = [body.pick(fullest[0], *partners)] if partners else []
    return Finding([*rivals, *together, *every], len(rivals), has_header=True)


def recipes_by_person(body: Body, header: Row, *, sceptical: bool) -> dict[str, list[Recipe]]:
    people: dict[str, dict[Role, int]] = {}
    seen: Counter[Header] = Counter()
    for column, found in headers_in(header).items():
        is_doubted = sceptical and found.role is Role.NAME and not _holds_names(body.column(column))
        if found.role is not Role.OTHER and not is_doubted:
            people.setdefault(found.whose + "+" * seen[found], {})[found.role] = column
            seen[found] += 1
    recipes = {whose: _recipes(body, people[whose]) for whose in list(people)[:_MOST_PEOPLE]}
    return {whose: found for whose, found in recipes.items() if found}


def _holds_names(cells: list[str]) -> bool:
    cells = [cell for cell in cells[:200] if not asides.is_empty_slot(cell)]
    answers = sum(kind_of(cell) is Kind.DATA and cell[0] not in "='" for cell in cells)
    return answers < len(cells) * 0.8


def _recipes(body: Body, roles: dict[Role, int]) -> list[Recipe]:
    given = tuple(roles[role] for role in _GIVEN if role in roles)
    name, particle, surname = (roles.get(r) for r in (Role.NAME, Role.PARTICLE, Role.SURNAME))
    if name is None:
        found = [Recipe(given, particle, surname)]
    elif given and surname is not None:
        found = [Recipe(given, particle, surname), Recipe((name,))]
    elif given and not _includes(body, name, given):
        found = [Recipe(given, particle, name)]
    elif surname is not None and not _includes(body, name, (surname,)):
        found = [Recipe((name,), particle, surname)]
    else:
        found = [Recipe((name,))]
    return [recipe for recipe in found if body.pick(recipe).entries]


def _includes(body: Body, name: int, parts: tuple[int, ...]) -> bool:
    """Whether "Naam" is the whole name: beside "Voornaam" it is often only the surname."""
    rows = [row.cells for row in body.rows[:200] if name in row.cells]
    whole = sum(
        kind_of(cells[name]) in (Kind.PERSON, Kind.WORDS)
        or any(f" {cells[part]} " in f" {cells[name]} " for part in parts if part in cells)
        for cells in rows
    )
    return whole * 2 > len(rows)


def _repeats(pick: Pick, best: Pick) -> bool:
    """Whether a pick names the same people as the best, in another spelling or in part."""
    words = {entry.line: set(entry.name.casefold().split()) for entry in best.entries}
    return all(
        set(entry.name.casefold().replace(",", " ").split()) <= words.get(entry.line, set())
        for entry in pick.entries
    )


def is_account(recipe: Recipe, header: Row) -> bool:
    if recipe != Recipe((_FORMS_ACCOUNT,)):
        return False
    account = header.cells.get(_FORMS_ACCOUNT, "").casefold() in ("naam", "name")
    return account and header.cells.get(1, "").casefold() in _FORMS_START


def _is_numbered_names(headers: dict[int, Header], rows: list[Row]) -> bool:
    return len(rows) == 1 and all(header.whose.isdigit() for header in headers.values())


def _has_person(row: Row) -> bool:
    return len(row.cells) > 1 and any(kind_of(cell) in NAMING for cell in row.cells.values())


def _is_player_above(row: Row, below: Row, header: Row) -> bool:
    if row.line + 1 != below.line or any(map(asides.is_aside, row.cells.values())):
        return False
    named = [c for c, found in headers_in(header).items() if found.role is not Role.OTHER]
    return len(row.cells) > 1 and any(kind_of(row.cells.get(c, "")) in NAMING for c in named)


def _in_one_layout(rows: list[Row], header: Row) -> Iterator[Row]:
    """Leaves repeated headers out, and follows one that has the columns in another order."""
    wanted = {c: found for c, found in headers_in(header).items() if found.role is not Role.OTHER}
    sources: dict[int, int] = {}
    for row in rows:
        if row.cells == header.cells:
            sources = {}
        elif again := _repeated_header(row):
            places = {found: column for column, found in again.items()}
            sources = {c: places[found] for c, found in wanted.items() if found in places}
        elif sources:
            yield Row(row.line, {c: row.cells[at] for c, at in sources.items() if at in row.cells})
        else:
            yield row


def _repeated_header(row: Row) -> dict[int, Header]:
    if any(char.isdigit() for char in row.text[:3]):
        return {}
    found = headers_in(row)
    names = any(header.role is not Role.OTHER and not header.whose for header in found.values())
    return found if names and len(found) * 2 > len(row.cells) else {}
