"""Positions in which one move is clearly best. `docs/puzzles.md` has the method."""
