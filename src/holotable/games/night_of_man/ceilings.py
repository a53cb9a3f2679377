"""The most that a goal could ever count, by which one that cannot be reached is refused."""

from contextlib import suppress

from holotable.engine.errors import Fault
from holotable.engine.scenario import Ceiling
from holotable.games.night_of_man import muster
from holotable.games.night_of_man.components import SIDE_NAMES, Side
from holotable.games.night_of_man.scenario import Measure
from holotable.games.night_of_man.world import World
from holotable.geometry.flood import flood


def ceiling(world: World, measure: Measure) -> Ceiling | None:
    """None where there is no telling, or while the side's forces have faults of their own."""
    side = measure.side
    if side is None or not (reach := _reach(world, side)):
        return None
    name, field = SIDE_NAMES[side], world.survey(world.scenario.boards)[0]
    if measure.count in ("entered", "held", "standing"):
        squares = len(reach.intersection(world.area(measure)))
        if not squares:
            return Ceiling(0, f"no unit of the {name} has a way to its squares")
        if measure.count != "standing":
            return Ceiling(squares, f"the {name} can reach no more of its squares")
    if measure.count == "exited":
        edge = world.scenario.exits.get(side)
        if edge is None or reach.isdisjoint(field.edges[edge]):
            return Ceiling(0, f"there is no edge that the {name} can leave by")
    return None


def _reach(world: World, side: Side) -> set[int]:
    """Generously: as if each unit could be carried wherever any of its side can go."""
    field, starts, classes = world.survey(world.scenario.boards)[0], list[int](), set()
    with suppress(Fault, KeyError):
        for force in (each for each in world.scenario.forces if each.side == side):
            starts += field.area([*force.zone, *(each.at for each in force.units if each.at)])
            starts += field.edges[force.enters] if force.enters else ()
            classes |= {world.types[kind].move_class for each in force.units for kind in muster.types_in(world, each)}
        steps = [field.links(each) for each in classes]
        # A Warper can send a unit to a teleporter from anywhere.
        warps = any(kind.power == "warper" for kind in world.types.values())
        starts += field.teleporters if warps and starts else ()
        return flood(starts, lambda at: (link.to for links in steps for link in links[at] if link.cost is not None))
    return set()
