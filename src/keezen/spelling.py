"""Whether a changed name is the same person's, written better."""

import re
from difflib import SequenceMatcher

from keezen.names import folded

_ALIKE = 0.8


def is_respelling(old: str, new: str) -> bool:
    """Strict, because a wrong no costs one question and a wrong yes gives points away."""
    few, many = sorted((re.findall(r"\w+", folded(name)) for name in (old, new)), key=len)
    if not few or "".join(few) == "".join(many):
        return bool(few)
    # Relatives share a surname, and "Hans voor Anna" is not Anna, so the first word must fit.
    rest = iter(many[1:])
    return _fits(few[0], many[0], may_be_initial=len(few) > 1) and all(
        any(_fits(word, other, may_be_initial=True) for other in rest) for word in few[1:]
    )


def _fits(one: str, other: str, may_be_initial: bool) -> bool:
    if not (one + other).isalpha():
        return one == other
    if may_be_initial and (one == other[0] or other == one[0]):
        return True
    if one[0] == other[0] and sorted(one) == sorted(other):
        return True
    # Ans and Hans, or Simon and Simone, differ by one letter too, but at an end.
    if (one[0], one[-1]) != (other[0], other[-1]):
        return False
    return SequenceMatcher(None, one, other).ratio() >= _ALIKE
