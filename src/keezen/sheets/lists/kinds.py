"""What a cell looks like, going by its text alone."""

import re
from enum import Enum, auto
from functools import lru_cache

from keezen.names import folded
from keezen.sheets.lists import vocabulary

EMAIL = r"[\w.+-]{1,64}@[\w-]+\.[\w.-]+"
_DATA = re.compile(
    rf"{EMAIL}|https?://|www\.|\d\d:\d\d|^\d{{4}} ?[a-z]{{2}}\b|^[\W\d_]*$"
    r"|^(eur )?[\d.,]+( euro?)?$"
    r"|^[a-z]{1,3}[-/]?\d{2,}$|^nl\d\d|^\d+[ -][a-z]{3,9}\.?[ -]\d+$"
    r"|^(tafel|team|poule|groep) \w\w?$|(straat|weg|laan|plein|dijk|gracht|kade|singel|pad|hof) \d"
)
_TEAM = re.compile(r"^(de|het|'t|the|team|koppel|duo|totaa?l) |keez|\bpion|\bjokers")
_NUMBERING = re.compile(r"((koppel|team|paar|duo|pair) ?)?(nr\.? ?|#)?\d+\.?")
_INITIALS = re.compile(r"([a-z]{1,2}\. ?)+[a-z]?")


class Kind(Enum):
    PERSON = auto()
    FIRST_NAME = auto()
    PARTICLE = auto()
    SURNAME = auto()
    WORDS = auto()
    WORD = auto()
    PLACE = auto()
    DATA = auto()


NAMING = (Kind.PERSON, Kind.FIRST_NAME, Kind.SURNAME)
PEOPLE = (Kind.PERSON, Kind.FIRST_NAME)
UNFAMILIAR = (Kind.WORD, Kind.WORDS)


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    text = folded(cell[:100])
    words = text.replace(",", " ").split()
    if not words or text in vocabulary.ANSWERS or _DATA.search(text):
        return Kind.DATA
    if text in vocabulary.PLACES:
        return Kind.PLACE
    particles = [word in vocabulary.PARTICLES for word in words]
    if _is_first_name(words[0]) and all(
        is_particle or _is_first_name(word)
        for word, is_particle in zip(words, particles, strict=True)
    ):
        return Kind.FIRST_NAME
    if all(particles):
        return Kind.PARTICLE
    if len(words) == 1:
        return Kind.SURNAME if _is_surname(text) else Kind.WORD
    if _is_first_name(words[0]) or ("," in text and any(map(_is_first_name, words))):
        return Kind.PERSON
    if words[0].rpartition("-")[2] in vocabulary.PARTICLES and not particles[0]:
        return Kind.SURNAME
    if particles[0] or particles[-1]:
        return Kind.SURNAME if particles.count(False) == 1 else Kind.WORDS
    if _is_surname(words[-1]) or (any(particles) and len(words) <= 4 and cell.split()[1].islower()):
        return Kind.PERSON
    return Kind.WORDS


def is_person(text: str) -> bool:
    if text.lower().startswith("fam. "):
        return False
    if text.endswith("ers") and text.count(" ") == 1:
        # "Vrolijke Kanjers" ends as a surname does.
        return kind_of(text.split()[0]) is Kind.FIRST_NAME
    return kind_of(text) in PEOPLE


def is_team(text: str) -> bool:
    """True for "De Doorzetters", but not for "De Vries"."""
    plain = folded(text)
    if re.match(r"fam(\.|ilie)? ", plain):
        return True
    return bool(_TEAM.search(plain)) and not (
        "," in text or plain.split()[-1] in vocabulary.SURNAMES
    )


def is_numbering(text: str) -> bool:
    return bool(_NUMBERING.fullmatch(folded(text)))


def _is_first_name(word: str) -> bool:
    if word in ("v.", "v.d.", "v.d"):
        return False
    return word.partition("-")[0] in vocabulary.FIRST_NAMES or bool(_INITIALS.fullmatch(word))


def _is_surname(word: str) -> bool:
    return word.rpartition("-")[2] in vocabulary.SURNAMES or (
        len(word) > 4 and word.endswith(vocabulary.SURNAME_ENDINGS)
    )
