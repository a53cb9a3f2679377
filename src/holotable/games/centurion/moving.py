"""One unit's move, hex by hex."""

from holotable.engine.decisions import Decision, Steps, settle
from holotable.games.centurion import craters, criticals, damage, infantry, movement, picks, transport
from holotable.games.centurion.chapters import engineers, flight
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import COMPASS_NAMES
from holotable.games.centurion.state import NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of, neighbour, opposite

SPLITS = (picks.of_text("split", "bottom"), picks.of_text("split", "front"))


def make_move(table: Table, unit: Unit, start: Pick) -> Steps[None]:
    move = movement.begin(table, unit, start)
    if unit.kind == "grav":
        _accelerate(table, move)
        if move.descent:
            yield from _test_piloting(table, move, move.descent)
            if unit.status != "on-map" or unit.velocity != move.velocity:
                return
    while True:
        choices = movement.options(table, move)
        pick: Pick = choices[0] if len(choices) == 1 else (yield Decision(unit.side, "steer", choices, move))
        match pick.verb:
            case "step" | "back" | "enter":
                if not (yield from _enter(table, move, pick)):
                    break
            case "turn" | "face":
                _turn(table, move, pick)
            case "dig":
                craters.dig(table, unit)
                infantry.shelter_all(table, unit.hex)
            case "jump":
                yield from _jump(table, unit, pick)
            case "spare":
                engineers.spare_trees(table, unit)
            case "circle":
                flight.circle(table, unit, movement.thrust_left(table, move))
                return
            case "exit":
                _leave_map(table, unit)
                return
            case _:
                yield from _finish(table, move)
                break
    if unit.status == "on-map":
        yield from transport.offer_dismount(table, unit)


def _accelerate(table: Table, move: Move) -> None:
    unit = move.unit
    before, lifted = unit.velocity, unit.grounded or unit.submerged != move.submerged
    unit.velocity, unit.submerged, unit.grounded, unit.hull_down = move.velocity, move.submerged, False, False
    changes_mode, unit.mode = unit.mode != move.mode, move.mode
    if changes_mode:
        table.tell_of(unit, "flight.change", f"spends 1 thrust to go to {flight.NAMES[move.mode]}.")
    if lifted:
        cost = move.thrust_spent - (move.velocity - before) - flight.CHANGE_COST * changes_mode
        table.tell_of(
            unit, "grounding.lift", f"spends {cost} thrust to lift off, and goes to velocity {unit.velocity}."
        )
    elif before != unit.velocity and unit.status == "on-map":
        table.tell_of(unit, "grav.thrust", f"accelerates from {before} to {unit.velocity}.")


def _turn(table: Table, move: Move, pick: Pick) -> None:
    unit = move.unit
    movement.turn(move, pick)
    rule = "ground.mp" if unit.kind == "ground" else "grav.spin" if pick.verb == "face" else "grav.turn-spacing"
    table.tell_of(unit, rule, f"turns to face {COMPASS_NAMES[unit.facing]}.")


def _enter(table: Table, move: Move, pick: Pick) -> Steps[bool]:
    """Says whether the unit goes on with its move."""
    unit = move.unit
    step, direction, cost = movement.advance(table.field, move, pick)
    origin, allowance = unit.hex, movement.allowance(table, unit)
    for leaving in table.world.on_leaving if origin else ():
        leaving(table, unit, step.hex)
    if origin and not _goes_on(move):
        return False
    table.place(unit, step.hex, direction)
    unit.now.changed_hex, unit.edge = True, None
    # What moves on the ground need only enter the hex to be in a crater, if it is fired at there.
    unit.hull_down = unit.kind != "grav" and craters.has_room(table, unit, step.hex)
    if table.entry is not None:
        _tell_step(table, move, pick, cost)
    if unit.kind == "grav" and (excess := abs(move.velocity) - movement.speed_limit(table, move, step)) > 0:
        yield from _test_piloting(table, move, excess)
    yield from _meet(table, unit, neighbour(step.hex, opposite(direction)))
    enemies = table.on_map(ENEMY[unit.side])
    unit.now.found = {enemy.id: enemy.facing for enemy in enemies if enemy.hex == step.hex and enemy.is_vehicle}
    if unit.kind == "ground":
        move.points = max(0, move.points - (allowance - movement.allowance(table, unit)))
        move.closed |= "mobility" in table.record(unit)[1].lost
    return _goes_on(move)


def _goes_on(move: Move) -> bool:
    return move.unit.status == "on-map" and move.unit.velocity == move.velocity


def _meet(table: Table, unit: Unit, origin: int) -> Steps[None]:
    """What lies in the hex that a unit has entered, and who fires at it there."""
    for finding in table.world.on_finding:
        if unit.status == "on-map":
            finding(table, unit, origin)
    for entering in table.world.on_entering:
        if unit.status == "on-map":
            yield from entering(table, unit)


def _jump(table: Table, vehicle: Unit, pick: Pick) -> Steps[None]:
    """While it falls, the squad is the unit that is moving."""
    squad = table.units[pick.unit]
    flight.jump(table, squad, vehicle)
    table.state.mover = squad.id
    yield from _meet(table, squad, NOWHERE)
    table.state.mover = vehicle.id
    flight.touch_down(table, squad, on_top=bool(pick.detail))


def _tell_step(table: Table, move: Move, pick: Pick, cost: int) -> None:
    unit, where = move.unit, name_of(pick.hex)
    if unit.kind == "grav":
        rule = "grav.one-hex" if move.closed else "grav.reverse" if move.velocity < 0 else "grav.facing"
        price = f"{cost} VP"
    else:
        rule, price = ("ground.mp" if unit.is_vehicle else "inf.move"), f"{cost} MP"
        if unit.is_vehicle and move.closed:
            rule = "ground.one-hex" if move.entered == 1 else "ground.road-bonus"
    verb = "comes on at" if pick.verb == "enter" else "backs into" if pick.verb == "back" else "enters"
    speed = f", at velocity {move.velocity}" if pick.verb == "enter" and move.velocity else ""
    table.tell_of(unit, rule, f"{verb} {where} for {price}{speed}.", "step")


def _test_piloting(table: Table, move: Move, excess: int) -> Steps[None]:
    unit = move.unit
    is_in_control = criticals.is_in_control(*table.record(unit))
    what = f"piloting, {excess} over the limit in {name_of(unit.hex)},"
    if table.test(unit, what, movement.piloting_number(table, unit, excess), "speed.roll"):
        return
    front = excess // 2
    if excess % 2:
        front += (yield Decision(unit.side, "split", SPLITS, move)).detail == "front"
    damage.crash(table, unit, front * movement.DAMAGE_PER_POINT, (excess - front) * movement.DAMAGE_PER_POINT)
    if not is_in_control and unit.velocity:
        unit.velocity = 0
        table.tell_of(unit, "ruling.out-of-control", "is out of control, and comes to rest where it struck.")


def _finish(table: Table, move: Move) -> Steps[None]:
    unit = move.unit
    if not unit.is_vehicle:
        infantry.take_cover(table, unit)
        return
    if unit.kind == "grav":
        unit.straight = move.straight if table.world.options["straight_hexes_carry"] == "yes" else 0
        if brake := (yield from settle(unit.side, "brake", movement.brakes(table, move), move)).number:
            unit.velocity -= brake
            table.tell_of(unit, "grav.thrust", f"decelerates from {move.velocity} to {unit.velocity}.")
        if unit.velocity * move.velocity <= 0:
            unit.straight = 0
    must_ground = unit.kind == "grav" and move.points > 0
    landing = yield from settle(unit.side, "landing", movement.landings(table, unit, unit.hex, must_ground), move)
    if must_ground:
        table.tell_of(unit, "grav.spend-all", f"has {move.points} VP unspent, and must ground.")
    unit.hull_down = landing.verb == "hull-down"
    if unit.kind == "grav" and landing.verb != "hover":
        damage.ground(table, unit)
        damage.take_effect(table, unit)
    elif unit.hull_down:
        table.tell_of(unit, "crater.hull-down", "goes hull down in a crater.")


def _leave_map(table: Table, unit: Unit) -> None:
    hex = unit.hex
    for leaver in (unit, *table.passengers(unit)):
        leaver.status, leaver.hex, leaver.left_by, leaver.hull_down = "exited", NOWHERE, hex, False
    table.known.clear()
    table.tell_of(unit, "ruling.map-edge", "leaves the map for good.", "step")
