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
_MOST_RECIPES = 8
_GIVEN = (Role.NICKNAME, Role.FIRST_NAME, Role.INITIALS)
# Microsoft Forms adds the account's name as its fifth column, whoever is being signed up.
_FORMS_START = ("begintijd", "start time", "starttijd")


def header_row(rows: list[Row]) -> int | None:
    ranks: dict[int, tuple[bool, bool]] = {}
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        headers = headers_in(row)
        below = rows[index + 1].cells if index + 1 < len(rows) else {}
        is_answer = below != row.cells and any(below.get(c) == row.cells[c] for c in headers)
        if not headers or is_answer:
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


def find_by_header(body: Body, header: Row) -> Finding | None:
    """None if no header leads to names."""
    recipes: list[tuple[str, Recipe]] = []
    for whose, roles in list(_people(body, header).items())[:_MOST_RECIPES]:
        recipes += [(whose, recipe) for recipe in _recipes(body, roles)]
    own = [recipe for whose, recipe in recipes if not whose.startswith((PARTNER, SOMEBODY))]
    if not own:
        return None
    spare = [recipe for _, recipe in recipes if recipe not in own]
    picks = sorted(map(body.pick, own), key=lambda pick: -len(pick.entries))
    if _is_microsoft_form(header) and len(own) > 1:
        spare.insert(
            0, own.pop(0) if own[0].columns[0] == min(r.columns[0] for r in own) else own.pop()
        )
        picks = [body.pick(recipe) for recipe in own]
    rivals = [picks[0], *(pick for pick in picks[1:] if not _repeats(pick, picks[0]))]
    if len(rivals) > 1:
        rivals.insert(0, body.pick(*own))
    partners = [recipe for whose, recipe in recipes if whose.startswith(PARTNER)]
    together = [body.pick(own[0], *partners)] if partners else []
    return Finding([*rivals, *together, *picks, *map(body.pick, spare)], len(rivals), True)


def _people(body: Body, header: Row) -> dict[str, dict[Role, int]]:
    """For each person that a row may name, the column of each part of the name."""
    people: dict[str, dict[Role, int]] = {}
    seen: Counter[Header] = Counter()
    for column, found in headers_in(header).items():
        if found.role is Role.OTHER:
            continue
        if found.role is Role.NAME and not _holds_names(body.column(column)):
            continue
        people.setdefault(found.whose + "+" * seen[found], {})[found.role] = column
        seen[found] += 1
    return people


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
        found = sorted(
            [Recipe(given, particle, surname), Recipe((name,))], key=lambda r: r.first != given
        )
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
        kind_of(cells[name]) is Kind.PERSON
        or any(f" {cells[part]} " in f" {cells[name]} " for part in parts if part in cells)
        for cells in rows
    )
    return whole * 2 > len(rows)


def _repeats(pick: Pick, best: Pick) -> bool:
    """Whether a pick names the same people as the best, in another spelling or in part."""
    words = {line: set(name.casefold().split()) for line, name in best.entries}
    return all(
        set(name.casefold().replace(",", " ").split()) <= words.get(line, set())
        for line, name in pick.entries
    )


def _is_microsoft_form(header: Row) -> bool:
    account = header.cells.get(4, "").casefold() in ("naam", "name")
    return account and header.cells.get(1, "").casefold() in _FORMS_START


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
