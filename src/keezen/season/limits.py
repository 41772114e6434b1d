"""How large a club may be. Its names and members have the limits of a single evening."""

from keezen.tournament.limits import MOST_POINTS, MOST_ROUNDS

MOST_SEASONS = 50
MOST_EVENINGS = 100
HIGHEST_TOTAL = MOST_POINTS * MOST_ROUNDS
