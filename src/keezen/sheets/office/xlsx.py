"""Changes to the worksheets of an .xlsx file that calamine needs to read them well."""

import re

from keezen.sheets.grid import column_letters, overfull

_MOST_TAGS_IN_A_ROW = 100_000
_ADDRESS = re.compile(rb'(?<= r=")([A-Z]{1,3})(\d{1,7})(?=")')
_FAR_AWAY = re.compile(rb' r="(?:[A-Z]{3}\d|[A-Z]{1,2}\d{5})')
_UNCALCULATED = re.compile(
    rb'<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'
)


def prepared(sheets: dict[str, bytes]) -> tuple[dict[str, bytes], dict[int, int]]:
    """Also gives the true number of each row that has moved."""
    for sheet in sheets.values():
        if any(row.count(b"<") > _MOST_TAGS_IN_A_ROW for row in sheet.split(b"row>")):
            raise overfull()
    sheets = {name: _with_errors_as_text(sheet) for name, sheet in sheets.items()}
    if not any(map(_FAR_AWAY.search, sheets.values())):
        return sheets, {}
    return _drawn_together(sheets)


def _with_errors_as_text(sheet: bytes) -> bytes:
    """calamine gives a failed formula as an empty cell, which would lose a player unnoticed."""

    def as_text(cell: re.Match[bytes]) -> bytes:
        # A formula that refers to no cell is what somebody typed as a name.
        text = b"#VALUE!" if re.search(rb"[A-Z]\$?\d", cell[2]) else b"=" + cell[2]
        return b'<c %b t="str"><v>%b</v></c>' % (cell[1], text)

    return _UNCALCULATED.sub(as_text, sheet).replace(b' t="e"', b' t="str"')


def _drawn_together(sheets: dict[str, bytes]) -> tuple[dict[str, bytes], dict[int, int]]:
    """One stray space in the last row or column would make a grid of millions of cells."""
    letters, numbers = set[bytes](), set[int]()
    for sheet in sheets.values():
        for address in _ADDRESS.finditer(sheet):
            letters.add(address[1])
            numbers.add(int(address[2]))
    in_order = sorted(letters, key=lambda column: (len(column), column))
    columns = {old: column_letters(new).encode() for new, old in enumerate(in_order)}
    lines = dict(enumerate(sorted(numbers), 1))
    rows = {old: new for new, old in lines.items()}

    def moved(address: re.Match[bytes]) -> bytes:
        return b"%b%d" % (columns[address[1]], rows[int(address[2])])

    return {name: _ADDRESS.sub(moved, sheet) for name, sheet in sheets.items()}, lines
