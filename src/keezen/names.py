"""People's names as they are kept, however they were typed."""

import unicodedata

# Joiners hold emoji and some scripts together; other invisible marks only mislead.
_JOINERS = "\u200c\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs")


def tidy(typed: str) -> str:
    visible = "".join(
        character
        for character in typed
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in _INVISIBLE
    )
    return unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")
