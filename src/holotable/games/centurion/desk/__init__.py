"""The tools that need no match: the vehicle designer."""
