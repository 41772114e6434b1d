"""A table at which people and bots play one game."""
