"""The routes of a tournament."""
