"""Unattended games."""
