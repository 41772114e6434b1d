"""A package, so that its tests can share a browser that closes after the last of them."""
