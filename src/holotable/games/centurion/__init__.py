"""Renegade Legion: Centurion."""
