"""Roles for a table whose header says where the names are."""

from collections import Counter

from keezen.sheets.lists import non_names
from keezen.sheets.lists.guess.by_content import guess_by_content, worded_columns
from keezen.sheets.lists.guess.partners import pair_layouts, team_column
from keezen.sheets.lists.guess.table import Table
from keezen.sheets.lists.headers import PARTNER, SOMEBODY, Header
from keezen.sheets.lists.kinds import Kind, is_person, kind_of
from keezen.sheets.lists.layout import Guess, Role, Roles
from keezen.sheets.lists.pair_phrases import holds_pairs

_MOST_PEOPLE = 8
# Microsoft Forms adds the account's name as its fifth column, whoever is being signed up.
_FORMS_ACCOUNT = {4: Role.NAME}
_FORMS_START = ("begintijd", "start time", "starttijd")


def guess_by_header(table: Table, *, pairs: bool) -> Guess | None:
    """None if no header leads to players."""
    table, people = _people_in(table, sceptical=True)
    if not people and not guess_by_content(table, pairs=pairs).likely:
        table, people = _people_in(table, sceptical=False)
    is_form = table.titles.get(1, "").casefold() in _FORMS_START
    is_form = is_form and table.titles.get(4, "").casefold() in ("naam", "name")
    best = {whose: _fullest(table, ways) for whose, ways in people.items()}
    asked = {
        whose: _fullest(table, typed)
        for whose, ways in people.items()
        if (typed := [way for way in ways if not (is_form and way == _FORMS_ACCOUNT)])
    }
    best = asked if any(map(_is_own, asked)) else best
    guess = _pairs(table, best) if pairs else _players(table, best)
    if guess is None or pairs:
        return guess
    others = [way for ways in people.values() for way in ways]
    others += [{column: Role.NAME} for column in worded_columns(table)]
    return Guess(guess.likely, guess.others + [table.layout(way) for way in others])


def _players(table: Table, people: dict[str, Roles]) -> Guess | None:
    own = [person for whose, person in people.items() if _is_own(whose)]
    if not own:
        return None
    best, *rest = sorted(own, key=lambda person: -_filled(table, person))
    rivals = [best, *(person for person in rest if not _repeats(table, person, best))]
    together = [table.layout(*rivals)] if len(rivals) > 1 else []
    partners = [_as_partner(one) for whose, one in people.items() if whose.startswith(PARTNER)]
    return Guess([*together, *map(table.layout, rivals)], [table.layout(best, *partners)])


def _pairs(table: Table, people: dict[str, Roles]) -> Guess | None:
    team = team_column(table)
    if "" in people and {"1", "2"} <= people.keys():
        plain = people.pop("")
        if Role.SURNAME in plain.values() and Role.FIRST_NAME not in plain.values():
            firsts = {c: Role.FIRST_NAME for whose in "12" for c in people[whose]}
            return Guess(pair_layouts(table, team, [plain | firsts], has_two=True), [])
        if team is None and not _holds_people(table, plain):
            team = min(plain)
    others = [person for whose, person in people.items() if whose.startswith(SOMEBODY)]
    players = [people[whose] for whose in sorted(people) if not whose.startswith(SOMEBODY)]
    players, others = (players, others) if players else (others, [])
    teams = [column for column, header in table.headers.items() if header.role is Role.PAIR]
    whole = next((c for c in teams if holds_pairs(table.samples.get(c, []))), None)
    named = [column for person in players for column in person]
    if whole is not None and len(named) < 2 and not any(_holds_people(table, p) for p in players):
        # "Koppel" has both players, and another column the name.
        team = next((column for column in (*named, team, *teams) if column != whole), None)
        players = [{whole: Role.NAME}]
    if not players:
        return None
    unfilled = [c for c, one in table.headers.items() if one.whose in (PARTNER, "2")]
    players += (
        [{unfilled[0]: Role.NAME}]
        if len(players) == 1 and unfilled and not named[1:] and unfilled[0] not in named
        else []
    )
    players[1:] = map(_as_partner, players[1:])
    with_others = [
        layout
        for other in (others if len(players) == 1 else [])
        for layout in pair_layouts(table, team, [*players, _as_partner(other)])
    ]
    return Guess([*with_others, *pair_layouts(table, team, players, has_two=bool(unfilled))], [])


def _people_in(table: Table, *, sceptical: bool) -> tuple[Table, dict[str, list[Roles]]]:
    """For each person, the ways to name them. A sceptic passes over a "Lid" of "ja" and "nee"."""
    columns: dict[str, dict[Header, int]] = {}
    seen: Counter[Header] = Counter()
    for column, header in sorted((table.headers | _unnamed_particles(table)).items()):
        cells = [c for c in table.samples.get(column, []) if not non_names.is_empty_slot(c)]
        answers = sum(kind_of(cell) is Kind.DATA and cell[0] not in "='" for cell in cells)
        is_doubted = sceptical and header.role is Role.NAME and answers >= len(cells) * 0.8
        if header.names_a_player and not is_doubted:
            columns.setdefault(header.whose + "+" * seen[header], {})[header] = column
            seen[header] += 1
    people = {}
    for whose, own in list(columns.items())[:_MOST_PEOPLE]:
        given = [own[one] for one in sorted(own) if one.role is Role.FIRST_NAME]
        table = _with_gaps_filled(table, given)
        roles = {one.role: own[one] for one in sorted(own, reverse=True)}
        if ways := [way for way in _ways(table, roles) if _filled(table, way)]:
            people[whose] = ways
    return table, people


def _unnamed_particles(table: Table) -> dict[int, Header]:
    """Programs have many words for the column between a first name and a surname."""
    surnames = {c: one for c, one in table.headers.items() if one.role is Role.SURNAME}
    return {
        column: Header(Role.PARTICLE, surname.whose)
        for column, cells in table.samples.items()
        if (surname := surnames.get(column + 1) or surnames.get(column - 1))
        and table.headers.get(column, Header(Role.NAME)).role is Role.NAME
        and all(cell.islower() and kind_of(cell) is Kind.PARTICLE for cell in cells)
    }


def _with_gaps_filled(table: Table, given: list[int]) -> Table:
    """Whoever has no Roepnaam goes by their Voornaam, or else by their initials."""
    if len(given) < 2:
        return table
    rows = []
    for row in table.rows:
        names = [row.cells[c] for c in given if not non_names.is_blank(row.cells.get(c, ""))]
        rows.append(row._replace(cells=row.cells | {given[0]: names[0]}) if names else row)
    return Table(rows, table.titles)


def _ways(table: Table, columns: dict[Role, int]) -> list[Roles]:
    name = columns.pop(Role.NAME, None)
    split = {column: role for role, column in columns.items()}
    first, surname = columns.get(Role.FIRST_NAME), columns.get(Role.SURNAME)
    if name is None:
        return [split if len(split) > 1 or first is None else {first: Role.NAME}]
    if first is not None and surname is not None:
        return [split, {name: Role.NAME}]
    # Beside "Voornaam", "Naam" is often only the surname.
    for part, other in ((first, Role.SURNAME), (surname, Role.FIRST_NAME)):
        if part is not None and not _includes(table, name, part):
            return [split | {name: other}]
    return [{name: Role.NAME}]


def _includes(table: Table, name: int, part: int) -> bool:
    rows = [row.cells for row in table.body[:200] if name in row.cells]
    whole = sum(
        kind_of(cells[name]) in (Kind.PERSON, Kind.WORDS)
        or f" {cells.get(part)} " in f" {cells[name]} "
        for cells in rows
    )
    return whole * 2 > len(rows)


def _repeats(table: Table, person: Roles, best: Roles) -> bool:
    """Whether it names the same people as the best, in another order or in part."""

    def words(cells: dict[int, str], columns: Roles) -> set[str]:
        return set(" ".join(cells.get(c, "") for c in columns).casefold().replace(",", " ").split())

    return all(words(row.cells, person) <= words(row.cells, best) for row in table.body)


def _fullest(table: Table, ways: list[Roles]) -> Roles:
    return max(ways, key=lambda way: _filled(table, way))


def _filled(table: Table, person: Roles) -> int:
    columns = [column for column, role in person.items() if role is not Role.PARTICLE]
    return sum(
        any(not non_names.is_blank(row.cells.get(column, "")) for column in columns)
        for row in table.body
    )


def _is_own(whose: str) -> bool:
    return not whose.startswith((PARTNER, SOMEBODY))


def _as_partner(person: Roles) -> Roles:
    return dict.fromkeys(person, Role.PARTNER) if len(person) == 1 else person


def _holds_people(table: Table, person: Roles) -> bool:
    cells = table.samples.get(min(person), [])
    return sum(is_person(cell) and "&" not in cell for cell in cells) * 2 > len(cells)
