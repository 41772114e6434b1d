"""The game itself: standard library only, with no clock and no I/O."""
