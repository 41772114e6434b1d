"""Pairs out of the rows of a table, once it is known which columns hold what."""

from collections import Counter

from keezen.names import folded
from keezen.sheets.lists import asides
from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.markers import unescaped
from keezen.sheets.lists.pairs.drafts import Draft, is_numbering, loose_people, merged, pick_of
from keezen.sheets.lists.pairs.headers import is_team_header
from keezen.sheets.lists.pairs.looks import (
    is_aside,
    is_person,
    is_team,
    is_title,
    known,
    starts_like_a_total,
)
from keezen.sheets.lists.pairs.phrases import phrase_of, phrases_of
from keezen.sheets.lists.picks import Finding
from keezen.sheets.lists.table import Row

SAMPLE = 200


def restored(body: Body, rows: list[Row], header: Row | None) -> Body:
    """With the teams whose name made them look like a title or a total, as "Total Loss" does."""
    kept = {row.line for row in body.rows}
    teams = [row for row in rows if row.line not in kept and _is_a_team(row, header)]
    whole = Body([], header)
    listed = [row for row in body.rows if len(row.cells) > 1 or not is_aside(row.text)]
    whole.rows = sorted([*listed, *teams], key=lambda row: row.line)
    return whole


def holds_pairs(cells: list[str]) -> bool:
    phrases = [phrase_of(cell) for cell in cells[:SAMPLE]]
    joined = sum(len(phrase.players) > 1 for phrase in phrases)
    return joined * 2 >= len(phrases) and any(phrase.is_familiar for phrase in phrases)


def pair_a_row(body: Body, team: int | None, people: list[Recipe]) -> Finding:
    label, drafts = _label(body, team, people), _drafts(body, team, people)
    if not people:
        drafts = _spelled_out(drafts)
    every = pick_of(label, drafts)
    # Both partners may have signed up, each naming the other.
    seen: dict[tuple[str, ...], Draft] = {}
    once = []
    for draft in drafts:
        players = tuple(map(folded, draft.players))
        twin = seen.pop(players[::-1], None) if len(players) == 2 and all(players) else None
        if twin is None or (draft.name and draft.name != twin.name):
            seen[players] = draft
            once.append(draft)
    if len(once) == len(drafts):
        return Finding([every])
    return Finding([pick_of(f"{label} (a & b = b & a)", once), every], 2)


def player_a_row(body: Body, team: int | None, person: Recipe, numbers: list[int]) -> Finding:
    """Partners share a team name or a number, which may stand beside the first of them only."""
    label, drafts = _label(body, team, [person]), _drafts(body, team, [person])
    if holds_pairs([entry.name for entry in body.pick(person).entries]):
        return pair_a_row(body, team, [person])
    rows = {row.line: row.cells for row in body.rows}
    for column in ([] if team is None else [team]) + numbers:
        keys = [folded(rows[draft.lines[0]].get(column, "")) for draft in drafts]
        groups = _grouped(drafts, keys)
        sizes = Counter(len(group.players) for group in groups)
        if len(groups) < len(drafts) and (column == team or sizes[2] * 2 >= len(groups)):
            # Beside a repeated name, an empty cell may as well mean "no team yet".
            is_doubtful = "" in keys and len(set(keys) - {""}) < len(keys) - keys.count("")
            alone = pick_of(f"{label} (a & ?, b & ?)", drafts)
            return Finding([pick_of(label, groups, is_doubtful=is_doubtful), alone])
    if any(draft.name and not is_numbering(draft.name) for draft in drafts):
        return Finding([pick_of(label, drafts)])
    return loose_people(label, drafts)


def _grouped(drafts: list[Draft], keys: list[str]) -> list[Draft]:
    groups: dict[object, list[Draft]] = {}
    above: object = None
    for draft, key in zip(drafts, keys, strict=True):
        has_room = above in groups and sum(len(one.players) for one in groups[above]) < 2
        above = key or (above if has_room and isinstance(above, str) else draft.lines)
        groups.setdefault(above, []).append(draft)
    return [merged(group) for group in groups.values()]


def _label(body: Body, team: int | None, people: list[Recipe]) -> str:
    parts = ([] if team is None else [[Recipe((team,))]]) + ([people] if people else [])
    return ": ".join(body.label(*recipes) for recipes in parts)


def _drafts(body: Body, team: int | None, people: list[Recipe]) -> list[Draft]:
    names = {} if team is None else _by_line(body, Recipe((team,)))
    columns = [_by_line(body, recipe) for recipe in people]
    drafts = []
    for line, cells in body.rows:
        players = tuple(known(column.get(line, "")) for column in columns)
        name = names.get(line, "")
        typed = "" if team is None else cells.get(team, "")
        if not name and (
            (any(players) and not asides.is_blank(typed)) or starts_like_a_total(typed)
        ):
            name = unescaped(typed)
        if players and players[0] and not any(players[1:]):
            phrase = phrase_of(players[0])
            if len(phrase.players) > 1:
                name, players = name or phrase.name, phrase.players
            elif len(cells) == 1 and asides.is_title(players[0]):
                continue
        if any(players) or (name and not (people and asides.is_number(name))):
            drafts.append(Draft((line,), name, players if any(players) else ()))
    return drafts


def _by_line(body: Body, recipe: Recipe) -> dict[int, str]:
    return {entry.line: entry.name for entry in body.pick(recipe).entries}


def _spelled_out(drafts: list[Draft]) -> list[Draft]:
    phrases = phrases_of([draft.name for draft in drafts])
    return [Draft(draft.lines, *phrase) for draft, phrase in zip(drafts, phrases, strict=True)]


def _is_a_team(row: Row, header: Row | None) -> bool:
    first, *rest = row.cells.values()
    if any(map(starts_like_a_total, row.cells.values())):
        return True
    if header and not rest and is_team(first) and not (is_title(first) or is_aside(first)):
        return not is_team_header(first)
    return not is_aside(first) and (any(map(is_person, rest)) or phrase_of(first).is_familiar)
