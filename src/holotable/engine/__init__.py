"""Decisions, chance, events, steps and records. Knows no game."""
