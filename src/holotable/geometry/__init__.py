"""Distance, lines and paths. Knows no game."""
