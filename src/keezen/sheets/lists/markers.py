"""The numbers and bullets in front of names, and what else clings to a line from a chat."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from keezen.sheets.lists.kinds import EMAIL

# Dashes, bullets, arrows and shapes, Word's private bullets, and emoji with what binds them.
_SYMBOL = (
    "[·»°§\u2010-\u2015\u2022\u2023\u2043\u2190-\u2bff\ue000-\uf8ff"
    "\U0001f000-\U0001faff\ufe0f\u200d]"
)
_SENDER = re.compile(r"(?:\[[\d\s:,./-]{8,}\] |[\d/-]{8,10},? \d\d:\d\d - )([^:]{1,40}): ")
_CERTAIN = re.compile(
    rf"(?:(?:{_SYMBOL}+|(?:\d\ufe0f?\u20e3)+|\[[ xX]?\]|[-*+>]+(?= |$)|[a-z]\)"
    r"|(?:[Nn]r\.? ?|#)\d{1,4}[.:)]?(?= |$)|[(\[]?\d{1,4} ?(?:\.\)|[.):\]]|[-–](?= |$))(?!\d)) ?)+"
)
_POSSIBLE = re.compile(r"\d{1,4}(?: |-|$)|[-*>](?=\w)|o ")
_EMPHASIS = re.compile(r"([*_])(.+)\1")
_TRAILING = re.compile(
    rf"(?:[ ,:(<–-]{{1,4}}(?:{EMAIL}|(?:\+31|0)[\d -]{{9,13}})[)>]?| ?[✅✔✓☑]\ufe0f?|[,;])$"
)
_ESCAPED_FORMULA = re.compile("'(?=[=+@-])")


class Item(NamedTuple):
    marker: str
    text: str


def items_of(lines: list[str]) -> list[Item]:
    """A bare number or a dash that touches the name is a marker only if most lines have one."""
    lines = [_without(_SENDER, line).text for line in lines]
    items = [_without(_CERTAIN, _unemphasised(line)) for line in lines]
    eager = [item if item.marker else _without(_POSSIBLE, item.text) for item in items]
    marked = [item.marker for item in eager if item.marker]
    if len(marked) >= 2 and len(marked) * 2 >= len(lines) and _are_alike(marked):
        items = eager
    lettered = [line[0] for line in lines if re.match(r"[a-z]\. ", line)]
    if len(lettered) >= 3 and ascii_lowercase.startswith("".join(lettered)):
        items = [_without(re.compile(r"[a-z]\. "), line) for line in lines]
    return [
        Item(item.marker, unescaped(_unemphasised(_TRAILING.sub("", item.text)))) for item in items
    ]


def sender_of(line: str) -> str | None:
    """Who wrote this line, if it was copied from a chat."""
    match = _SENDER.match(line)
    return match[1] if match else None


def unescaped(cell: str) -> str:
    """Undoes the apostrophe that keeps a spreadsheet from taking a name for a formula."""
    return cell[1:] if _ESCAPED_FORMULA.match(cell) else cell


def _are_alike(markers: list[str]) -> bool:
    shapes = {"0" if re.search(r"\d", marker) else marker.strip() for marker in markers}
    return len(shapes) < len(markers)


def _without(pattern: re.Pattern[str], line: str) -> Item:
    match = pattern.match(line)
    return Item(match[0], line[match.end() :].strip()) if match else Item("", line)


def _unemphasised(text: str) -> str:
    match = _EMPHASIS.fullmatch(text)
    return match[2].strip() if match else text
