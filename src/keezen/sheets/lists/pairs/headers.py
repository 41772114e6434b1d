"""The headers of a list of pairs, put in the words that a list of single players has."""

import re

from keezen.names import folded
from keezen.sheets.lists.headed import header_row
from keezen.sheets.lists.headers import Role, header_of, headers_in
from keezen.sheets.lists.table import Row
from keezen.sheets.lists.vocabulary import words

TEAM = "Team"
NUMBER = "Nr"
_MOST_TITLE_ROWS = 50
_TEAM = re.compile(r"(team|koppel|duo|ploeg|pair|couple)(s|en)?(naam|namen|name)?|paar|paren")
_NUMBER = re.compile(r"(team|koppel|start|volg)?(nr|no|nummer|number)")
_AROUND_A_TEAM = words("""
    naam namen name names van het je jouw jullie uw de wat is hoe heet of the your what s optioneel
    eventueel evt deelnemende
""")
_SYNONYMS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"^(met wie|speelt met|speel met|samen met|plays with|who do you play)\b.*|^met$", "maat"),
        (r"\b(koppel|team|speel|kaart|keez(en)?)(genoot|maat|maatje|partner)\b", "maat"),
        (r"\b(team|koppel)? ?(leden|members)\b", "spelers"),
        (r"\b(team|koppel) ?(lid|member|speler)(?![a-z])", "speler"),
        (r"\b(eerste|1e|1ste|first|1st) (?=speler|deelnemer|persoon|player|naam)", "1 "),
        (r"\b(tweede|2e|2de|second|2nd) (?=speler|deelnemer|persoon|player|naam)", "2 "),
        (r"(?<=er|am) (a|een|one|i)$", " 1"),
        (r"(?<=er|am) (b|twee|two|ii)$", " 2"),
        (r"(?<=er|am) ?3$", " maat"),
    )
]


def is_team_header(cell: str) -> bool:
    return _plain(cell) == TEAM


def header_in(rows: list[Row]) -> tuple[int, Row, Row] | None:
    """The header's index, the header as it was typed, and the same in plain words."""
    plain = [_plain_row(row) for row in rows[:_MOST_TITLE_ROWS]]
    index = header_row([*plain, *rows[_MOST_TITLE_ROWS : _MOST_TITLE_ROWS + 1]])
    if index is None:
        return None
    typed = rows[index]
    # "Speler 1" may be merged over Voornaam, Tussenvoegsel and Achternaam.
    for upper, lower in ((index, index + 1), (index - 1, index)):
        if upper >= 0 and lower < len(plain) and _is_split(plain[lower], under=plain[upper]):
            index, typed = lower, Row(rows[lower].line, rows[upper].cells | rows[lower].cells)
            break
    typed = Row(typed.line, dict(sorted(typed.cells.items())))
    return index, typed, _plain_row(typed)


def _is_split(row: Row, under: Row) -> bool:
    parts = sum(header.role is Role.SURNAME for header in headers_in(row).values())
    return parts == 2 and bool(headers_in(under))


def _plain_row(row: Row) -> Row:
    cells = {column: _plain(cell) for column, cell in row.cells.items()}
    whose = {column: header.whose for column, cell in cells.items() if (header := header_of(cell))}
    if "2" not in whose.values() and len(whose) > 1:
        cells |= {c: cells[c].replace("1", "") for c in whose if whose[c] == "1"}
    return Row(row.line, cells)


def _plain(cell: str) -> str:
    text = re.sub(r"\(.*?\)", "", folded(cell[:120])).replace("_", " ").strip(" :?*")
    found = [word for word in re.findall(r"\w+", text) if word not in _AROUND_A_TEAM]
    rest = [word for word in found if not _TEAM.fullmatch(word)]
    if found and not rest:
        return TEAM
    if cell == "#" or (len(rest) == 1 and _NUMBER.fullmatch(rest[0])):
        return NUMBER
    plain = text
    for pattern, synonym in _SYNONYMS:
        plain = pattern.sub(synonym, plain)
    return cell if plain == text else plain
