"""A table of pairs in which only the cells themselves tell what is where."""

from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.kinds import NAMING, UNFAMILIAR, Kind, kind_of
from keezen.sheets.lists.markers import items_of
from keezen.sheets.lists.pairs.columns import SAMPLE, holds_pairs, pair_a_row, player_a_row
from keezen.sheets.lists.pairs.drafts import Draft, is_numbering, loose_people, pick_of
from keezen.sheets.lists.pairs.looks import is_person, is_team
from keezen.sheets.lists.pairs.phrases import phrase_of
from keezen.sheets.lists.picks import Finding, Pick
from keezen.sheets.lists.profiles import Profile, profiles_of, split_names
from keezen.tournament.limits import MOST_PLAYERS

_MOST_CANDIDATES = 8
_JOINTS = {"en", "and", "met"}
_PEOPLE = (Kind.PERSON, Kind.FIRST_NAME)


def find_by_content(body: Body, ignored: frozenset[int], team: int | None = None) -> Finding:
    if len(body.rows) == 1 and not body.has_header and (across := _across(body)):
        return across
    profiles = profiles_of(body, ignored)
    cells = {column: _sample(body, column) for column in profiles}
    numbers = [c for c in profiles if all(map(is_numbering, body.column(c)))][:_MOST_CANDIDATES]
    worded = [
        column
        for column, profile in profiles.items()
        if column not in (team, *numbers)
        and (profile.kind in (*NAMING, *UNFAMILIAR) or _holds_teams(cells[column]))
        and not set(cells[column]) <= _JOINTS
    ][:_MOST_CANDIDATES]
    whole = [column for column in worded if holds_pairs(cells[column])]
    if len(whole) > 1:
        unseen = {c for row in body.rows for c in row.cells if c > worded[-1]}
        return _side_by_side(
            body, whole + sorted(unseen if len(worded) == _MOST_CANDIDATES else ())
        )
    if sum(profiles[c].kind in _PEOPLE for c in worded if c not in whole) > 1:
        # "Tom & Jerry" beside two players.
        team, whole = whole[0] if whole and team is None else team, []
    if team is None:
        team = next((c for c in worded if c not in whole and _holds_teams(cells[c])), None)
    if team is None and len(worded) > 1 and _is_a_key(body, worded[0]):
        team = worded[0]
    rest = [column for column in worded if column != team and column not in whole]
    people = [Recipe((whole[0],))] if whole else _people(profiles, rest, cells)
    spare = [column for column in rest if not any(column in one.columns for one in people)]

    def find(team: int | None, *people: Recipe) -> Finding:
        if len(people) == 1:
            return player_a_row(body, team, people[0], numbers)
        in_order = sorted(people, key=lambda recipe: recipe.columns)
        return pair_a_row(body, team, in_order) if people or team is not None else Finding([])

    third = [Recipe((column,)) for column in spare if profiles[column].kind in _PEOPLE]
    rivals = [find(team, *people, *third)] if third else []
    if team is not None or not spare:
        rivals.append(find(team, *people))
    elif len(people) == 1 and not whole:
        rivals += [find(None, *people, Recipe((spare[0],))), find(spare[0], *people)]
    else:
        rivals += [find(column, *people) for column in spare]
        if people and spare[0] > min(people[0].columns):
            # Behind the players it may as well be their village or a remark.
            rivals.append(find(None, *people))
    best = [*rivals[0].picks[: rivals[0].rivals], *(found.picks[0] for found in rivals[1:])]
    others = rivals[0].picks
    if len(people) == 1 and len(people[0].columns) == 2:
        others = others + find(team, *(Recipe((column,)) for column in people[0].columns)).picks
    return Finding([*best, *others], len(best))


def _sample(body: Body, column: int) -> list[str]:
    """A row of one cell may be a pair in words among rows that have a cell for each player."""
    cells = [row.cells[column] for row in body.rows if column in row.cells and len(row.cells) > 1]
    return [item.text for item in items_of((cells or body.column(column))[:SAMPLE])]


def _holds_teams(cells: list[str]) -> bool:
    teams = sum(map(is_team, cells))
    return teams * 3 >= len(cells) and teams > sum(map(is_person, cells))


def _is_a_key(body: Body, column: int) -> bool:
    """Whether every other row has a new word, which is not a couple's surname."""
    values = set(body.column(column))
    return len(values) * 3 <= len(body.rows) * 2 and not any(
        kind_of(value) in NAMING and not value.endswith("ers") for value in values
    )


def _people(
    profiles: dict[int, Profile], columns: list[int], cells: dict[int, list[str]]
) -> list[Recipe]:
    """At most two players, each in one column or split over several."""
    firsts = [column for column in columns if profiles[column].kind is Kind.FIRST_NAME]
    parts = [column for column in columns if profiles[column].kind is not Kind.PERSON]
    particles = [column for column in profiles if profiles[column].kind is Kind.PARTICLE]

    def joined(two: list[int], below: int) -> Recipe:
        particle = next((c for c in particles if two[0] - 1 <= c < below), None)
        if particle is not None:
            particles.remove(particle)
        return split_names({column: profiles[column] for column in two}, particle)[0]

    if len(parts) >= 4 and len(firsts) == 2:
        start = max(0, min(parts.index(firsts[0]), len(parts) - 4))
        if (firsts[0] in parts[start : start + 2]) != (firsts[1] in parts[start : start + 2]):
            one, other = parts[start : start + 2], parts[start + 2 : start + 4]
            return [joined(one, other[0]), joined(other, other[1] + 2)]
    surnames = [c for c in parts if profiles[c].kind is Kind.SURNAME or particles]
    surnames = [column for column in surnames if column not in firsts]
    if len(firsts) == 1 and surnames and len(parts) == len(columns):
        two = sorted([firsts[0], min(surnames, key=lambda c: abs(c - firsts[0] - 0.5))])
        return [joined(two, two[1] + 2)]
    # Of columns that look alike, the team's is the one in front.
    shares = {c: sum(map(is_person, cells[c])) / len(cells[c]) for c in columns}
    ranked = sorted(columns, key=lambda column: (shares[column], column), reverse=True)
    familiar = [column for column in ranked if shares[column]]
    chosen = familiar if len(familiar) == 1 and len(columns) < 3 else ranked
    if len(columns) == 1 and not familiar:
        return []
    return [Recipe((column,)) for column in sorted(chosen[:2])]


def _side_by_side(body: Body, columns: list[int]) -> Finding:
    picks: list[Pick] = []
    room = MOST_PLAYERS
    for column in columns:
        picks.append(pair_a_row(body, None, [Recipe((column,))]).picks[-1])
        room -= len(picks[-1].entries)
        if room < 0:
            break
    entries = sorted((entry for pick in picks for entry in pick.entries), key=lambda e: e.line)
    every = picks[0]._replace(label=", ".join(pick.label for pick in picks), entries=entries)
    return Finding([every, *picks], 1 + len(picks))


def _across(body: Body) -> Finding | None:
    """All pairs, or all players, on one line."""
    line, cells = body.rows[0]
    phrases = [phrase_of(item.text) for item in items_of(list(cells.values()))]
    label = ":".join(body.label(Recipe((end(cells),))) for end in (min, max))
    drafts = [Draft((line,), *phrase) for phrase in phrases]
    if sum(len(draft.players) > 1 for draft in drafts) > 1:
        return Finding([pick_of(label, drafts)])
    if len(drafts) > 2 and all(is_team(draft.name) for draft in drafts):
        return Finding([pick_of(label, drafts)])
    if sum(len(draft.players) for draft in drafts) < 3 and len(drafts) <= _MOST_CANDIDATES:
        return None
    people = [Draft((line,), "", (one,)) for d in drafts for one in d.players or (d.name,)]
    return loose_people(label, people)
