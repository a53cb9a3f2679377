"""The tools that need no match: the vehicle designer, and the companion for a real table."""
