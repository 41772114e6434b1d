"""From the names and people in each row, to pairs that each have a name and two members."""

from collections.abc import Iterator

from keezen.names import folded, tidy
from keezen.sheets.lists.kinds import is_numbering
from keezen.sheets.lists.layout import Entrant, Layout
from keezen.sheets.lists.pair_phrases import known, phrase_of, phrases_of
from keezen.tournament.limits import LONGEST_NAME


def as_pairs(rows: list[Entrant], layout: Layout) -> list[Entrant]:
    has_one_player_a_row = len(rows[0].members) == 1
    rows = rows if layout.literal else _spelled_out(rows)
    if has_one_player_a_row or layout.in_twos:
        rows = _with_partners(rows, layout.in_twos)
    playing = [row for row in rows if not row.left_out]
    names = [row.name for row in playing if row.name]
    if any(any(row.members) for row in playing) and all(map(is_numbering, names)):
        rows = [row._replace(name="") if is_numbering(row.name) else row for row in rows]
    return [pair for row in _without_repeats(rows) for pair in _two_by_two(row)]


def pair_name(members: tuple[str, ...]) -> str:
    """For a pair that has none of its own."""
    first, second = members
    if len(name := " & ".join(filter(None, members))) <= LONGEST_NAME or not all(members):
        return name
    room = LONGEST_NAME - len(" & ")
    return " & ".join(
        _shortened(one, max(room // 2, room - len(other)))
        for one, other in ((first, second), (second, first))
    )


def _spelled_out(rows: list[Entrant]) -> list[Entrant]:
    """One cell may hold a whole pair."""
    if not rows[0].members:
        phrases = iter(phrases_of([row.name for row in rows if not row.left_out]))
        each = [phrase_of(row.name) if row.left_out else next(phrases) for row in rows]
        return [row._replace(name=n, members=m) for row, (n, m) in zip(rows, each, strict=True)]
    return [
        row._replace(name=row.name or phrase.name, members=phrase.players)
        if not any(row.members[1:]) and len((phrase := phrase_of(row.members[0])).players) > 1
        else row
        for row in rows
    ]


def _with_partners(rows: list[Entrant], in_twos: bool) -> list[Entrant]:
    """Partners share a name or a number, which may stand beside the first of them only."""
    groups: dict[object, list[Entrant]] = {}
    above: object = None
    has_room = False
    for row in rows:
        key: object = row.rows
        if sum(map(bool, row.members)) == 1 and row.left_out not in ("header", "title"):
            key = folded(row.name) or (above if has_room else key)
            has_room = key not in groups and bool(row.name or in_twos)
            above = key
        elif row.name or any(row.members):
            has_room = False
        groups.setdefault(key, []).append(row)
    # Beside a name that others repeat, an empty cell may as well mean "no team yet".
    is_doubtful = len({bool(group[1].name) for group in groups.values() if group[1:]}) > 1
    return sorted(one for group in groups.values() for one in _merged(group, is_doubtful))


def _merged(group: list[Entrant], is_doubtful: bool) -> list[Entrant]:
    """Somebody who cancels leaves their partner in the list."""
    if not (playing := [row for row in group if not row.left_out]) or len(group) == 1:
        return group
    pair = Entrant(
        rows=tuple(row.rows[0] for row in playing),
        name=group[0].name,
        members=tuple(member for row in playing for member in row.members if member),
        paid=all(row.paid for row in playing),
        note="; ".join(row.note for row in playing if row.note),
        is_doubtful=is_doubtful and not playing[-1].name,
    )
    return [pair, *(row._replace(name="") for row in group if row.left_out)]


def _without_repeats(rows: list[Entrant]) -> Iterator[Entrant]:
    """Both partners may have signed up, each naming the other."""
    names: dict[tuple[str, ...], str] = {}
    for row in rows:
        two = tuple(map(folded, row.members))
        if row.left_out or len(two) != 2 or not all(two):
            yield row
        elif two[::-1] in names and row.name in ("", names.pop(two[::-1])):
            yield row._replace(left_out="repeat")
        else:
            names[two] = row.name
            yield row


def _two_by_two(row: Entrant) -> Iterator[Entrant]:
    """A third player starts a pair of their own."""
    players = [tidy(known(member)) for member in row.members]
    players = list(filter(None, players)) if len(players) > 2 else players
    for start in range(0, len(players) or 1, 2):
        two = (*players[start : start + 2], "", "")[:2]
        name = (not start and tidy(row.name)) or pair_name(two)
        yield row._replace(name=name, members=two, is_doubtful=row.is_doubtful or len(players) > 2)


def _shortened(name: str, room: int) -> str:
    if len(name) <= room:
        return name
    start = name[:room]
    return tidy(start.rpartition(" ")[0] or start[:-1]) + "…"
