"""Points as people type them."""

import re

from keezen.tournament.standings import exact

# Three decimals would more likely be thousands: 1.250.
NUMBER = r"(?:-|−)?[0-9]{1,9}(?:[.,][0-9]{1,2})?"


def points_in(typed: str) -> float | None:
    """With a decimal comma or point. None for anything that is no number."""
    if not re.fullmatch(NUMBER, typed := typed.strip()):
        return None
    return exact(float(typed.replace(",", ".").replace("−", "-")))
