"""Looks back on a finished game: chances, costly moves, and luck against play."""
