"""Offers that stand for several choices, where the rules ask the same thing again and again."""

from holotable.engine.decisions import Decision, Plan
from holotable.engine.words import all_of
from holotable.games.centurion import picks
from holotable.games.centurion.chapters import air_attacks
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of, neighbour


def shortcuts(table: Table, decision: Decision[Pick]) -> list[Plan]:
    if decision.kind == "run":
        return _onward(table, decision.about)
    if decision.kind == "flak":
        keys = [pick.key for pick in decision.choices if pick.detail == "guns"]
        return [Plan(keys, f"{all_of(len(keys))} fire their guns")] if len(keys) > 1 else []
    if decision.kind == "move":
        return _lying_low(table, decision)
    return []


def _onward(table: Table, fighter: Craft) -> list[Plan]:
    """To the next hex with an enemy in the lane, or else to the map's edge."""
    hex, flown = fighter.hex, 0
    while (ahead := neighbour(hex, fighter.facing)) in table.field.grid:
        hex, flown = ahead, flown + 1
        lane = air_attacks.abreast(table, hex, fighter.facing)
        if any(unit.side != fighter.side for each in lane for unit in table.units_in(each)):
            break
    return [Plan([picks.FLY_ON.key] * flown, f"Fly on to {name_of(hex)}")] if flown > 1 else []


def _lying_low(table: Table, decision: Decision[Pick]) -> list[Plan]:
    """For all of a player's hidden units, the moving platoon's first."""
    units = [unit for unit in table.units.values() if unit.status == "hidden" and not unit.now.has_moved]
    own = [unit for unit in units if (unit.side, table.player_of(unit.platoon)) == (decision.side, decision.player)]
    own.sort(key=lambda unit: (unit.platoon != table.state.moving, unit.platoon))
    watches = [picks.of_unit("watch", unit.id) for unit in own]
    if len(watches) < 2 or watches[0] not in decision.choices:
        return []
    return [Plan([pick.key for pick in watches], f"{all_of(len(watches))} hidden units watch")]
