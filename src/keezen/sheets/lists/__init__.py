"""Names out of a player list, however it was typed or saved.

A file becomes grids (`files`). A guess gives each column of a grid a role, and leaves some rows
out (`guess`). The entrants follow from that layout alone (`entrants`), so a person can change it.
"""

from keezen.sheets.grid import ListError
from keezen.sheets.lists.reader import PlayerList, Reading, read_list, read_pairs

__all__ = ["ListError", "PlayerList", "Reading", "read_list", "read_pairs"]
