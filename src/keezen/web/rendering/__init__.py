"""Turning views and refusals into HTML and JSON."""
