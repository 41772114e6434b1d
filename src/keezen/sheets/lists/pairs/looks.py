"""Whether a few words look like a player, a team, or nobody yet."""

import re

from keezen.names import folded
from keezen.sheets.lists import asides
from keezen.sheets.lists.headers import header_of
from keezen.sheets.lists.kinds import Kind, kind_of
from keezen.sheets.lists.pairs.headers import is_team_header
from keezen.sheets.lists.vocabulary import SURNAMES

_NOBODY_YET = re.compile(
    r"n\.?n\.?b?\.?|n\.?t\.?b\.?|t\.?b\.?[ad]\.?|x+|geen|unknown|(nog )?(onbekend|niet bekend)"
    r"|(naam )?volgt( nog| later)?|nog (niemand|invullen|in te vullen|geen|zoeken)|(nog )?iemand"
    r"|zoekt?( nog)?|op zoek|((zoekt?|nog|geen|een|zonder|needs|no|a) )*"
    r"(partner|maat|maatje|medespeler)( (gezocht|volgt|volgt nog|onbekend|nog onbekend|wanted))?"
)
_TEAM = re.compile(r"^(de|het|'t|the|team|koppel|duo|fam\.?|familie) |keez|\bpion|\bjokers")


def is_person(text: str) -> bool:
    kind = kind_of(text)
    if kind is Kind.PERSON and text.endswith("ers") and text.count(" ") == 1:
        # "Vrolijke Kanjers" ends as a surname does.
        return kind_of(text.split()[0]) is Kind.FIRST_NAME
    return kind in (Kind.FIRST_NAME, Kind.PERSON)


def is_team(text: str) -> bool:
    """True for "De Doorzetters", but not for "De Vries"."""
    plain = folded(text)
    if _TEAM.search(plain):
        return plain.split()[-1] not in SURNAMES and "," not in text
    return starts_like_a_total(text)


def starts_like_a_total(text: str) -> bool:
    """True for "Total Loss", but not for "Totaal Betaald" or "Totaal 12"."""
    match = re.match(r"Totaa?l ([A-Z][^\W\d]+)(?!.*\d)", text)
    return bool(match and not header_of(match[1]) and not is_team_header(match[1]))


def is_aside(text: str) -> bool:
    is_count = re.fullmatch(r"\W*\d+ (koppels|teams|paren|pairs)\W*", text.casefold())
    return bool(is_count) or (asides.is_aside(text) and not starts_like_a_total(text))


def is_title(text: str) -> bool:
    """For another reason than that it mentions the game, as the name of a team may."""
    return asides.has_year(text) or asides.is_title(text.casefold().replace("keez", "spel"))


def known(player: str) -> str:
    """Empty for whatever stands in for a partner who has yet to be found."""
    is_unknown = asides.is_empty_slot(player) or _NOBODY_YET.fullmatch(folded(player).strip("()?!"))
    return "" if is_unknown else player
