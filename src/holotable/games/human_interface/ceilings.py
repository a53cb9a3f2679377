"""The most that a goal could ever count, by which one that cannot be reached is refused."""

from contextlib import suppress

from holotable.engine.errors import Fault
from holotable.engine.scenario import Ceiling
from holotable.games.human_interface.scenario import Measure
from holotable.games.human_interface.world import World
from holotable.geometry.flood import flood
from holotable.geometry.squares import mask_of


def ceiling(world: World, measure: Measure) -> Ceiling | None:
    """None where there is no telling."""
    if measure.count == "exited" and not world.exits:
        return Ceiling(0, "the map has no exit")
    # Until the map and the teams stand, anything may yet be reached.
    reach = (not world.faults and _reach(world, measure.side)) or mask_of(world.floor.area_of)
    if measure.count == "exited":
        return None if world.exits & reach else Ceiling(0, "no door or gap leads to an exit")
    if measure.count not in ("secured", "held", "manned"):
        return None
    sites = [each for each in world.sites.values() if each.id in measure.of or not measure.of]
    sites = [each for each in sites if (not each.is_security if measure.count == "secured" else each.strength)]
    # A terminal with a Strength can be hacked from afar.
    far = [each for each in sites if (measure.count == "manned" or not each.strength) and not reach >> each.square & 1]
    kind = "objectives or Basic Terminals" if measure.count == "secured" else "terminals to hack"
    reason = f"no door or gap leads to {far[0].name}" if far else f"the map has {'no more' if sites else 'no'} {kind}"
    return Ceiling(len(sites) - len(far), reason)


def _reach(world: World, side: str | None) -> int:
    floor, starts = world.floor, []
    for force in (each for each in world.scenario.forces if side in (None, each.side)):
        for name in (*force.start, *(each.at for each in force.roster if each.at)):
            with suppress(Fault):
                starts.append(floor.square(name))
    return mask_of(flood(starts, lambda square: (to for to, _ in floor.steps[square])))
