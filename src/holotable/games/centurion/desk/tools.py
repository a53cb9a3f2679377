"""Centurion's desk."""

from holotable.engine.desk import Tool
from holotable.games.centurion.desk.companion.tool import Companion
from holotable.games.centurion.desk.designer import Designer

TOOLS: tuple[Tool, ...] = (Designer(), Companion())
