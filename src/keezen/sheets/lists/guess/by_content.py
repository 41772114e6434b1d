"""Roles for a table in which only the cells themselves tell what is where."""

from collections import Counter
from itertools import permutations

from keezen.sheets.lists.guess.partners import pair_layouts, team_column
from keezen.sheets.lists.guess.table import Table
from keezen.sheets.lists.kinds import (
    NAMING,
    PEOPLE,
    UNFAMILIAR,
    Kind,
    is_numbering,
    is_person,
    is_team,
    kind_of,
)
from keezen.sheets.lists.layout import Guess, Role, Roles
from keezen.sheets.lists.markers import items_of
from keezen.sheets.lists.pair_phrases import holds_pairs

_MOST_CANDIDATES = 8
# How well two columns fit as one name is a sum of shares of cells, and of these.
_SIDE_BY_SIDE = 0.5
_IN_SPOKEN_ORDER = 0.2
_CLEAR_LEAD = 0.3


class Column:
    """What a column looks like, going by its first cells."""

    def __init__(self, index: int, cells: list[str]) -> None:
        are_plain = all(cell[0].isalpha() and cell[-1].isalnum() for cell in cells)
        self.index = index
        self.cells = cells if are_plain else [item.text for item in items_of(cells)]
        self._counts = Counter(map(kind_of, self.cells))
        self.people = sum(map(is_person, self.cells)) / len(cells)
        teams = sum(map(is_team, self.cells)) / len(cells)
        self.holds_teams = teams * 3 >= 1 and teams > self.people
        self.kind = self._kind()
        self.whole = {index: Role.NAME}

    def share(self, *kinds: Kind) -> float:
        return sum(self._counts[kind] for kind in kinds) / len(self.cells)

    def _kind(self) -> Kind:
        for kind in (Kind.PARTICLE, Kind.DATA, Kind.PLACE):
            if self.share(kind) > 0.5:
                return kind
        if self.share(Kind.PERSON) >= 0.25 and self.share(Kind.PERSON, Kind.WORDS) >= 0.5:
            return Kind.PERSON
        best, second, *_ = sorted((*NAMING, Kind.PLACE), key=self.share, reverse=True)
        if self.share(best) >= max(0.25, 2 * self.share(second)):
            return best if best in (Kind.FIRST_NAME, Kind.SURNAME) else Kind.WORD
        if len(self.cells) >= 3 * len(set(self.cells)) and not self.share(*NAMING):
            return Kind.DATA
        return max(UNFAMILIAR, key=self.share)


def guess_by_content(table: Table, *, pairs: bool) -> Guess:
    columns = [
        column
        for column in _columns(table)
        if (header := table.headers.get(column.index)) is None
        or header.names_a_player
        or (column.kind is Kind.PERSON and not pairs)
    ]
    guess = _pairs(table, columns) if pairs else _players(table, columns)
    if guess.likely or any(header.names_a_player for header in table.headers.values()):
        return guess
    team = team_column(table)
    return guess if team is None else Guess([table.layout({team: Role.NAME})], [])


def worded_columns(table: Table) -> list[int]:
    return [column.index for column in _having(_columns(table), *NAMING, *UNFAMILIAR)]


def _columns(table: Table) -> list[Column]:
    return [Column(index, cells) for index, cells in table.samples.items()]


def _having(columns: list[Column], *kinds: Kind) -> list[Column]:
    return [one for kind in kinds for one in columns if one.kind is kind][:_MOST_CANDIDATES]


def _players(table: Table, columns: list[Column]) -> Guess:
    singles = _having(columns, *NAMING, Kind.WORDS, Kind.WORD) or _having(columns, Kind.PLACE)
    if not singles:
        return Guess([], [])
    people, firsts, surnames = (_having(columns, kind) for kind in NAMING)
    particle = next(iter(_having(columns, Kind.PARTICLE)), None)
    # Plenty of surnames are places too.
    kinds = (*NAMING[1:], Kind.WORDS, Kind.WORD, *([Kind.PLACE] if particle else []))
    parts = [c for c in _having(columns, *kinds) if len(c.cells) * 2 > min(len(table.body), 200)]
    joined = _split_names(parts, particle)
    is_split = bool(joined and (particle or (firsts and surnames)))

    if len(people) > 1 or (len(firsts) > 1 and not is_split):
        together = {one.index: Role.NAME for one in people + firsts}
        likely = [together, *(one.whole for one in people + firsts), *joined[:1]]
    elif is_split:
        likely = joined + [one.whole for one in people]
    elif people:
        likely = [one.whole for one in people + firsts]
    elif not firsts and _having(columns, Kind.WORDS):
        likely = [one.whole for one in parts or singles[:1]]
    else:
        # Beside a first name, an unfamiliar word may as well be a village or a club.
        likely = joined + [one.whole for one in (singles if joined else singles[:1])]
    # A column may have people on rows where the best one has nobody.
    unnamed = [row.cells for row in table.body if not row.cells.keys() & likely[0].keys()]
    likely += [
        c.whole for c in singles if any(kind_of(r.get(c.index, "")) in NAMING for r in unnamed)
    ]
    towns = _split_names(_having(columns, Kind.FIRST_NAME, Kind.PLACE), particle)[:1]
    others = [*(one.whole for one in singles), *joined, *towns]
    return Guess(list(map(table.layout, likely)), list(map(table.layout, others)))


def _split_names(columns: list[Column], particle: Column | None) -> list[Roles]:
    """The likeliest columns of a first name and a surname. More than one is a doubt."""
    fits: list[tuple[float, Roles]] = []
    for first, surname in permutations(columns, 2):
        roles = {first.index: Role.FIRST_NAME}
        roles |= ({particle.index: Role.PARTICLE} if particle else {}) | {
            surname.index: Role.SURNAME
        }
        fit = (
            first.share(Kind.FIRST_NAME)
            - first.share(Kind.SURNAME, Kind.PLACE)
            + surname.share(Kind.SURNAME)
            - surname.share(Kind.FIRST_NAME)
            + _SIDE_BY_SIDE * (len(roles) - 1) * (max(roles) - min(roles) < len(roles))
            + _IN_SPOKEN_ORDER * bool(particle and list(roles) == sorted(roles))
        )
        fits.append((fit, roles))
    fits.sort(key=lambda one: -one[0])
    return [roles for fit, roles in fits[:4] if fit > fits[0][0] - _CLEAR_LEAD]


def _pairs(table: Table, columns: list[Column]) -> Guess:
    worded = [
        one
        for one in columns
        if (one.kind in (*NAMING, *UNFAMILIAR) or one.holds_teams)
        and not all(is_numbering(cell) or cell in ("en", "and", "met") for cell in one.cells)
    ][:_MOST_CANDIDATES]
    whole = [one for one in worded if holds_pairs(one.cells)]
    rest = [one for one in worded if one not in whole]
    teams = [one for one in rest if one.holds_teams]
    if len(_having(rest, *PEOPLE)) > 1:
        # "Tom & Jerry" beside two players.
        teams, whole = whole + teams, []
    teams += worded[:1] if len(worded) > 1 and _is_a_key(worded[0], len(table.body)) else []
    team = team_column(table)
    team = teams[0].index if team is None and teams else team
    rest = [one for one in rest if one.index != team]
    people = [whole[0].whole] if whole else _two_people(rest, _having(columns, Kind.PARTICLE))
    spare = [one for one in rest if not any(one.index in person for person in people)]

    ways = [
        (team, people + third) for third in [[c.whole for c in _having(spare, *PEOPLE)]] if third
    ]
    if team is not None or not spare:
        ways.append((team, people))
    elif len(people) == 1 and not whole:
        ways += [(None, [*people, spare[0].whole]), (spare[0].index, people)]
    else:
        ways += [(one.index, people) for one in spare]
        # Behind the players it may as well be their village or a remark.
        ways += [(None, people)] if people and spare[0].index > min(people[0]) else []
    each = [pair_layouts(table, *way) for way in ways if way != (None, [])]
    apart = [table.layout(dict.fromkeys(one, Role.NAME)) for one in people if len(one) == 2]
    return Guess([*each[0], *(found[0] for found in each[1:])], apart) if each else Guess([], [])


def _is_a_key(column: Column, rows: int) -> bool:
    """Whether every other row has a new word, which is not a couple's surname."""
    values = set(column.cells)
    return len(values) * 3 <= min(rows, 200) * 2 and not any(
        kind_of(value) in NAMING and not value.endswith("ers") for value in values
    )


def _two_people(columns: list[Column], particles: list[Column]) -> list[Roles]:
    """At most two players, each in one column or split over several."""
    firsts = _having(columns, Kind.FIRST_NAME)
    parts = [one for one in columns if one.kind is not Kind.PERSON]

    def joined(two: list[Column], below: int) -> Roles:
        particle = next((one for one in particles if two[0].index - 1 <= one.index < below), None)
        particles[:] = [one for one in particles if one is not particle]
        return _split_names(two, particle)[0]

    if len(parts) >= 4 and len(firsts) == 2:
        start = max(0, min(parts.index(firsts[0]), len(parts) - 4))
        one, other = parts[start : start + 2], parts[start + 2 : start + 4]
        if (firsts[0] in one) != (firsts[1] in one):
            return [joined(one, other[0].index), joined(other, other[1].index + 2)]
    surnames = [c for c in parts if (c.kind is Kind.SURNAME or particles) and c not in firsts]
    if len(firsts) == 1 and surnames and len(parts) == len(columns):
        nearest = min(surnames, key=lambda c: abs(c.index - firsts[0].index - 0.5))
        two = sorted([firsts[0], nearest], key=lambda c: c.index)
        return [joined(two, two[1].index + 2)]
    # Of columns that look alike, the team's is the one in front.
    ranked = sorted(columns, key=lambda c: (c.people, c.index), reverse=True)
    familiar = [c for c in ranked if c.people]
    chosen = familiar if len(columns) == 1 or (len(familiar), len(columns)) == (1, 2) else ranked
    indexes = sorted(c.index for c in chosen[:2])
    return [{c: role} for c, role in zip(indexes, (Role.NAME, Role.PARTNER), strict=False)]
