"""Text that names no player: titles, headings, totals, greetings and empty slots."""

import re

from keezen.names import folded
from keezen.sheets.lists.attendance import section_under
from keezen.sheets.lists.kinds import NAMING, kind_of
from keezen.sheets.lists.vocabulary import MONTHS, words

_COUNTED = (
    "(deelnemers|spelers|personen|leden|aanmeldingen|inschrijvingen|koppels|teams|paren|players"
    "|participants|pairs|rows)"
)
_TOTAL = re.compile(
    r"\W*((sub|eind|grand |in )?totaa?l(en|s)?|aantal|gemiddelde?|average)\b|(som|sum|count)\W+\d"
    rf"|\W*\d+ {_COUNTED}\b"
)
# "Total Loss" and "Gemiddeld Goed" are names, and "Totaal Betaald" is not.
_NAME_LIKE_A_TOTAL = re.compile(
    rf"[A-Z][a-z]+ (?!(?i:{_COUNTED}|aantal|betaald|paid|bedrag|punten|points|score)\b)"
    r"[A-Z][a-z]\D*"
)
_ANYWHERE = re.compile(
    r".*:$|(pagina|page|blad) \d+( (van|of) \d+)?$|(tafel|poule|groep|table) \w\w?$"
    r"|(laatst |last )?(bijgewerkt|afgedrukt|geexporteerd|gegenereerd|updated|printed|generated"
    r"|exported|gemaakt|groetjes|groeten|mvg|met vriendelijke|let op|end of)[ ,.:]"
    r"|(nb|ps|bron|source):"
)
_TITLE = re.compile(
    r"toernooi|tournament|kampioenschap|competitie|deelnemers|spelers|inschrijving|aanmelding"
    r"|lijst\b|overzicht|(kaart|keez\w*|spel\w*)(avond|middag|club)|^keez(en|b)|\bkeezen\b|dorpshuis"
    r"|buurthuis|vereniging|^(hoi|hallo|beste|hi) |\b(players|participants|list of|export|report)\b"
    r"|^(eind|tussen)?(stand|uitslag)\b|^(leden|koppels|teams|aanwezig(en)?)\b|\w: |^#+ |= ?betaald"
    rf"|^(seizoen|datum|locatie|aanvang)\b|\b\d\d? ({MONTHS})\b|\b\d\d?[-/.]\d\d?[-/.]\d\d"
    r"|\b20\d\d-\d\d|\d[:.]\d\d ?u"
)
_NAMED_AFTER_SOMEONE = re.compile("toernooi|tournament|bokaal|trofee|memorial")
_NOTHING = words("anonymous anoniem nvt n.v.t. n.v.t n/a null")
_FREE_PLACE = words("vrij leeg open vrije_plek nog_vrij onbekend 0")


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(folded(text))) and not _NAME_LIKE_A_TOTAL.fullmatch(text)


def is_no_name(text: str) -> bool:
    """True for what is no name wherever it stands."""
    return is_total(text) or bool(_ANYWHERE.match(folded(text)) or section_under(text))


def is_title(text: str) -> bool:
    """True for what is no name if it stands above or below the list."""
    if text.startswith(("=", "<")):
        return False
    if text.count(" ") >= 2 and text.endswith(("?", "!")):
        return True
    plain = folded(text)
    if kind_of(text.partition(" ")[0].strip(",:")) in NAMING:
        return bool(_NAMED_AFTER_SOMEONE.search(plain))
    is_sentence = text.count(" ") >= 4 and text.endswith(".") and kind_of(text) not in NAMING
    return is_sentence or bool(_TITLE.search(plain))


def is_title_among_teams(text: str) -> bool:
    """The name of a team may well mention the game."""
    return has_year(text) or is_title(text.casefold().replace("keez", "spel"))


def has_year(text: str) -> bool:
    return bool(re.search(r"\b20[2-9]\d\b", text))


def is_empty_slot(text: str) -> bool:
    return text.casefold().strip("()") in _FREE_PLACE or is_blank(text)


def is_blank(text: str) -> bool:
    return text.casefold() in _NOTHING or not any(map(str.isalnum, text))


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[\d\s.,:/€-]+", text))
