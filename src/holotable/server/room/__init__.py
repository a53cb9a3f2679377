"""The people round a match: who sits where, their talk, their agreements and their time."""
