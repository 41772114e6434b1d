"""Pairs out of a list: each has a name and two players."""
