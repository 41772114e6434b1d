"""People's names as they are kept, however they were typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping

from keezen.refusal import RefusalError

# Joiners hold emoji and some scripts together; other invisible marks only mislead.
_JOINERS = "\u200c\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs")
_NOT_IN_XML = "\ufffe\uffff"
# Unicode files these under letters, marks and signs, but they show as a gap or as nothing.
_GAPS = re.compile("[\u115f\u1160\u2800\U0001d159]")
_NOTHING = re.compile(
    f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)


def tidy(typed: str) -> str:
    if not typed.isprintable():
        typed = typed.translate({ord(one): None for one in set(typed) if _misleads(one)})
    return unicodedata.normalize("NFC", " ".join(typed.split())).strip(_JOINERS + " ")


def checked_name(typed: str, limit: int) -> str:
    # Tidying is slow, and never shortens anything real tenfold.
    name = tidy(typed) if len(typed) <= 10 * limit else typed
    if len(name) > limit:
        raise RefusalError("malformed", "long-name", name=tidy(name[:20]), limit=limit)
    if not folded(name):
        raise RefusalError("malformed", "no-name")
    return name


def folded(name: str) -> str:
    """Equal for names that look alike on a list, and fit to sort by."""
    letters = name.casefold().replace("’", "'")
    if not letters.isascii():
        letters = _NOTHING.sub("", _GAPS.sub(" ", unicodedata.normalize("NFKD", letters)))
        letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(letters.split())


def labelled(names: Mapping[int, str]) -> dict[int, str]:
    """In alphabetical order, with the number added where two people share a name."""
    keys = {number: folded(name) for number, name in names.items()}
    bearers = Counter(keys.values())
    return {
        number: f"{names[number]} ({number})" if bearers[keys[number]] > 1 else names[number]
        for number in sorted(keys, key=lambda number: (keys[number], number))
    }


def _misleads(character: str) -> bool:
    is_invisible = unicodedata.category(character) in _INVISIBLE or character in _NOT_IN_XML
    return is_invisible and not character.isspace() and character not in _JOINERS
