"""Campaigns: a Century carried from battle to battle."""
