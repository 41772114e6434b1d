"""A size on disk, as people type it."""

import re

from pydantic import ByteSize, TypeAdapter

# ByteSize alone takes "500" for bytes and passes over what follows a unit. Three digits after a
# point or a comma are left out too: 1.500 is a thousand times more in Dutch than in English.
_SIZE = re.compile(r"([0-9]{1,15}(?:[.,][0-9]{1,2})?) *([kmgt]i?)b?")


def bytes_in(typed: str) -> int | None:
    """None if it is not a size above nothing."""
    if not (size := _SIZE.fullmatch(typed.strip().lower())):
        return None
    number, unit = size[1].replace(",", "."), size[2]
    return int(TypeAdapter(ByteSize).validate_python(f"{number}{unit}b")) or None
