"""From the bytes of a list of pairs to its readings."""

from keezen.sheets.lists.asides import starts_absentees
from keezen.sheets.lists.headed import body_under
from keezen.sheets.lists.headers import Role, headers_in
from keezen.sheets.lists.headless import body_of
from keezen.sheets.lists.outcome import PlayerList
from keezen.sheets.lists.pairs.columns import restored
from keezen.sheets.lists.pairs.headed import find_by_header, team_columns
from keezen.sheets.lists.pairs.headers import header_in, is_team_header
from keezen.sheets.lists.pairs.headless import find_by_content
from keezen.sheets.lists.pairs.lines import find_in_lines
from keezen.sheets.lists.pairs.phrases import phrase_of
from keezen.sheets.lists.picks import Finding
from keezen.sheets.lists.reader import read_with
from keezen.sheets.lists.table import Row
from keezen.tournament.limits import MOST_PLAYERS


def read_pairs(data: bytes) -> PlayerList:
    """Takes what `read_list` takes. Raises only `ListError`."""
    return read_with(_find_playing, data)


def _find_playing(rows: list[Row]) -> Finding:
    if len(rows) > 2 * MOST_PLAYERS:
        # The start of a list may be enough to refuse it.
        start = _find(rows[: MOST_PLAYERS + 100])
        if start.picks and len(start.picks[0].entries) > MOST_PLAYERS:
            return Finding(start.picks[:1])
    found = _find(rows)
    absent = next((i for i, row in enumerate(rows) if starts_absentees(row.text)), None)
    above = _find(rows[:absent]) if absent else Finding([])
    playing = [
        pick._replace(label=f"{pick.label} ({pick.entries[0].line}–{pick.entries[-1].line})")
        for pick in above.picks[: above.rivals]
        if pick.entries
    ]
    return Finding([*playing, *found.picks], len(playing) + found.rivals, found.has_header)


def _find(rows: list[Row]) -> Finding:
    header = header_in(rows)
    if header is None:
        rows = [_uncut(row) for row in rows]
        if all(len(row.cells) == 1 for row in rows):
            return find_in_lines(rows)
        rows = [row for row in rows if len(row.cells) > 1 or not is_team_header(row.text)]
        body = body_of(rows)
        return find_by_content(body if body.has_header else restored(body, rows, None), frozenset())

    index, typed, plain = header
    below = [plain if row.cells == typed.cells else row for row in rows[index + 1 :]]
    body = restored(body_under([*rows[:index], plain, *below], index), below, typed)
    found = find_by_header(body, plain)
    if found is None:
        ignored = frozenset(c for c, one in headers_in(plain).items() if one.role is Role.OTHER)
        found = find_by_content(body, ignored, team_columns(body, plain)[0])
    return Finding(found.picks, found.rivals, has_header=True)


def _uncut(row: Row) -> Row:
    """The comma in "De Doorzetters (Jan, Piet)" may have been taken to part two cells."""
    first = next(iter(row.cells.values()))
    if len(row.cells) != 2:
        return row
    phrase = phrase_of(first)
    if first.count("(") > first.count(")") or (phrase.name and len(phrase.players) == 1):
        return Row(row.line, {min(row.cells): ", ".join(row.cells.values())})
    return row
