"""The `keezen` command."""
