"""How deep JSON from outside may nest. It is measured before any parser recurses into it."""

import json
import re
from itertools import accumulate

DEEPEST = 16

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_too_deep(content: bytes) -> bool:
    if content.count(b"[") + content.count(b"{") <= DEEPEST:
        return False
    brackets = _ALL_BUT_BRACKETS.sub("", content.decode(json.detect_encoding(content), "replace"))
    return DEEPEST + 1 in accumulate(map(_STEP.__getitem__, brackets))
