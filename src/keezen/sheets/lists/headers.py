"""What a header says about its column."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from keezen.names import folded
from keezen.sheets.lists.kinds import EMAIL, Kind, kind_of
from keezen.sheets.lists.table import Row
from keezen.sheets.lists.vocabulary import words


class Role(Enum):
    NAME = auto()
    NICKNAME = auto()
    FIRST_NAME = auto()
    INITIALS = auto()
    PARTICLE = auto()
    SURNAME = auto()
    OTHER = auto()


class Header(NamedTuple):
    """`whose` keeps the columns of "Speler 1", "Speler 2" and a partner apart."""

    role: Role
    whose: str = ""


PARTNER = "partner"
SOMEBODY = "somebody"
_WIDEST = 200
_PARTS = {
    Role.SURNAME: words(
        "achternaam achternamen familienaam lastname familyname surname last anaam"
    ),
    Role.NICKNAME: words("roepnaam nickname preferredname"),
    Role.FIRST_NAME: words("voornaam voornamen firstname givenname forename first vnaam"),
    Role.INITIALS: words("voorletters voorletter initialen initials"),
    Role.PARTICLE: words("""
        tussenvoegsel tussenvoegsels tussenv tussenvoeg tussen tv tsv tussenvgsl tvg vv
        voorvoegsel voorvoegsels voorv infix prefix particle middlename
    """),
}
_NAME = words("naam namen name names fullname spelersnaam spelernaam deelnemersnaam")
_PERSON = words("""
    deelnemer deelnemers deelneemster speler spelers speelster player players participant
    participants persoon person wie who lid member attendee
""")
_PARTNER = words("partner maat maatje medespeler teamgenoot speelpartner teammate introducee")
_TEAMS = words("team teams teamnaam team_name koppel koppels")
_FILLER = words("""
    wat is je jouw uw u jij de het van en of hoe voor volledige hele eigen vul hier in graag met
    incl inclusief evt eventueel eventuele verplicht s what your the and or full please enter
    display
""")
_OTHER = words("""
    nr no nummer number id lidnummer lidnr volgnummer startnummer spelernummer plaats place rank
    email mail emailadres mailadres telefoon telefoonnummer tel mobiel phone adres address straat
    straatnaam postcode woonplaats plaatsnaam stad dorp city town team teamnaam club clubnaam
    vereniging tijdstempel timestamp begintijd tijd time datum date geboortedatum leeftijd age
    geslacht gender betaald paid bedrag opmerking opmerkingen notes remarks comments totaal total
    punten points score ronde round tafel table aantal gebruikersnaam username bedrijf company
    toernooi tournament evenement event status categorie groep group aanhef
""")


@lru_cache(maxsize=4096)
def header_of(cell: str) -> Header | None:
    text = re.sub(r"\(.*?\)|(?<=\bt)\.(?=v\b)", "", folded(cell[:120])).replace("e-mail", "email")
    text = re.sub(r"\b(first|last|family|given|middle|preferred)[ _-]name", r"\1name", text)
    text = re.sub(r"\b(voor|achter|roep|tussen)[ _-](naam|voegsel)", r"\1\2", text)
    text = re.sub(r"hoe heet", "naam", text)
    found = set(re.findall(r"[^\W\d_]+", text))
    if re.search(EMAIL, text):
        return None
    if cell == "#" or (found & _OTHER and (len(found) <= 3 or "?" in text)):
        return Header(Role.OTHER)
    parts = [role for role, known in _PARTS.items() if found & known]
    rest = found.difference(_NAME, _PERSON, _PARTNER, _FILLER, *_PARTS.values())
    if rest and not (found & _NAME or (parts and "?" in text)):
        return None
    if not (parts or found & (_NAME | _PERSON | _PARTNER)):
        return None
    whole = Role.SURNAME in parts and (
        Role.FIRST_NAME in parts or Role.NICKNAME in parts or found & {"voor", "naam"}
    )
    whose = PARTNER if found & _PARTNER else SOMEBODY if rest else "".join(re.findall(r"\d", text))
    return Header(parts[0] if parts and not whole else Role.NAME, whose)


def headers_in(row: Row) -> dict[int, Header]:
    """Empty unless the row is a header row."""
    if len(row.cells) > _WIDEST:
        return {}
    found = {column: header for column, cell in row.cells.items() if (header := header_of(cell))}
    if not found:
        return {}
    rest = [cell for column, cell in row.cells.items() if column not in found]
    if any(re.fullmatch(EMAIL, cell) for cell in rest):
        return {}
    # "Speler 1" and "Team Rood" are names and answers as often as they are headers.
    plain = [
        header
        for column, header in found.items()
        if (header.role is not Role.OTHER and not header.whose)
        or (header.role is Role.OTHER and " " not in row.cells[column])
    ]
    if len(plain) < 2 and any(kind_of(cell) in (Kind.PERSON, Kind.FIRST_NAME) for cell in rest):
        return {}
    if any(header.role is not Role.OTHER for header in plain):
        return found
    numbers = sorted(header.whose for header in found.values() if header.whose.isdigit())
    if numbers and numbers[0] == "1" and set(numbers) in ({"1", "2"}, {"1", "2", "3", "4"}):
        return found
    has_numbers = any(cell[0].isdigit() for cell in rest)
    return found if plain and len(row.cells) > 1 and not has_numbers and not numbers else {}


def names_teams(cell: str) -> bool:
    return folded(cell).rstrip(":") in _TEAMS


def known_headers(row: Row) -> int:
    return len(headers_in(row))
