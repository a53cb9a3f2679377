"""Walking distances, with a locked door counted as a detour."""

from functools import lru_cache
from heapq import heappop, heappush

from holotable.games.human_interface.floor import Floor
from holotable.games.human_interface.loadout import Loadout
from holotable.games.human_interface.tactics.weights import LOCKED_DOOR
from holotable.geometry.squares import squares_in

FAR = 99


@lru_cache(maxsize=4096)
def distances(floor: Floor, goal: int, barred: int = 0) -> list[int]:
    """From each square to the nearest of the set `goal`."""
    found, queue = [FAR] * floor.grid.size, [(0, square) for square in squares_in(goal)]
    for _, square in queue:
        found[square] = 0
    while queue:
        far, square = heappop(queue)
        for to, door in floor.steps[square] if far == found[square] else ():
            cost = far + 1 + (LOCKED_DOOR if door & barred else 0)
            if cost < found[to]:
                found[to] = cost
                heappush(queue, (cost, to))
    return found


def around(floor: Floor, square: int) -> int:
    """A square and those adjacent to it whatever the doors."""
    return floor.beside(square, ~0) | 1 << square


def opens_doors(loadout: Loadout) -> bool:
    """Whether its cards get it through locked doors."""
    return any(power.ability.effects[0].what == "open" for power in loadout.powers.get("action", ()))
