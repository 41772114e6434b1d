"""How large a tournament may be. These hold for new events; what is stored always loads."""

MOST_PLAYERS = 2000
MOST_ROUNDS = 50
LONGEST_NAME = 80
MOST_MINUTES = 24 * 60
MOST_POINTS = 1000
LONGEST_ANNOUNCEMENT = 160
LARGEST_FILE = 5 * 1024 * 1024
LARGEST_UNPACKED = 25 * 1024 * 1024
# The largest tournament, drawn with real cards and reported by phone, has about 155,000.
MOST_EVENTS = 200_000
MOST_APART = 20
MOST_ADJUSTMENTS = 2000
MOST_SUBSTITUTIONS = 1000
LONGEST_BREAK = 180
