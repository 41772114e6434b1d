"""Mijn keezen: what one player has played, and how well."""
