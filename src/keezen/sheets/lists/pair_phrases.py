"""One pair in a few words, such as "De Doorzetters: Jan en Piet"."""

import re
from functools import lru_cache
from typing import NamedTuple

from keezen.names import folded
from keezen.sheets.lists import non_names
from keezen.sheets.lists.kinds import Kind, is_person, is_team, kind_of
from keezen.sheets.lists.markers import bare
from keezen.sheets.lists.vocabulary import PARTICLES
from keezen.tournament.limits import LONGEST_NAME

# Anything beyond these is slow to take apart, and no pair.
_LONGEST_PHRASE = 3 * LONGEST_NAME + 10
_MOST_JOINTS = 20
_AND = r"(?:^| )(?:en|and)(?: |$)|&| ?\+(?!\d)"
_BETWEEN = re.compile(
    rf"(?:{_AND}| (?:samen )?met | with |(?<!\bv)/|[;|]| [-–—](?: |$))(?![^()]*+\))", re.IGNORECASE
)
_COMMA = re.compile(r",(?![^()]*+\))")
_LABELLED = re.compile(r"([^:=]+?)(?::(?!\d)| =) ?(.*)")
_BRACKETED = re.compile(r"([^()]+?) ?\(([^()]+)\)")
_DASHED = re.compile(r"(.+?) [-–—] (.+)")
_NOBODY_YET = re.compile(
    r"n\.?n\.?b?\.?|n\.?t\.?b\.?|t\.?b\.?[ad]\.?|x+|geen|unknown|(nog )?(onbekend|niet bekend)"
    r"|(naam )?volgt( nog| later)?|nog (niemand|invullen|in te vullen|geen|zoeken)|(nog )?iemand"
    r"|zoekt?( nog)?|op zoek|((zoekt?|nog|geen|een|zonder|needs|no|a) )*"
    r"(partner|maat|maatje|medespeler)( (gezocht|volgt|volgt nog|onbekend|nog onbekend|wanted))?"
)


class Phrase(NamedTuple):
    """Either may be empty, and a slip of the pen gives more than two `players`."""

    name: str
    players: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.players) + bool(self.name)

    @property
    def is_familiar(self) -> bool:
        """Whether it surely is a pair, even if it looks like a title."""
        if self.size < 2 or not any(map(is_person, self.players)):
            return False
        return not any(non_names.is_title(one) or non_names.is_no_name(one) for one in self.players)


def known(player: str) -> str:
    """Empty for whatever stands in for a partner who has yet to be found."""
    is_unknown = non_names.is_empty_slot(player) or _NOBODY_YET.fullmatch(
        folded(player).strip("()?!")
    )
    return "" if is_unknown else player


def holds_pairs(cells: list[str]) -> bool:
    phrases = [phrase_of(cell) for cell in cells]
    joined = sum(len(phrase.players) > 1 for phrase in phrases)
    return joined * 2 >= len(phrases) and any(phrase.is_familiar for phrase in phrases)


def phrases_of(texts: list[str], share_surname: bool = True) -> list[Phrase]:
    """Among team names "Peper en Zout" is one more, and among pairs it is two people."""
    phrases = [phrase_of(text, share_surname) for text in texts]
    joined = sum(len(phrase.players) > 1 and not phrase.name for phrase in phrases)
    are_pairs = joined > sum(not phrase.players or bool(phrase.name) for phrase in phrases)
    return [
        phrase
        if are_pairs or phrase.name or any(not one or is_person(one) for one in phrase.players)
        else Phrase(text, ())
        for text, phrase in zip(texts, phrases, strict=True)
    ]


@lru_cache(maxsize=4096)
def phrase_of(text: str, share_surname: bool = True) -> Phrase:
    if len(text) > _LONGEST_PHRASE or len(_BETWEEN.findall(text)) > _MOST_JOINTS:
        return Phrase(text, ())
    name, rest = _named(_without_addition(_without_addition(text)))
    players = _players(_without_addition(rest))
    if not name and len(players) == 3 and is_team(players[0]):
        name, *players = players
    if not name and len(players) == 1 and not is_person(players[0]):
        return Phrase(players[0], ())
    if len(players) == 2 and share_surname and re.search(_AND, rest):
        players[0] += _shared_surname(*players)
    return Phrase(name, tuple(players))


def _without_addition(text: str) -> str:
    """Such as a village, or that a partner is wanted."""
    match = _BRACKETED.fullmatch(text) or re.fullmatch(r"(.+)(?: [-–—]|,) (.+)", text)
    if not match:
        return text
    if not known(match[2]):
        return match[1] if len(_players(match[1])) > 1 else f"{match[1]} &"
    return match[1] if kind_of(match[2]) in (Kind.DATA, Kind.PLACE) else text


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
    are_two_names = len(left) == 1 and len(right) == 2 and all(one[:1].isupper() for one in right)
    if (
        are_two_names
        or (len(right) > 1 and on_right >= on_left)
        or (on_right and is_team(match[1]))
    ):
        return match[1], match[2]
    if is_team(match[2]) or (len(left) > 1 and not on_right and match[2][0].isupper()):
        return match[2], match[1]
    return "", text


def _players(text: str) -> list[str]:
    parts = [one.strip() for part in _BETWEEN.split(text) for one in _at_commas(part.strip(" ,"))]
    return [known(bare(part)) for part in parts] if text else []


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
