"""The optional gunnery skill."""

from holotable.engine.decisions import Term
from holotable.games.centurion.modules import Module
from holotable.games.centurion.scenario import STANDARD_GUNNERY
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table


def skill(table: Table, unit: Unit) -> list[Term]:
    if not unit.is_vehicle or unit.gunnery == STANDARD_GUNNERY:
        return []
    return [Term(f"Gunnery skill {unit.gunnery}", unit.gunnery - STANDARD_GUNNERY, "fire.gunnery")]


MODULE = Module(option="gunnery", to_hit=skill)
