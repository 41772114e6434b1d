"""What every route and socket is built from."""
