"""The day's puzzle, practice by theme, and one's own mistakes as puzzles."""
