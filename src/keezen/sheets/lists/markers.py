"""What clings to a typed name: a number or bullet before it, and a remark or emoji after it."""

import re
from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

from keezen.sheets.lists.attendance import CANCELS, CROSSES, MONEY, STAYS_AWAY, TICKS, WAITS
from keezen.sheets.lists.kinds import EMAIL, Kind, is_person, kind_of
from keezen.sheets.lists.vocabulary import PARTICLES

_EMOJI = "\u2600-\u27bf\u2b50\U0001f000-\U0001faff\ufe0f\u200d"
# Dashes, bullets, arrows and shapes, Word's private bullets, and emoji.
_SYMBOL = f"[·»°§\u2010-\u2015\u2022\u2023\u2043\u2190-\u2bff\ue000-\uf8ff{_EMOJI}]"
_SENDER = re.compile(r"(?:\[[\d\s:,./-]{8,}\] |[\d/-]{8,10},? \d\d:\d\d - )([^:]{1,40}): ")
_CERTAIN = re.compile(
    rf"(?:(?:{_SYMBOL}++|(?:\d\ufe0f?\u20e3)++|\[[ xX]?\]|[-*+>]++(?= |$)|[a-z]\)"
    r"|\d{1,4}(?:e|de|ste|st|nd|rd|th) (?:plaats|prijs|place|prize)[.:]?"
    r"|(?:[Nn]r\.? ?|#)\d{1,4}[.:)]?(?= |$)|[(\[]?\d{1,4} ?(?:\.\)|[.):\]]|[-–](?= |$))(?!\d)) ?)+"
)
_POSSIBLE = re.compile(r"\d{1,4}(?:[ab]|e|de|ste|st|nd|rd|th)?(?:[.:)]? |-|$)|[-*>](?=\w)|o ")
_MENTION = re.compile(r"(?<!\S)@~? ?(?=\w)")
_EMPHASIS = re.compile(r"(?<!\w)([*_])([^*_]+)\1(?!\w)")
_CONTACT = re.compile(rf"[ ,:(<–-]{{1,4}}(?:{EMAIL}|(?:\+31|0)[\d -]{{8,12}}\d)[)>]?|[,;]$")
_SIGN = re.compile(f"[{TICKS}{CROSSES}{MONEY}👍👌🙋✋💪👏🆗][{_EMOJI}]*")
_LAST_EMOJI = re.compile(f"(?<![{_EMOJI}])[{_EMOJI}]++$")
_POINTS = re.compile(
    r"(?<=\D)[ (:,–-]{1,3}\d+(?:[.,]\d+)? ?(punten|punt|pnt|ptn?|pts?|points)?\.?\)?$"
)
_REMARK = re.compile(r"(.+?)(?: ?\(([^()]+)\)| [-–—] ([^-–—]+)|[:,] ([^:,]+))")
_SAYING = (
    rf"{CANCELS}|{STAYS_AWAY}|(?:nog |niet |al |heeft )*(?:betaald|paid)|{WAITS}"
    r"|(?:komt|komen) (?:\w+ )?later"
)
_BARE_REMARK = re.compile(rf"(.+?) ((?:is |heeft zich )?(?:{_SAYING})\b[^()]*)")
_LEADING_REMARK = re.compile(rf"({CANCELS}|afwezig|{WAITS})(?: \d)?: (.+)", re.I)
_FAMILIAR_REMARK = re.compile(
    rf"(?:{_SAYING}|komt?|betaalt|contant|tikkie|onder voorbehoud|helaas)\b|(?:ja|nee)$", re.I
)
_TELLS_NAMESAKES_APART = re.compile(r"(?:jr|sr|junior|senior|uit|zoon|dochter|v/d)\b|\d+$")


class Item(NamedTuple):
    """`signs` are the ticks, crosses and thumbs that stood anywhere on the line."""

    marker: str
    text: str
    signs: str = ""
    remark: str = ""


def items_of(lines: list[str], *, any_remark: bool = False) -> list[Item]:
    """What may also be part of a name, such as a bare number, goes only if many lines have it."""
    lines = [_EMPHASIS.sub(r"\2", _without(_SENDER, line).text) for line in lines]
    items = [_without(_CERTAIN, line) for line in lines]
    eager = [item if item.marker else _without(_POSSIBLE, item.text) for item in items]
    shapes = [re.sub(r".*\d.*", "0", item.marker.strip()) for item in eager if item.marker]
    if len(shapes) * 2 >= len(lines) and len(set(shapes)) < len(shapes):
        items = eager
    lettered = [line[0] for line in lines if re.match(r"[a-z]\. ", line)]
    if len(lettered) >= 3 and ascii_lowercase.startswith("".join(lettered)):
        items = [_without(re.compile(r"[a-z]\. "), line) for line in lines]

    texts = [_without_signs(item.text) for item in items]
    for pattern in (_MENTION, _LAST_EMOJI):
        if sum(bool(pattern.search(text)) for text in texts) > 1:
            texts = [pattern.sub("", text).strip() for text in texts]
    if sum(map(_has_points, texts)) * 2 > max(len(texts), 2):
        texts = [_POINTS.sub("", text) for text in texts]
    parted = [_parted(text, any_remark) for text in texts]
    bearers = Counter(name for name, _ in parted)
    # In "Jan (bakker)" and "Jan (slager)", it tells who is who.
    parted = [
        two if bearers[two[0]] < 2 else _parted(t, False)
        for t, two in zip(texts, parted, strict=True)
    ]
    return [
        Item(item.marker, unescaped(name), "".join(_SIGN.findall(item.marker + item.text)), remark)
        for item, (name, remark) in zip(items, parted, strict=True)
    ]


def bare(name: str) -> str:
    """For one name among several on a line."""
    return _without_signs(_without(_CERTAIN, name).text)


def sender_of(line: str) -> str | None:
    """Who wrote this line, if it was copied from a chat."""
    match = _SENDER.match(line)
    return match[1] if match else None


def unescaped(cell: str) -> str:
    """Undoes the apostrophe that keeps a spreadsheet from taking a name for a formula."""
    return cell[1:] if re.match("'[=+@-]", cell) else cell


def _without(pattern: re.Pattern[str], line: str) -> Item:
    match = pattern.match(line)
    return Item(match[0], line[match.end() :].strip()) if match else Item("", line)


def _without_signs(text: str) -> str:
    return _CONTACT.sub("", " ".join(_SIGN.sub(" ", text).split()))


def _has_points(text: str) -> bool:
    found = _POINTS.search(text)
    return bool(
        found and (found[1] or (len(found[0]) > 2 and _is_a_full_name(text[: found.start()])))
    )


def _is_a_full_name(text: str) -> bool:
    return kind_of(text) is Kind.PERSON and text[-1].isalpha()


def _parted(text: str, any_remark: bool) -> tuple[str, str]:
    """The name and the remark. What was struck through is its own remark."""
    if struck := re.match(r"~+([^~]+)~+(?![^(]* (?:en|&) )", text):
        return _without(_CERTAIN, struck[1].strip()).text, text
    if found := _LEADING_REMARK.fullmatch(text):
        return found[2], found[1]
    if found := _REMARK.fullmatch(text):
        remark = found[2] or found[3] or found[4]
        if _FAMILIAR_REMARK.match(remark) or (any_remark and not found[4] and _is_prose(remark)):
            name, more = _parted(found[1], any_remark)
            return name, f"{remark}, {more}" if more else remark
    found = _BARE_REMARK.fullmatch(text)
    return (found[1], found[2]) if found and is_person(found[1]) else (text, "")


def _is_prose(remark: str) -> bool:
    is_naming = remark.split(" ")[0] in PARTICLES or _TELLS_NAMESAKES_APART.match(remark)
    return remark.islower() and not (is_naming or is_person(remark))
