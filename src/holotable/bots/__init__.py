"""The parts of the computer opponents that know no game."""
