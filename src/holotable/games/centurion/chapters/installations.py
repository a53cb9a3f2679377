"""Building an installation, and sabotaging it. `buildings` knows its shield and its levels."""

from collections.abc import Sequence

from holotable.engine.decisions import Refusal
from holotable.games.centurion import buildings
from holotable.games.centurion.scenario import SQUAD_TYPES, Recruit
from holotable.games.centurion.state import State, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World
from holotable.geometry.hexes import DIRECTIONS, neighbour

LOWEST, HIGHEST = 2, 10
GARRISON = 3


def objection(world: World, recruits: Sequence[Recruit]) -> Refusal | None:
    """Why a side's force could not man its installations."""
    squads = sum(each.count for each in recruits if each.type in SQUAD_TYPES or each.carrying)
    if squads < GARRISON * sum(each.count for each in recruits if each.type in world.installations):
        return Refusal("install.body", f"A side needs {GARRISON} squads for each installation.")
    return None


def build(world: World, state: State, unit: Unit, hex: int) -> None:
    """Its turret, the top level, stands one level above all around it."""
    field, kind = world.field_as_built(state), world.installations[unit.type]
    tallest = max(field.heights[neighbour(hex, direction)] for direction in DIRECTIONS)
    levels = min(HIGHEST, max(LOWEST, tallest - field.levels[hex] + 1))
    state.forts[hex] = levels, kind.armor
    state.arrivals += 1
    unit.status, unit.hex, unit.storey, unit.arrival = "on-map", hex, levels, state.arrivals
    unit.launchers, unit.shielded = kind.launchers, True


def saboteurs(table: Table, installation: Unit) -> list[Unit]:
    """Enemy squads that have done nothing this turn on its bottom level, if no squad of its own is there."""
    squads = [unit for unit in table.units_in(installation.hex) if unit.kind == "squad" and unit.storey == 1]
    if any(squad.side == installation.side for squad in squads):
        return []
    return [squad for squad in squads if _is_idle(squad)]


def sabotage(table: Table) -> None:
    for installation in buildings.installations(table):
        if not buildings.has_shield(table, installation) or not (squads := saboteurs(table, installation)):
            continue
        if installation.launchers:
            installation.launchers, lost = 0, "missile launchers"
        else:
            installation.shielded, lost = False, "shield"
        text = f"loses its {lost} to {squads[0].name}."
        table.tell_of(installation, "install.sabotage", text, "harm", note="Sabotaged")


def _is_idle(squad: Unit) -> bool:
    now = squad.now
    has_stayed = now.watching or bool(squad.concealed) or not now.busy
    return has_stayed and not (now.has_fired or now.is_painting)
