"""From the bytes of a list to its readings."""

from collections.abc import Callable

from keezen.sheets.lists.asides import starts_absentees
from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.delimited import table_in
from keezen.sheets.lists.formats import is_zip, text_in
from keezen.sheets.lists.headed import body_under, find_by_header, header_row
from keezen.sheets.lists.headers import Role, headers_in, names_teams
from keezen.sheets.lists.headless import body_of, find_by_content
from keezen.sheets.lists.kinds import NAMING, UNFAMILIAR, Kind, kind_of
from keezen.sheets.lists.lines import find_in_lines
from keezen.sheets.lists.outcome import ListError, PlayerList, Reading, overfull
from keezen.sheets.lists.picks import Finding, Pick, reading_of
from keezen.sheets.lists.profiles import profiles_of
from keezen.sheets.lists.table import Row, Table
from keezen.sheets.lists.workbook import tables_in
from keezen.tournament.limits import LARGEST_FILE, MOST_PLAYERS

_MOST_READINGS = 6


def read_list(data: bytes) -> PlayerList:
    """Reads typed or pasted text, or a .txt, .csv or .xlsx file. Raises only `ListError`."""
    return read_with(_find, data)


def read_with(find: Callable[[list[Row]], Finding], data: bytes) -> PlayerList:
    if len(data) > LARGEST_FILE:
        raise ListError("list-large-file", limit=LARGEST_FILE // 2**20)
    tables = tables_in(data) if is_zip(data) else [table_in(text_in(data))]
    findings = [(table, find(_enough_of(table))) for table in tables if table.rows]
    findings = [
        (table, found) for table, found in findings if found.picks and found.picks[0].entries
    ]
    if not findings:
        raise overfull() if any(table.is_cut_short for table in tables) else ListError("list-empty")
    findings.sort(key=lambda pair: (not _is_convincing(pair[1]), not pair[1].has_header))

    table, best = findings[0]
    rivals = [(table, pick) for pick in best.picks[: best.rivals]]
    rivals += [(t, found.picks[0]) for t, found in findings[1:] if _competes(found, best)]
    others = [(t, pick) for t, found in findings for pick in found.picks]
    return _player_list(rivals, others, names_sheets=len(tables) > 1)


def _enough_of(table: Table) -> list[Row]:
    """A table that was cut short is never used, so it needs only to show why it is refused."""
    return table.rows[: MOST_PLAYERS + 100] if table.is_cut_short else table.rows


def _find(rows: list[Row]) -> Finding:
    is_one_column = all(len(row.cells) == 1 for row in rows)
    found = find_in_lines(rows) if is_one_column else _find_in_columns(rows)
    absent = next((row.line for row in rows if starts_absentees(row.text)), None)
    if absent is None or not found.picks:
        return found
    label, entries, _ = found.picks[0]
    playing = [entry for entry in entries if entry.line < absent]
    if not playing:
        return found
    pick = Pick(f"{label} ({playing[0].line}–{playing[-1].line})", playing)
    return Finding([pick, *found.picks], found.rivals + 1, found.has_header)


def _find_in_columns(rows: list[Row]) -> Finding:
    index = header_row(rows)
    if index is None:
        return find_by_content(body_of(rows))
    body, header = body_under(rows, index), rows[index]
    if found := find_by_header(body, header, sceptical=True):
        return Finding([*found.picks, *_other_columns(body)], found.rivals, has_header=True)
    people = {c for c, profile in profiles_of(body).items() if profile.kind is Kind.PERSON}
    ignored = {c for c, known in headers_in(header).items() if known.role is Role.OTHER} - people
    if (found := find_by_content(body, frozenset(ignored))).picks:
        return found
    teams = [body.pick(Recipe((c,))) for c, cell in header.cells.items() if names_teams(cell)]
    return find_by_header(body, header, sceptical=False) or Finding(teams)


def _other_columns(body: Body) -> list[Pick]:
    kinds = {column: profile.kind for column, profile in profiles_of(body).items()}
    columns = [column for column, kind in kinds.items() if kind in (*NAMING, *UNFAMILIAR)]
    columns.sort(key=lambda column: kinds[column] not in NAMING)
    return [body.pick(Recipe((column,))) for column in columns[:_MOST_READINGS]]


def _is_convincing(found: Finding) -> bool:
    best = found.picks[0]
    sample = [first for first, _ in best.members[:100]] or best.names[:100]
    return found.has_header or sum(kind_of(name) in NAMING for name in sample) * 4 >= len(sample)


def _competes(found: Finding, best: Finding) -> bool:
    """Whether another sheet may be the list. One with the same people, such as seatings, is not."""
    if set(found.picks[0].names) == set(best.picks[0].names):
        return False
    return _is_convincing(found) or not _is_convincing(best)


def _player_list(
    rivals: list[tuple[Table, Pick]], others: list[tuple[Table, Pick]], *, names_sheets: bool
) -> PlayerList:
    readings: dict[object, Reading] = {}
    refusals: list[ListError] = []

    def add(picks: list[tuple[Table, Pick]]) -> None:
        for table, pick in picks:
            key = (pick.names, pick.members)
            if pick.entries and key not in readings and len(readings) < _MOST_READINGS:
                label = f"{table.title}: {pick.label}" if names_sheets else pick.label
                try:
                    readings[key] = reading_of(pick, table, label)
                except ListError as refusal:
                    refusals.append(refusal)

    add(rivals)
    if not readings:
        raise refusals[0]
    # A rival that breaks a limit may still be the list that was meant.
    ambiguous = len(readings) + len(refusals) > 1 or rivals[0][1].is_doubtful
    add(others)
    return PlayerList(tuple(readings.values()), ambiguous)
