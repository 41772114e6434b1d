"""The routes of a table."""
