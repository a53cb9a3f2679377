"""Making scenarios and component packs. Knows no game."""
