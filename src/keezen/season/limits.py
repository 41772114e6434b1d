"""How large a club may be. Its names and members have the limits of a single evening."""

MOST_SEASONS = 50
MOST_EVENINGS = 100
