"""One package a game, each reached through its entry point."""
