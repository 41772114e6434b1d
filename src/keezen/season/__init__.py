"""A club, its members and its seasons. Pure: no clock and no I/O."""
