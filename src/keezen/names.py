"""People's names as they are kept, however they were typed."""

import unicodedata

from keezen.refusal import RefusalError

# Joiners hold emoji and some scripts together; other invisible marks only mislead.
_JOINERS = "\u200c\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs")
_NOT_IN_XML = "\ufffe\uffff"


def tidy(typed: str) -> str:
    visible = "".join(
        character
        for character in typed
        if character.isspace()
        or character in _JOINERS
        or (unicodedata.category(character) not in _INVISIBLE and character not in _NOT_IN_XML)
    )
    return unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")


def checked_name(typed: str, limit: int) -> str:
    # Tidying is slow, and never shortens anything real tenfold.
    name = tidy(typed) if len(typed) <= 10 * limit else typed
    if not name:
        raise RefusalError("malformed", "no-name")
    if len(name) > limit:
        raise RefusalError("malformed", "long-name", name=tidy(name[:20]), limit=limit)
    return name


def folded(name: str) -> str:
    """Equal for names that look alike on a list, and fit to sort by."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
