"""The book's optional chapters. Each is switched by an option, and has its stages in `turn.STAGES`."""
