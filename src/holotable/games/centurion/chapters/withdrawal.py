"""A broken unit's way home. Its owner chooses only the flight mode: the rules drive it."""

from collections.abc import Sequence

from msgspec.structs import replace

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import infantry, movement, moving, picks, routes
from holotable.games.centurion.battlefield import Battlefield
from holotable.games.centurion.chapters import flight
from holotable.games.centurion.components import RENEGADE, Side
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.routes import Ending
from holotable.games.centurion.scenario import Edge
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import COLUMN, neighbour

TOP_SPEED = 20
DRIVING = ("steer", "brake", "landing")


def home(table: Table, side: Side) -> Edge:
    """As the scenario says; or the edge that the side comes on by; or west for the Renegades and east for TOG."""
    scenario = table.world.scenario
    edges = [scenario.home.get(side), scenario.budget.edges[side] if scenario.budget else None]
    edges += [platoon.enters for platoon in table.state.platoons if platoon.side == side]
    return next((edge for edge in edges if edge), "west" if side == RENEGADE else "east")


def hexes_from(field: Battlefield, edge: Edge, hex: int) -> int:
    column, row = divmod(hex, COLUMN)
    away = {"west": column - 1, "east": field.grid.columns - column, "north": row - 1, "south": field.grid.rows - row}
    return away[edge]


def orders(table: Table, unit: Unit) -> list[Pick]:
    if unit.concealed:
        return [picks.of_unit("reveal", unit.id)]
    if unit.storey:
        return [pick for pick in infantry.storey_changes(table, unit) if not pick.number]
    modes = dict.fromkeys(flight.mode_of(unit, start) for start in movement.starts(table, unit))
    ways = [picks.of_way("withdraw", unit.id, "" if mode == unit.mode else mode) for mode in modes]
    return ways or [picks.of_unit("hold", unit.id)]


def way_home(table: Table, unit: Unit, order: Pick) -> Ending:
    """Of the safest ways, the one that gets nearest to home, and of those the fastest."""
    edge, fastest = home(table, unit.side), max(TOP_SPEED, unit.velocity)

    def cost(ending: Ending) -> tuple[bool, float, int, int, int]:
        away = hexes_from(table.field, edge, ending.hex)
        ahead = hexes_from(table.field, edge, neighbour(ending.hex, ending.facing))
        return ending.exits and away > 0, routes.harm(table, ending), away - ending.exits, -ending.velocity, ahead

    endings = routes.endings(table, unit, mode=flight.mode_of(unit, order))
    safe = [each for each in endings if each.velocity <= fastest and not routes.harm(table, each)]
    return min(safe or [each for each in endings if each.velocity <= fastest], key=cost)


def withdraw(table: Table, unit: Unit, order: Pick) -> Steps[None]:
    ending = way_home(table, unit, order)
    assert ending.start is not None
    keys = routes.route(table, ending).keys[1:]
    table.tell_of(unit, "morale.withdraw", f"withdraws toward the {home(table, unit.side)} edge.")
    procedure, answer = moving.make_move(table, unit, ending.start), None
    while True:
        try:
            decision = procedure.send(answer)
        except StopIteration:
            return
        answer = _drive(table, decision, keys) if decision.kind in DRIVING else (yield decision)


def _drive(table: Table, decision: Decision[Pick], keys: list[str]) -> Pick:
    """By the route's keys for as long as they are offered, and then straight on with what points are left."""
    choices, move = decision.choices, decision.about
    if decision.kind == "brake":
        return _brake(table, move, choices)
    if decision.kind == "landing":
        return choices[-1]
    if keys and (planned := next((pick for pick in choices if pick.key == keys[0]), None)):
        del keys[0]
        return planned
    is_thrown_out = bool(keys) and move.unit.kind == "grav"
    keys[:] = [""] * is_thrown_out
    return choices[0] if is_thrown_out and move.points and choices[0].verb in ("step", "exit") else choices[-1]


def _brake(table: Table, move: Move, choices: Sequence[Pick]) -> Pick:
    """No more than it must, to be within its top speed and have a safe move next turn."""
    unit = move.unit
    if move.points:
        return min(choices, key=lambda pick: abs(move.velocity - pick.number))
    for pick in reversed(choices):
        velocity = move.velocity - pick.number
        if velocity <= 0 or (velocity <= TOP_SPEED and _has_safe_move(table, replace(unit, velocity=velocity))):
            return pick
    return choices[0]


def _has_safe_move(table: Table, unit: Unit) -> bool:
    edge, endings = home(table, unit.side), routes.endings(table, unit, velocity=unit.velocity)
    ways = (each for each in endings if not each.exits or not hexes_from(table.field, edge, each.hex))
    return any(not routes.harm(table, each) for each in ways)
