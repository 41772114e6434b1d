"""Append-only event logs in a database."""
