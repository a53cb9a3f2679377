"""What the scenario's goals ask of a side."""

from functools import lru_cache

from holotable.games.centurion.components import Side
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World
from holotable.geometry.hexes import DIRECTIONS, distance, neighbour

CENTURION = 3.0
AROUND_A_SITE = 4


class Objective:
    """The ground that either side scores for standing on, and where this side scores for leaving the map."""

    def __init__(self, world: World, side: Side) -> None:
        measures = [measure for place, measure in world.scenario.measures() if place.startswith("goals")]
        leaving = [each for each in measures if each.count == "exited" and each.side == side]
        self.exits = frozenset(hex for each in leaving for hex in world.area(each.area))
        held = frozenset(hex for each in measures if each.count == "standing" for hex in world.area(each.area))
        # The installations whose shields the goals count, and the ground around them.
        counted = {each.side for each in measures if each.count == "shields"}
        recruits = (each for platoon in world.scenario.platoons if platoon.side in counted for each in platoon.units)
        self.sites = [int(each.at) for each in recruits if each.at and each.type in world.installations]
        around = frozenset(hex for site in self.sites for hex in world.field.grid.within(site, AROUND_A_SITE))
        self.hexes = self.exits or held or around
        # The points for being alone on that ground.
        self.prize = sum(
            goal.then.points
            for goal in world.scenario.goals
            if goal.then.score == side and any(each.of.count == "standing" and each.of.area for each in goal.if_)
        )
        # Then one hit inside counts against it as a kill would elsewhere.
        self.is_fragile = any(each.count == "crippled" and each.side == side for each in measures)
        self._rim = [
            hex for hex in sorted(self.hexes) if any(neighbour(hex, way) not in self.hexes for way in DIRECTIONS)
        ]
        self._distances = dict.fromkeys(self.hexes, 0)
        ordered = sorted(self.hexes)
        self.centre = ordered[len(ordered) // 2] if ordered else None

    def distance(self, hex: int) -> int:
        if hex not in self._distances:
            self._distances[hex] = min((distance(hex, each) for each in self._rim), default=0)
        return self._distances[hex]


@lru_cache(maxsize=64)
def objective(world: World, side: Side) -> Objective:
    return Objective(world, side)


def worth(table: Table, unit: Unit) -> float:
    """Of destroying a unit, in scenario points or their like."""
    if unit.kind == "crew":
        return 0.1
    value = (0 if unit.broken else unit.price) + table.weights.presence
    if table.state.leaders[unit.side].seat == unit.id:
        value += CENTURION
    if unit.officer:
        value += CENTURION
    if unit.hex in objective(table.world, unit.side).hexes:
        value += table.weights.on_objective * table.state.turn / table.last_turn
    return value
