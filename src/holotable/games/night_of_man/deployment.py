"""Free set-up. A force is placed in one open decision, which lists a few ready-made layouts."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct

from holotable.engine.decisions import Decision, Refusal, Steps, total
from holotable.engine.errors import no_such
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.facing import FACING, facing_toward
from holotable.games.night_of_man.picks import Pick, of_text
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.state import STACK_LIMIT, Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.targeting import is_character
from holotable.games.night_of_man.world import World
from holotable.geometry.squares import squares_in

SKIRMISH_DEPTH = 2
# How much a ready-made layout dislikes a square that is taken; one beside it counts 1.
STACKING_PENALTY = 6
HIDING_BONUS = 4
MOST_KNOWN = 64
OUTSIDE = Refusal("house.setup", "That square is outside your set-up zone.")
PROHIBITED = Refusal("house.setup", "This unit cannot stand on that terrain.")
TAKEN = Refusal("house.setup", "The enemy stands there.")
FULL = Refusal("stack.limit", "A square holds 2 of your units at most.")


class Spot(Struct, frozen=True):
    square: int
    facing: Facing | None = None


Layout = dict[str, Spot]


class Deployment(Struct):
    units: list[Unit]
    zone: list[int]
    # The square that the enemy will come from, more or less.
    threat: int
    # The ready-made layouts, by name.
    stock: dict[str, Layout]


def zone_of(table: Table, unit: Unit) -> list[int]:
    """Where a unit sets up, or the edge that it enters by."""
    scenario, field = table.world.scenario, table.field
    if unit.edge is None:
        return field.area(scenario.forces[unit.force].zone)
    edge = field.edges[unit.edge]
    depth = SKIRMISH_DEPTH if scenario.skirmish else 1
    return sorted({n for square in edge for n in squares_in(field.grid.within(square, depth - 1))})


@lru_cache(maxsize=8)
def _known_layouts(world: World) -> dict[bytes, dict[str, Layout]]:
    return {}


def next_force(table: Table) -> Deployment | None:
    unplaced = [unit for unit in table.state.units.values() if unit.status == "unplaced"]
    if not unplaced:
        return None
    first, grid = unplaced[0], table.field.grid
    enemy = next(unit for unit in table.forces[ENEMY[first.side]] if not unit.carrier and not unit.handler)
    theirs = [unit.square for unit in table.on_map[enemy.side]] or zone_of(table, enemy)
    x, y = (sum(axis) // len(theirs) for axis in zip(*(grid.xy[square] for square in theirs), strict=True))
    units = [unit for unit in unplaced if unit.force == first.force]
    force = Deployment(units, zone_of(table, first), x + y * grid.width, {})
    # Every game of a scenario begins in one of a few ways, and the layouts cost a tenth of a playout.
    known = _known_layouts(table.world)
    key = msgspec.msgpack.encode((table.state.boards, table.state.units))
    if key not in known:
        if len(known) >= MOST_KNOWN:
            known.clear()
        known[key] = _stock_layouts(table, force)
    force.stock = known[key]
    return force


def why_not_place(table: Table, force: Deployment, layout: Layout, unit: Unit, square: int) -> Refusal | None:
    if square not in force.zone:
        return OUTSIDE
    if not table.field.admits(table.world.types[unit.type].move_class, square):
        return PROHIBITED
    if table.units_in(square, ENEMY[unit.side]):
        return TAKEN
    others = sum(spot.square == square for other, spot in layout.items() if other != unit.id)
    return FULL if others + len(table.units_in(square, unit.side)) >= STACK_LIMIT else None


def spot_at(table: Table, force: Deployment, unit: Unit, square: int) -> Spot:
    """A Hard Target faces the enemy unless told otherwise."""
    toward = facing_toward(*table.field.grid.offset(square, force.threat))
    return Spot(square, toward if table.profile(unit).is_hard else None)


def arrange(table: Table, force: Deployment, worth: dict[int, float]) -> Layout:
    """Give each unit its best free square, spreading out. A unit with no room is left out."""
    layout: Layout = {}
    # Vehicles have the fewest squares to choose from, and Characters most need a good one.
    for unit in sorted(force.units, key=lambda u: (not table.profile(u).is_vehicle, not is_character(table, u))):
        for square in sorted(worth, key=worth.__getitem__, reverse=True):
            if not why_not_place(table, force, layout, unit, square):
                layout[unit.id] = spot_at(table, force, unit, square)
                worth[square] -= STACKING_PENALTY
                for beside in worth.keys() & table.field.grid.neighbours[square]:
                    worth[beside] -= 1
                break
    return layout


def pick_of(table: Table, force: Deployment, layout: Layout) -> Pick:
    placed = [(unit.id, layout[unit.id]) for unit in force.units if unit.id in layout]
    parts = [f"{unit} {table.names[spot.square]} {spot.facing or ''}".rstrip() for unit, spot in placed]
    return of_text("set-up", ", ".join(parts))


def _stock_layouts(table: Table, force: Deployment) -> dict[str, Layout]:
    reach, goals = table.distance[force.threat], table.world.objectives
    shelter = {n: 2 * total(table.field.cover[n]) + 2 * (goals >> n & 1) for n in force.zone}
    seen = table.seen_by(ENEMY[force.units[0].side])
    safety = {n: shelter[n] + HIDING_BONUS * (not seen >> n & 1) for n in force.zone}
    return {
        "In cover": arrange(table, force, {n: safety[n] - reach[n] / 4 for n in force.zone}),
        "Forward": arrange(table, force, {n: shelter[n] / 2 - reach[n] for n in force.zone}),
        "Back": arrange(table, force, {n: safety[n] + reach[n] / 2 for n in force.zone}),
    }


def parse(table: Table, force: Deployment, text: str) -> Layout | Refusal:
    """Read placements such as "mg 1E4, abrams 1F6 nw". Not every unit need be there."""
    units, layout = {unit.id: unit for unit in force.units}, Layout()
    for part in filter(str.strip, text.split(",")):
        name, place, facing, *extra = [*part.split(), "", ""]
        if name not in units or name in layout:
            return Refusal("house.setup", no_such("unit to place", name, [n for n in units if n not in layout]))
        square = table.field.squares.get(place.upper())
        if square is None or any(extra) or (facing and facing not in FACING):
            return Refusal("house.setup", f"Place {name} as '{name} SQUARE', then ne, se, sw or nw if faced.")
        if refusal := why_not_place(table, force, layout, units[name], square):
            return Refusal(refusal.rule, f"{units[name].name} in {table.names[square]}: {refusal.reason}")
        spot = spot_at(table, force, units[name], square)
        layout[name] = Spot(square, spot.facing and FACING.get(facing, spot.facing))
    return layout


def left_over(table: Table, force: Deployment, layout: Layout) -> Sequence[Unit]:
    """The units that must still be placed. In a skirmish, one with no room may enter later."""
    return [
        unit
        for unit in force.units
        if unit.id not in layout
        and (unit.edge is None or any(not why_not_place(table, force, layout, unit, n) for n in force.zone))
    ]


def interpret(table: Table, force: Deployment, text: str) -> Pick | Refusal:
    layout = parse(table, force, text)
    if isinstance(layout, Refusal):
        return layout
    if missing := left_over(table, force, layout):
        return Refusal("house.setup", f"Still to place: {', '.join(unit.name for unit in missing)}.")
    return pick_of(table, force, layout)


def set_up_one_force(table: Table) -> Steps[bool]:
    """Returns False when everybody is set up."""
    force = next_force(table)
    if force is None:
        return False
    side = force.units[0].side
    picks = list(dict.fromkeys(pick_of(table, force, each) for each in force.stock.values()))
    pick: Pick = yield Decision(side, "set-up", picks, force, open=True)
    layout = parse(table, force, pick.detail)
    assert not isinstance(layout, Refusal)
    settle_in(table, force, layout)
    return True


def settle_in(table: Table, force: Deployment, layout: Layout) -> None:
    for unit in force.units:
        if spot := layout.get(unit.id):
            unit.facing = spot.facing
            table.place(unit, spot.square)
            table.tell_of(unit, "house.setup", f"sets up in {table.names[spot.square]}.", "step")
        else:
            unit.status = "waiting"
