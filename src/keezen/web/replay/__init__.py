"""The routes of a finished game."""
