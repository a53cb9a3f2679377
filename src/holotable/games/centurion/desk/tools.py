"""Centurion's desk."""

from holotable.engine.desk import Tool
from holotable.games.centurion.desk.designer import Designer

TOOLS: tuple[Tool, ...] = (Designer(),)
