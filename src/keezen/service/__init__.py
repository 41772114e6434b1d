"""Load, decide, append, publish."""
