"""A club's pages, and what they ask for."""
