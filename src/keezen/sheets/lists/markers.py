"""What clings to a typed name: a number or bullet before it, and a remark or emoji after it."""

import re
from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

from keezen.sheets.lists.attendance import CANCELS, CROSSES, MONEY, STAYS_AWAY, TICKS, WAITS
from keezen.sheets.lists.kinds import EMAIL, is_person
from keezen.sheets.lists.non_names import is_total
from keezen.sheets.lists.vocabulary import PARTICLES

_EMOJI = "\u2600-\u27bf\u2b50\U0001f000-\U0001faff\ufe0f\u200d"
# Dashes, bullets, arrows and shapes, Word's private bullets, and emoji.
_SYMBOL = f"[·»°§\u2010-\u2015\u2022\u2023\u2043\u2190-\u2bff\ue000-\uf8ff{_EMOJI}]"
_SENDER = re.compile(r"(?:\[[\d\s:,./-]{8,}\] |[\d/-]{8,10},? \d\d:\d\d - )([^:]{1,40}): ")
_CERTAIN = re.compile(
    rf"(?:(?:{_SYMBOL}++|(?:\d\d?\ufe0f?\u20e3)+|\[[ xX]?\]|[-*+>]++(?= |$)|[a-z]\)"
    r"|\d{1,4}(?:e|de|ste|st|nd|rd|th) (?:plaats|prijs|place|prize)[.:]?|(?:Winnaar|Poedelprijs):"
    r"|(?:[Nn]r\.? ?|#)\d{1,4}[.:)]?(?= |$)|[(\[]?\d{1,4} ?(?:\.\)|[.):\]]|[-–](?= |$))(?!\d)) ?)+"
)
_POSSIBLE = re.compile(r"\d{1,4}(?:[ab]|e|de|ste|st|nd|rd|th)?(?:[.:)]? |-|$)|[-*>](?=\w)|o ")
_MENTION = re.compile(r"(?<!\S)@~? ?(?=\w)")
_EMPHASIS = re.compile(r"(?<!\w)([*_])([^*_]+)\1(?!\w)")
_CONTACT = re.compile(rf"[ ,:(<–-]{{1,4}}(?:{EMAIL}|(?:\+31|0)[\d -]{{8,12}}\d)[)>]?|[,;]$")
_SIGN = re.compile(f"[{TICKS}{CROSSES}{MONEY}👍👌🙋✋💪👏🆗][{_EMOJI}]*")
_LAST_EMOJI = re.compile(f"(?<![{_EMOJI}])[{_EMOJI}]++$")
_POINTS = re.compile(
    r"(?<=\D)(?: met |[ (:,–-]{1,3})\d+(?:[.,]\d+)? ?(punten|punt|pnt|ptn?|pts?|points)?\.?\)?$"
)
_AFTER_A_COMMA = re.compile(r"(.+)[:,] (.+)")
_REMARKS = (re.compile(r"(.+?) ?\(([^()]+)\)"), re.compile(r"(.+) [-–—] (.+)"), _AFTER_A_COMMA)
_SAYING = (
    rf"{CANCELS}|{STAYS_AWAY}|(?:nog |niet |al |heeft )*(?:betaald|paid)|{WAITS}"
    r"|(?:komt|komen) (?:\w+ )?later"
)
_BARE_REMARK = re.compile(rf"(.+?) ((?:is |heeft zich )?(?:{_SAYING})\b[^()]*)")
_ONE_OF_TWO_CANCELS = re.compile(rf"~([^~]+)~| \((?:{CANCELS})\)(?= (?:en|&) )")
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
    eager = [
        item if item.marker or is_total(item.text) else _without(_POSSIBLE, item.text)
        for item in items
    ]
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
    texts = [
        text.removeprefix("@") if item.marker else text
        for text, item in zip(texts, items, strict=True)
    ]
    texts = _without_points(texts, are_ranked=len(shapes) * 2 > len(lines))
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


def _without_points(texts: list[str], *, are_ranked: bool) -> list[str]:
    """A bare number is a score only in a ranking, where it does not tell "Speler 1" from 2."""
    found = [points for text in texts if (points := _POINTS.search(text))]
    scored = {points.string[: points.start()] for points in found if are_ranked or points[1]}
    is_a_ranking = len(scored) * 2 > max(len(texts), 2)
    return [_POINTS.sub("", text) for text in texts] if is_a_ranking else texts


def _parted(text: str, any_remark: bool) -> tuple[str, str]:
    """The name and the remark. What was struck through is its own remark."""
    if struck := re.fullmatch(r"~+([^~]+)~+(?: (?!en )[a-z(-].*)?", text):
        return _without(_CERTAIN, struck[1].strip()).text, text
    if (rest := _ONE_OF_TWO_CANCELS.sub(r"\1", text)) != text:
        return rest, f"~{text.replace('~', '')}~"
    if found := _LEADING_REMARK.fullmatch(text):
        return found[2], found[1]
    for pattern in _REMARKS:
        if (found := pattern.fullmatch(text)) and (
            _FAMILIAR_REMARK.match(found[2])
            or (any_remark and pattern is not _AFTER_A_COMMA and _is_prose(found[2]))
        ):
            name, more = _parted(found[1], any_remark)
            return name, f"{found[2]}, {more}" if more else found[2]
    found = _BARE_REMARK.fullmatch(text)
    return (found[1], found[2]) if found and is_person(found[1]) else (text, "")


def _is_prose(remark: str) -> bool:
    is_naming = remark.split(" ")[0] in PARTICLES or _TELLS_NAMESAKES_APART.match(remark)
    return remark.islower() and not (is_naming or is_person(remark))
