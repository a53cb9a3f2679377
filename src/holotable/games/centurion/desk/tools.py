"""Centurion's desk."""

from holotable.engine.desk import Tool

TOOLS: tuple[Tool, ...] = ()
