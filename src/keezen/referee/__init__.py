"""Settles disputes, and plays out the examples of the rules and the tasks of the lesson."""
