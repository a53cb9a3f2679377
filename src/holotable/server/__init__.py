"""Routes, the match store and the computer seats."""
