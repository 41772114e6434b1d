"""One pair in a few words, such as "De Doorzetters: Jan en Piet"."""

import re
from functools import lru_cache
from typing import NamedTuple

from keezen.names import folded
from keezen.sheets.lists import asides
from keezen.sheets.lists.kinds import EMAIL, Kind, kind_of
from keezen.sheets.lists.markers import items_of
from keezen.sheets.lists.pairs.looks import is_person, is_team, known
from keezen.sheets.lists.vocabulary import PARTICLES

_AND = r"(?:^| )(?:en|and)(?: |$)|&| ?\+(?!\d)"
_BETWEEN = re.compile(
    rf"(?:{_AND}| (?:samen )?met | with |(?<!\bv)/|[;|]| [-–—](?: |$))(?![^()]*\))", re.IGNORECASE
)
_COMMA = re.compile(r",(?![^()]*\))")
_LABELLED = re.compile(r"([^:=]+?)(?::(?!\d)| =) ?(.*)")
_BRACKETED = re.compile(r"([^()]+?) ?\(([^()]+)\)")
_DASHED = re.compile(r"(.+?) [-–—] (.+)")
_CONTACT = re.compile(rf" [(<]?(?:{EMAIL}|(?:\+31|0)[\d -]{{8,12}}\d)[)>]?|[✅✔✓☑💶💰]\ufe0f?")


class Phrase(NamedTuple):
    """Either may be empty, and a slip of the pen gives more than two `players`."""

    name: str
    players: tuple[str, ...]

    @property
    def is_familiar(self) -> bool:
        """Whether it surely is a pair, even if it looks like a title."""
        has_two = len(self.players) + bool(self.name) > 1
        is_prose = any(asides.is_title(one) or asides.is_aside(one) for one in self.players)
        return has_two and any(map(is_person, self.players)) and not is_prose


def phrases_of(texts: list[str], *, as_typed: bool = False) -> list[Phrase]:
    """Among team names "Peper en Zout" is one more, and among pairs it is two people."""
    phrases = [phrase_of(text, as_typed=True) if as_typed else phrase_of(text) for text in texts]
    joined = sum(len(phrase.players) > 1 and not phrase.name for phrase in phrases)
    are_pairs = joined > sum(not phrase.players or bool(phrase.name) for phrase in phrases)
    return [
        phrase if are_pairs or _is_sure(phrase) else Phrase(text, ())
        for text, phrase in zip(texts, phrases, strict=True)
    ]


@lru_cache(maxsize=4096)
def phrase_of(text: str, *, as_typed: bool = False) -> Phrase:
    text = _CONTACT.sub("", text).strip() or text
    name, rest = _named(_without_remark(_without_remark(text)))
    players = _players(_without_remark(rest))
    if not name and len(players) == 3 and is_team(players[0]):
        name, *players = players
    if not name and len(players) == 1 and not is_person(players[0]):
        return Phrase(players[0], ())
    if len(players) == 2 and not as_typed and re.search(_AND, rest):
        players[0] += _shared_surname(*players)
    return Phrase(name, tuple(players))


def _is_sure(phrase: Phrase) -> bool:
    return bool(phrase.name) or any(not one or is_person(one) for one in phrase.players)


def _without_remark(text: str) -> str:
    match = _BRACKETED.fullmatch(text) or re.fullmatch(r"(.+)(?: [-–—]|,) (.+)", text)
    if not match:
        return text
    if not known(match[2]):
        return match[1] if len(_players(match[1])) > 1 else f"{match[1]} &"
    if kind_of(match[2]) in (Kind.DATA, Kind.PLACE) and not asides.starts_absentees(match[2]):
        return match[1]
    # In brackets, "Jan en Piet - komen later" keeps its remark and gains no third player.
    is_remark = match[2].islower() and not is_person(match[2]) and not match[1].islower()
    has_two = len(_players(match[1])) == 2 and len(_players(match[2])) == 1
    return f"{match[1]} ({match[2]})" if is_remark and has_two else text


def _named(text: str) -> tuple[str, str]:
    """The pair's own name, if it has one, and the words about its players."""
    if match := _LABELLED.fullmatch(text):
        return match[1], match[2]
    match = _BRACKETED.fullmatch(text) or _DASHED.fullmatch(text)
    if not match:
        return "", text
    left, right = _players(match[1]), _players(match[2])
    on_left, on_right = (sum(map(is_person, side)) for side in (left, right))
    if match.re is _DASHED and on_left and on_right and not is_team(match[1]):
        is_name = len(right) == 2 and len(left) == 1 and not re.search("[-–—] ", match[2])
        return (match[1], match[2]) if is_name else ("", text)
    if (len(right) > 1 and on_right >= on_left) or (on_right and is_team(match[1])):
        return match[1], match[2]
    if is_team(match[2]) or (len(left) > 1 and not on_right and match[2][0].isupper()):
        return match[2], match[1]
    return "", text


def _players(text: str) -> list[str]:
    parts = [one.strip() for part in _BETWEEN.split(text) for one in _at_commas(part.strip(" ,"))]
    return [known(items_of([part])[0].text) for part in parts] if text else []


def _at_commas(text: str) -> list[str]:
    parts = _COMMA.split(text)
    if len(parts) != 2 or is_team(parts[0]):
        return parts
    is_turned = parts[1].rpartition(" ")[2] in PARTICLES or (
        kind_of(parts[0]) is Kind.SURNAME and kind_of(parts[1].strip()) is Kind.FIRST_NAME
    )
    return [text] if is_turned else parts


def _shared_surname(first: str, second: str) -> str:
    """Of "Jan en Ans de Vries". Behind a hyphen comes the name that only she has."""
    given, _, surname = second.partition(" ")
    if not first or " " in first or kind_of(first) is Kind.SURNAME or folded(given) in PARTICLES:
        return ""
    if kind_of(second) is Kind.FIRST_NAME or not re.fullmatch(r"[^\d(),]+\w\w", surname):
        return ""
    is_surname = kind_of(surname) is Kind.SURNAME or surname.split()[-1][0].isupper()
    return f" {surname.partition('-')[0].strip()}" if is_surname else ""
