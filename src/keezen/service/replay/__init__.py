"""Finished games, to look back on."""
