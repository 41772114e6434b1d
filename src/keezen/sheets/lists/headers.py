"""What a header says about its column."""

import re
from functools import lru_cache
from typing import NamedTuple

from keezen.names import folded
from keezen.sheets.grid import Row
from keezen.sheets.lists.attendance import asks_who_comes
from keezen.sheets.lists.kinds import EMAIL, PEOPLE, kind_of
from keezen.sheets.lists.layout import Role
from keezen.sheets.lists.vocabulary import words

PARTNER, SOMEBODY, NUMBER = "partner", "somebody", "number"
_WIDEST = 200


class Header(NamedTuple):
    """`whose` keeps "Speler 1", "Speler 2" and a partner apart. The lowest `rank` is preferred."""

    role: Role
    whose: str = ""
    rank: int = 0

    @property
    def names_a_player(self) -> bool:
        return self.role in (Role.NAME, Role.FIRST_NAME, Role.PARTICLE, Role.SURNAME)


_PARTS = {
    Header(Role.SURNAME): words(
        "achternaam achternamen familienaam lastname familyname surname last anaam"
    ),
    Header(Role.FIRST_NAME): words("roepnaam preferredname"),
    Header(Role.FIRST_NAME, rank=1): words(
        "voornaam voornamen firstname givenname forename first vnaam"
    ),
    Header(Role.FIRST_NAME, rank=2): words("nickname bijnaam"),
    Header(Role.FIRST_NAME, rank=3): words("voorletters voorletter initialen initials"),
    Header(Role.PARTICLE): words("""
        tussenvoegsel tussenvoegsels tussenv tussenvoeg tussen tv tsv tussenvgsl tvg vv voorvoegsel
        voorvoegsels voorv infix prefix particle middlename additionalname middelstenaam tussennaam
    """),
}
_NAME = words("naam namen name names fullname spelersnaam spelernaam deelnemersnaam")
_PERSON = words("""
    deelnemer deelnemers deelneemster speler spelers speelster player players participant
    participants persoon person wie who lid member attendee gast gasten guest genodigde introduce
""")
_PARTNER = words("partner maat maatje medespeler teammate introducee")
_FILLER = words("""
    wat is je jouw jullie uw u jij de het van en of hoe voor volledige hele eigen vul hier in graag
    met incl inclusief evt eventueel eventuele verplicht optioneel deelnemende s what your the and
    or full please enter display
""")
_PAIR = re.compile(r"(team|koppel|duo|ploeg|pair|couple)(s|en)?(naam|namen|name)?|paar|paren")
_NUMBER = re.compile(r"(team|koppel|start|volg)?(nr|no|nummer|number)")
_ABOUT = {
    Role.PAID: words("betaald paid voldaan betaling payment betaalstatus"),
    Role.NOTE: words("""
        opmerking opmerkingen notitie notities bijzonderheden toelichting note notes remark remarks
        comment comments
    """),
    Role.IGNORE: words("""
        nr no nummer number id lidnummer lidnr volgnummer startnummer spelernummer plaats place rank
        email mail emailadres mailadres telefoon telefoonnummer tel mobiel phone adres address
        straat straatnaam postcode woonplaats plaatsnaam stad dorp city town team club clubnaam
        vereniging tijdstempel timestamp begintijd tijd time datum date geboortedatum leeftijd age
        geslacht gender bedrag totaal total punten points score ronde round tafel table aantal
        gebruikersnaam username bedrijf company toernooi tournament evenement event status categorie
        groep group aanhef
    """),
}
_BEFORE_A_PLAYER = "(?=speler|deelnemer|persoon|player|naam)"
_SYNONYMS = {
    r"(?<=\bt)\.(?=v\b)|(?<=\be)-(?=mail)": "",
    r"\b(first|last|family|given|middle|additional|preferred|middelste)[ -](?=name|naam)": r"\1",
    r"\b(voor|achter|roep|tussen)[ -](?=naam|voegsel)": r"\1",
    r"hoe heet": "naam",
    r"^(met wie|speelt? met|samen met|plays with|who do you play)\b.*|^met$": "maat",
    r"\b(koppel|team|speel|kaart|keez(en)?)(genoot|maat|maatje|partner)\b": "maat",
    r"\b(team|koppel) ?(leden|members?|lid|speler)(?![a-z])": "speler",
    rf"\b(eerste|1e|1ste|first|1st) {_BEFORE_A_PLAYER}|(?<=er|am) (a|een|one|i)$": " 1 ",
    rf"\b(tweede|2e|2de|second|2nd) {_BEFORE_A_PLAYER}|(?<=er|am) (b|twee|two|ii)$": " 2 ",
}
_IN_PLAIN_WORDS = [(re.compile(pattern), plain) for pattern, plain in _SYNONYMS.items()]


@lru_cache(maxsize=4096)
def header_of(cell: str) -> Header | None:
    text = folded(cell[:120]).replace("_", " ")
    if "@" in text and re.search(EMAIL, text):
        return None
    # What stands in brackets explains, unless it is a part of the name: "Naam (Voornaam)".
    inner = re.search(r"\(([^()]*)\)", text)
    part = inner and header_of(inner[1])
    text = re.sub(r"\(.*?\)", "", text).strip(" :*")
    for pattern, plain in _IN_PLAIN_WORDS:
        text = pattern.sub(plain, text)
    found, digits = set(re.findall(r"[^\W\d]+", text)), "".join(re.findall(r"\d", text))
    telling = found - _FILLER - _NAME
    besides = [word for word in telling if not _PAIR.fullmatch(word)]
    if telling and not besides and not digits:
        return Header(Role.PAIR)
    if cell == "#" or (len(besides) == 1 and _NUMBER.fullmatch(besides[0])):
        return Header(Role.IGNORE, NUMBER)
    about = next((role for role, known in _ABOUT.items() if found & known), None)
    # "Uitgenodigd door" holds people, but not the ones who play.
    if re.search(r"^[a-z]+(d|t|en) (door|by)$|^(gast|introducee?) van$", text) or asks_who_comes(
        cell
    ):
        return Header(Role.IGNORE)
    if about and (
        len(found) <= 3 or "?" in text or (about is not Role.IGNORE and not found & _NAME)
    ):
        return Header(about)
    parts = [header for header, known in _PARTS.items() if found & known]
    rest = telling.difference(_PERSON, _PARTNER, *_PARTS.values())
    if rest and not (found & _NAME or (parts and "?" in text)):
        return None
    if not (parts or found & (_NAME | _PERSON | _PARTNER)):
        return None
    roles = {header.role for header in parts}
    if Role.SURNAME in roles and (Role.FIRST_NAME in roles or found & {"voor", "naam"}):
        parts = []
    elif not parts and part and part.names_a_player:
        parts = [part]
    whose = PARTNER if found & _PARTNER else SOMEBODY if rest else digits
    return (parts[0] if parts else Header(Role.NAME))._replace(whose=whose)


def headers_in(row: Row) -> dict[int, Header]:
    """Empty unless the row is a header row."""
    if len(row.cells) > _WIDEST:
        return {}
    found = {column: header for column, cell in row.cells.items() if (header := header_of(cell))}
    rest = [cell for column, cell in row.cells.items() if column not in found]
    if not found or any(re.fullmatch(EMAIL, cell) for cell in rest):
        return {}
    # "Speler 1" and "Team Rood" are names and answers as often as they are headers.
    plain = [
        header
        for column, header in found.items()
        if (
            not header.whose
            if header.names_a_player
            else " " not in row.cells[column] or "?" in row.cells[column]
        )
        or header.role is Role.PAIR
    ]
    if len(plain) < 2 and any(kind_of(cell) in PEOPLE for cell in rest if "?" not in cell):
        return {}
    numbers = {header.whose for header in found.values() if header.whose.isdigit()}
    has_second = "2" in numbers or any(header.whose == PARTNER for header in found.values())
    if any(header.names_a_player for header in plain) or ("1" in numbers and has_second):
        return found
    has_numbers = any(cell[0].isdigit() for cell in rest)
    is_labelled = any(header.role is Role.PAIR for header in plain) and not rest
    return (
        found
        if plain and (len(row.cells) > 1 or is_labelled) and not has_numbers and not numbers
        else {}
    )
