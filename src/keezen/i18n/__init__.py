"""Texts in Dutch and English, for pages and the terminal."""
