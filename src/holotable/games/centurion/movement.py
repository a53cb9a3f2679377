"""What a unit may do in its move, and at what cost and risk. The procedure and the route planner both ask here."""

from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.centurion import craters, criticals, picks
from holotable.games.centurion.battlefield import INWARD, Battlefield, Step, halved
from holotable.games.centurion.chapters import engineers, flight
from holotable.games.centurion.components import Mode
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import MOST_VELOCITY
from holotable.games.centurion.state import RISE, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import DIRECTIONS, opposite

SQUAD_POINTS = 3
UNDER_WATER_COST, UNDER_WATER_LIMIT = 4, 1
EXIT_COST = 1
PILOTING_NUMBER = 5
DAMAGE_PER_POINT = 10
# The lowest velocity at which 2, 3, 4 and 5 straight hexes come before a turn.
_SPACING_FROM = (6, 11, 20, 30)


class Move(Struct):
    """A move in progress. The unit itself holds the hex and facing."""

    unit: Unit
    # Velocity or movement points yet to spend.
    points: int
    # A grav vehicle's, after accelerating.
    velocity: int = 0
    thrust_spent: int = 0
    submerged: bool = False
    may_spin: bool = False
    entered: int = 0
    straight: int = 0
    # A ground vehicle that began on a road and has kept to it.
    by_road: bool = False
    # It may enter no further hex.
    closed: bool = False
    # A ground vehicle has taken its last facing.
    faced: bool = False
    mode: Mode = "nf"
    # By how much it is too fast for the hex that it comes down in.
    descent: int = 0


def starts(table: Table, unit: Unit) -> list[Pick]:
    """The ways to begin a move: for a grav vehicle, one for each velocity and flight mode that it can reach."""
    if unit.kind != "grav":
        can_go = not (unit.storey or unit.concealed) and (not unit.is_vehicle or _can_drive(table, unit))
        return [picks.of_unit("move", unit.id)] if can_go else []
    if unit.status == "waiting" and not unit.edge:
        return [picks.move_at(unit.id, n) for n in range(1, table.state.platoons[unit.platoon].velocity + 1)]
    if not _can_drive(table, unit):
        return [picks.move_at(unit.id, unit.velocity, unit.submerged)] if unit.velocity else []
    thrust = criticals.thrust(*table.record(unit))
    found = [
        picks.move_at(unit.id, unit.velocity + gain, stays_under)
        for stays_under in ((False, True) if unit.submerged else (False,))
        for gain in range(thrust - lift_cost(unit, stays_under) + 1)
    ]
    if "flight" not in table.world.chapters:
        return found
    gains = range(thrust - lift_cost(unit) - flight.CHANGE_COST + 1)
    found += [picks.move_at(unit.id, unit.velocity + n, mode=mode) for mode in flight.NEXT[unit.mode] for n in gains]
    return [start for start in found if abs(start.number) <= MOST_VELOCITY or flight.mode_of(unit, start) != "laf"]


def lift_cost(unit: Unit, stays_under: bool = False) -> int:
    return unit.grounded + (unit.hull_down or (unit.submerged and not stays_under))


def allowance(table: Table, unit: Unit) -> int:
    """Movement points. A grav vehicle has none, and a crew has only the one hex that any unit may enter."""
    if unit.kind == "ground":
        return criticals.thrust(*table.record(unit))
    return SQUAD_POINTS if unit.kind == "squad" else 0


def begin(table: Table, unit: Unit, start: Pick) -> Move:
    """The move that one of `starts` begins. Changes nothing."""
    if not unit.is_vehicle:
        return Move(unit, allowance(table, unit))
    if unit.kind == "ground":
        by_road = unit.status == "waiting" or unit.hex in table.field.on_road
        return Move(unit, allowance(table, unit), by_road=by_road, closed="mobility" in table.record(unit)[1].lost)
    velocity, submerged, mode = start.number, start.detail == "submerged", flight.mode_of(unit, start)
    spent = lift_cost(unit, submerged) + velocity - unit.velocity + flight.CHANGE_COST * (mode != unit.mode)
    if unit.status == "waiting":
        return Move(unit, velocity, velocity, spent if unit.edge else 0, mode=mode)
    carries = unit.velocity * velocity > 0 and table.world.options["straight_hexes_carry"] == "yes"
    straight = unit.straight * carries
    move = Move(unit, abs(velocity), velocity, spent, submerged, not unit.velocity, straight=straight, mode=mode)
    if RISE[mode] < RISE[unit.mode]:
        before = replace(move, velocity=unit.velocity)
        move.descent = max(0, abs(unit.velocity) - speed_limit(table, before, table.field.entry(unit.hex)))
    return move


def options(table: Table, move: Move) -> list[Pick]:
    """Never empty."""
    unit = move.unit
    if unit.status == "waiting":
        return [picks.enter(step.hex, direction) for step, direction in entries(table, unit)]
    found = _grav_options(table, move) if unit.kind == "grav" else _ground_options(table, move)
    # A vehicle out of control goes straight on for as long as it can.
    must_go_on = bool(found and move.points and unit.kind == "grav" and not _can_drive(table, unit))
    if unit.charges and craters.can_dig(table, unit, unit.hex):
        found.append(picks.DIG)
    if move.mode != "nf":
        found += flight.jumps(table, unit)
    elif table.world.on_leaving and engineers.may_spare_trees(table, unit):
        found.append(picks.SPARE_TREES)
    if not must_go_on:
        found.append(picks.STOP)
    return found


def entries(table: Table, unit: Unit) -> list[tuple[Step, int]]:
    """Where a unit that waits off the map may come on, and in which direction."""
    platoon = table.state.platoons[unit.platoon]
    edge, zone = unit.edge or platoon.enters, table.world.area(() if unit.edge else platoon.zone)
    assert edge is not None
    steps = [table.field.entry(hex) for hex in table.field.edge(edge) if not zone or hex in zone]
    passable = [step for step in steps if (step.grav if unit.kind == "grav" else step.ground) is not None]
    return [(step, direction) for step in passable for direction in INWARD[edge]]


def heading(move: Move, facing: int) -> int:
    return opposite(facing) if move.velocity < 0 else facing


def grav_cost(field: Battlefield, step: Step, move: Move) -> int | None:
    if move.submerged:
        return UNDER_WATER_COST if field.terrain[step.hex].id == "lake" else None
    return step.grav if move.mode == "nf" else step.tree_top if move.mode == "ttf" else flight.LAF_COST


def can_pay(move: Move, cost: int | None, by_road: bool = False) -> bool:
    """A first hex may always be entered, and so may one more along a road. Either ends the move."""
    if cost is None or move.closed:
        return False
    return cost <= move.points or not move.entered or (by_road and move.by_road)


def pay(move: Move, step: Step, cost: int) -> None:
    move.closed = cost > move.points or move.unit.kind == "crew"
    move.points = max(0, move.points - cost)
    move.entered += 1
    move.straight += 1
    move.may_spin, move.by_road = False, move.by_road and step.by_road


def advance(field: Battlefield, move: Move, pick: Pick) -> tuple[Step, int, int]:
    """Pay for the hex that a choice enters, and face that way. Returns the step, its direction and its cost."""
    unit = move.unit
    if pick.verb == "enter":
        step, direction = field.entry(pick.hex), pick.number
    else:
        step, direction = next((s, d) for d, s in enumerate(field.steps_from(unit.hex)) if s and s.hex == pick.hex)
    cost = grav_cost(field, step, move) if unit.kind == "grav" else step.ground
    assert cost is not None
    pay(move, step, cost)
    move.closed |= pick.verb == "back"
    if (unit.is_vehicle and pick.verb == "enter") or (unit.kind == "ground" and pick.verb == "step"):
        unit.facing = direction
    return step, direction, cost


def turn(move: Move, pick: Pick) -> None:
    unit = move.unit
    unit.facing = pick.number if pick.verb == "face" else (unit.facing + pick.number) % 6
    move.straight, move.may_spin, move.faced = 0, False, unit.kind == "ground"


def has_earned_turn(move: Move) -> bool:
    return move.straight > 0 and move.straight >= turn_spacing(move.velocity)


def turn_spacing(velocity: int) -> int:
    return 1 + bisect_right(_SPACING_FROM, abs(velocity))


def turns(table: Table, vehicle: Unit) -> list[Pick]:
    """The ways in which a grav vehicle can still turn."""
    design, sheet = table.record(vehicle)
    if not criticals.is_in_control(design, sheet):
        return []
    ways = ((picks.TURN_LEFT, "left-vane"), (picks.TURN_RIGHT, "right-vane"))
    return [way for way, vane in ways if vane not in sheet.lost]


def speed_limit(table: Table, move: Move, step: Step) -> int:
    if move.mode == "laf":
        return MOST_VELOCITY
    limit = UNDER_WATER_LIMIT if move.submerged else step.limit if move.mode == "nf" else step.tree_top_limit
    for _ in range((move.velocity < 0) + criticals.is_blind(table.record(move.unit)[1])):
        limit = halved(limit)
    return limit


def piloting_number(table: Table, vehicle: Unit, excess: int) -> int:
    return PILOTING_NUMBER - (excess + 1) // 2 if criticals.is_in_control(*table.record(vehicle)) else 1


def thrust_left(table: Table, move: Move) -> int:
    design, sheet = table.record(move.unit)
    return max(0, criticals.thrust(design, sheet) - move.thrust_spent) if criticals.is_in_control(design, sheet) else 0


def brakes(table: Table, move: Move) -> list[Pick]:
    most = (
        min(thrust_left(table, move), move.velocity + MOST_VELOCITY) if move.mode == "laf" else thrust_left(table, move)
    )
    return [picks.of_number("brake", points) for points in range(most, -1, -1)]


def landings(table: Table, vehicle: Unit, hex: int, must_ground: bool, digs: bool = False) -> list[Pick]:
    """How a vehicle may end its move there. `digs` counts a crater that it has yet to dig."""
    crater = [picks.HULL_DOWN] if digs or craters.has_room(table, vehicle, hex) else []
    if vehicle.kind == "ground":
        return [*crater, picks.STOP]
    if must_ground:
        return [*crater, picks.GROUND]
    if vehicle.mode != "nf" or not _can_drive(table, vehicle):
        return [picks.HOVER]
    return [*crater, picks.GROUND, picks.HOVER]


def grounding_damage(field: Battlefield, hex: int, velocity: int, mode: Mode = "nf") -> int:
    damage = DAMAGE_PER_POINT * (abs(velocity) + flight.FALL[mode])
    return damage // 2 if field.terrain[hex].id == "lake" else damage


def _can_drive(table: Table, vehicle: Unit) -> bool:
    design, sheet = table.record(vehicle)
    return not sheet.lost or (criticals.is_in_control(design, sheet) and not criticals.is_immobile(sheet))


def _grav_options(table: Table, move: Move) -> list[Pick]:
    unit, found = move.unit, []
    if move.velocity:
        step = table.field.steps_from(unit.hex)[heading(move, unit.facing)]
        if step is None:
            if move.points >= EXIT_COST and not move.submerged:
                can_return = move.mode == "laf" and move.velocity > 0 and _can_drive(table, unit) and not unit.withdraws
                found += [picks.EXIT, picks.CIRCLE] if can_return else [picks.EXIT]
        elif can_pay(move, grav_cost(table.field, step, move)):
            found.append(picks.of_hex("step", step.hex))
    if move.may_spin:
        if turns(table, unit):
            found += [picks.FACE[direction] for direction in DIRECTIONS if direction != unit.facing]
    elif has_earned_turn(move):
        found += turns(table, unit)
    return found


def _ground_options(table: Table, move: Move) -> list[Pick]:
    unit = move.unit
    if move.faced or (unit.is_vehicle and not _can_drive(table, unit)):
        return []
    steps = table.field.steps_from(unit.hex)
    found = [picks.of_hex("step", step.hex) for step in steps if step and can_pay(move, step.ground, step.by_road)]
    if not all(steps) and can_pay(move, EXIT_COST):
        found.append(picks.EXIT)
    if unit.is_vehicle:
        behind = steps[opposite(unit.facing)]
        if behind and not move.entered and can_pay(move, behind.ground):
            found.append(picks.of_hex("back", behind.hex))
        found += [picks.FACE[direction] for direction in DIRECTIONS if direction != unit.facing]
    return found
