"""Painting lasers."""

from collections.abc import Iterator

from holotable.engine.decisions import total
from holotable.games.centurion import criticals, targeting, to_hit
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, passes
from holotable.games.centurion.targeting import Sighting

VEHICLE_RANGE, SQUAD_RANGE = 20, 6


def reach(table: Table, unit: Unit) -> int:
    """How far it can paint this turn; 0 if it cannot."""
    now = unit.now
    if now.observes or now.paints_craft or now.dropping or (unit.withdraws and table.is_withdrawing(unit)):
        return 0
    if unit.kind == "squad":
        return 0 if unit.concealed or unit.now.has_fired else SQUAD_RANGE
    return VEHICLE_RANGE if unit.is_vehicle and not unit.submerged and criticals.can_paint(*table.record(unit)) else 0


def targets(table: Table, unit: Unit) -> Iterator[Sighting]:
    """Vehicles and buildings. Nothing is gained by painting infantry."""
    if farthest := reach(table, unit):
        for found in targeting.sightings(table, unit, farthest):
            if found.seen and (found.unit is None or found.unit.is_vehicle):
                yield found


def resolve_all(table: Table) -> None:
    state = table.state
    for unit in map(table.units.__getitem__, state.declared):
        target = unit.now.paints
        number, die = total(to_hit.paint_terms(table, unit, target)), table.roll()
        if scores := passes(die, number):
            state.painted.setdefault(target, []).append(unit.id)
        if table.entry is not None:
            rule, name = "paint.vehicle" if unit.is_vehicle else "paint.infantry", table.name_of(target)
            text = f"{'paints' if scores else 'fails to paint'} {name}: needs {number}, rolls {die}."
            hex = targeting.sighting(table, unit, target).hex
            cue = {"origin": unit.hex, "hex": hex, "target": target, "number": number, "die": die, "scores": scores}
            table.tell_of(unit, rule, text, "paint", **cue)
    state.declared = []
