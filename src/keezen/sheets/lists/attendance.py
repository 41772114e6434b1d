"""How a list says that somebody has cancelled, is a reserve, or has paid."""

import re
from typing import TypeAlias

from keezen.names import folded
from keezen.sheets.grid import LeftOut, Row
from keezen.sheets.lists.vocabulary import MONTHS, words

# By the index of a row: why it is left out, and the words that say so.
Absences: TypeAlias = dict[int, tuple[LeftOut, str]]

CROSSES, TICKS, MONEY = "❌❎✖✗✘🚫⛔👎", "✅✔✓☑", "💶💰"
CANCELS = (
    r"afgemeld|afmeld(?:ing|en)|afgezegd|afgehaakt|geannuleerd|uitgeschreven|opgezegd|verhinderd"
    r"|vervallen|cancell?ed|gecancell?d|declined|withdrawn|refunded"
)
STAYS_AWAY = (
    r"afwezig|niet aanwezig|ziek|absent|not (?:coming|attending|going)|can'?t (?:come|make it)"
    r"|(?:komt?|komen|kan|kunnen|doet?|doen|speelt?|spelen)(?: toch| helaas| ook)* niet"
    r"(?: meer| mee| komen| meedoen)*"
)
WAITS = r"reserves?|(?:reserve|wacht)lijst|reservespelers|waiting list|waitlist\w*|misschien|maybe"
_LEAD_IN = r"\W*+(?:(?:ik|is|heeft|zich|helaas|toch|sorry|op de|staat)\W+)*"
# "Komt niet eten" and "partner is ziek" cancel nothing.
_CANCELLED = re.compile(
    rf"~.+~|{_LEAD_IN}(?:(?:{CANCELS})\b(?! voor (?:het |de )?(?:eten|diner|bbq))"
    rf"|(?:{STAYS_AWAY})(?:\W*$| ?[,(.;-]| (?:wegens|ivm|i\.v\.m|vanwege|door|helaas)))"
)
_RESERVE = re.compile(rf"{_LEAD_IN}(?:{WAITS})[\W\d]*$")
_SECTIONS: dict[LeftOut, re.Pattern[str]] = {
    "cancelled": re.compile(rf"\W*(?:{CANCELS}|afmeldingen|afwezigen|{STAYS_AWAY})[\W\d]*$"),
    "reserve": re.compile(rf"\W*(?:{WAITS})[\W\d]*$"),
    "": re.compile(r"\W*(?:aanwezig(?:en)?|aangemeld|aanmeldingen|deelnemers|spelers)[\W\d]*$"),
}
_COMING = words("""
    mee meedoen meespelen kom komt komen aanwezig aanwezigheid erbij deel deelname deelnemen
    aangemeld rsvp coming attending attend attendance playing joining
""")
# With any other word it asks something else, as "Eet je mee?" does.
_AROUND_COMING = words("""
    ik je jij u jullie ben bent zijn doe doet doen speel speelt spelen neem neemt wil wilt kun kan
    ook weer dit jaar keer er bij op aan met naar de het ja nee j n keezen toernooi keezentoernooi
    keezavond keezenavond avond are will you be the tournament yes no
""")
_NO = re.compile(r"(?:nee|neen|no|niet|helaas|false|onwaar)\b|[n0]$")
_YES = re.compile(rf"(?:ja|yes|ok|true|waar)\b|[jyxv1]$|[{TICKS}]")
_PAID = re.compile(
    r"(?:contant|cash|pin|gepind|tikkie|overgemaakt|bank|ideal)\b|(?:€|eur)? ?0*+[.,]?0*+[1-9]"
)
_NOT_YET = re.compile(r"\b(?:niet|nog|not|nee|moet|gestuurd|verstuurd|volgt)\b|\?")


def section_under(heading: str) -> LeftOut | None:
    """What becomes of the names below it. None for any other text."""
    plain = folded(heading[:40])
    return next((name for name, pattern in _SECTIONS.items() if pattern.match(plain)), None)


def asks_who_comes(header: str) -> bool:
    plain = folded(header)
    # "Aanwezig 12-3" is one evening among many, and "Kom je op 12 maart?" is this one.
    plain = re.sub(rf"\d+|\b(?:\w+dag|{MONTHS})\b", "", plain) if "?" in plain else plain
    said = set(re.findall(r"\w+", plain)) - _AROUND_COMING
    return bool(said) and said <= _COMING


def absences_by_column(rows: list[Row], titles: dict[int, str]) -> dict[int, Absences]:
    columns: dict[int, dict[int, str]] = {}
    for index, row in enumerate(rows):
        for column, cell in () if row.left_out else row.cells.items():
            columns.setdefault(column, {})[index] = cell
    return {column: absences_in(titles.get(column, ""), cells) for column, cells in columns.items()}


def absences_in(header: str, cells: dict[int, str]) -> Absences:
    """Which cells of one column say that somebody is not coming."""
    question = folded(header)
    is_the_question = asks_who_comes(header)
    # Boxes that have yet to be ticked at the door all say no.
    takes_no = is_the_question and not all(_NO.match(cell.lower()) for cell in cells.values())
    takes_crosses = is_the_question or not question or "status" in question
    # Under "Ronde 2", a date or "Eet je mee?", it is about less than the whole evening.
    is_about_a_part = re.search(r"\d|\?", question) and not re.search("opmerk|remark", question)
    meaning_of_yes = section_under(header.removesuffix(" op").removesuffix(" on"))

    def absence(answer: str) -> LeftOut:
        if meaning_of_yes and (_YES.match(answer) or answer[0] in "123456789"):
            return meaning_of_yes
        if is_about_a_part and not is_the_question:
            return ""
        is_no = (takes_no and _NO.match(answer)) or (takes_crosses and answer[0] in CROSSES)
        return (
            "cancelled"
            if is_no or _CANCELLED.match(answer)
            else "reserve"
            if _RESERVE.match(answer)
            else ""
        )

    lead = header and (f"{header} " if header.endswith(("?", ":")) else f"{header}: ")
    return {i: (why, lead + cell) for i, cell in cells.items() if (why := absence(cell.lower()))}


def says_paid(cell: str) -> bool:
    answer = folded(cell)
    is_yes = _YES.match(answer) or _PAID.match(answer) or is_about_paying(answer)
    return bool(is_yes) and not _NOT_YET.search(answer)


def is_about_paying(text: str) -> bool:
    return bool(re.search(rf"\b(?:betaald|paid|voldaan)\b|[{MONEY}]", text.casefold()))
