"""Every place where a move can end, each by its least exposed way."""

from collections.abc import Iterator
from heapq import heappop, heappush

from msgspec import Struct

from holotable.games.night_of_man import movement
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.movement import Move, Position
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table

ENDINGS = ("load", "unload", "exit")


class Route(Struct):
    at: Position
    # The last pick and the route before it; both None for staying put.
    pick: Pick | None
    before: "Route | None"
    # How many opportunity-fire windows it could open.
    exposure: int
    # Whether the mover would be asked again at its end, and so must say "stop".
    is_open: bool = False

    def legs(self) -> list["Route"]:
        return [*self.before.legs(), self] if self.before else []

    def keys(self) -> list[str]:
        return [leg.pick.key for leg in self.legs() if leg.pick] + ["stop"] * self.is_open


def watchers(table: Table, move: Move) -> Iterator[tuple[Unit, int]]:
    """Each eligible enemy with a weapon for this mover, and the squares where it could use it."""
    if move.action is None:
        return
    is_hard = table.profile(move.unit).is_hard
    for enemy in table.on_map[ENEMY[move.unit.side]]:
        profile = table.profile(enemy)
        if enemy.marker or enemy.shaken:
            continue
        seen = table.sight.seen_from(enemy.square) & ~(1 << enemy.square)
        if not is_hard and profile.best_hef is not None:
            yield enemy, seen & table.field.grid.within(enemy.square, len(table.world.he_range) - 1)
        elif is_hard and (
            any(weapon.apf is not None for weapon in profile.weapons)
            or profile.power in ("hot-shot", "telekinetic-blast")
        ):
            yield enemy, seen


def routes(table: Table, move: Move) -> list[Route]:
    """One route for each square, facing and ending, the best first. Staying put is the very first."""
    watched = 0
    for _, seen in watchers(table, move):
        watched |= seen
    best: dict[tuple[int, str | None, str], Route] = {}
    # A dearer way to the same place is worth following only if it is less exposed.
    safest: dict[tuple[int, str | None, bool, bool], int] = {}
    queue, count = [(0, 0, 0, Route(move.at, None, None, 0))], 0
    while queue:
        route = heappop(queue)[3]
        at = route.at
        ending = route.pick.key if route.pick and route.pick.verb in ENDINGS else ""
        if not ending:
            node = at.square, at.facing, at.been_indoors, at.is_over
            if safest.get(node, route.exposure + 1) <= route.exposure:
                continue
            safest[node] = route.exposure
        place = at.square, at.facing, ending
        if place not in best or route.exposure < best[place].exposure:
            best[place] = route
        for pick in movement.options(table, move, at):
            route.is_open = True
            after = movement.advance(table, move, at, pick)
            exposure = route.exposure + (pick.verb != "exit" and watched >> after.square & 1)
            known = safest.get((after.square, after.facing, after.been_indoors, after.is_over), exposure + 1)
            if exposure < known or pick.verb in ENDINGS:
                # Among equals, straight steps come out first: they make the route that a player expects.
                count += 1
                bend = 10**6 * (pick.verb == "step" and bool(table.field.grid.ways_round(at.square, after.square)))
                heappush(queue, (after.spent, exposure, bend + count, Route(after, pick, route, exposure)))
    return sorted(best.values(), key=lambda route: (route.before is not None, route.exposure, route.at.spent))
