"""Names out of a player list, however it was typed or saved."""

from keezen.sheets.lists.outcome import ListError, PlayerList, Reading
from keezen.sheets.lists.pairs.reader import read_pairs
from keezen.sheets.lists.reader import read_list

__all__ = ["ListError", "PlayerList", "Reading", "read_list", "read_pairs"]
