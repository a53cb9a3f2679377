"""Choosing a unit's move: where it ends, how fast, and whether it digs in or unloads."""

from functools import lru_cache
from heapq import nlargest

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.centurion import (
    activation,
    craters,
    criticals,
    finishing,
    movement,
    picks,
    routes,
    sight,
    transport,
)
from holotable.games.centurion.chapters import flight
from holotable.games.centurion.components import Mode
from holotable.games.centurion.finishing import Finish
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.routes import Ending
from holotable.games.centurion.state import RISE, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import lurking
from holotable.games.centurion.tactics.outlook import Outlook, outlook
from holotable.geometry.hexes import bearing, distance, name_of

# For each box of damage that it does to itself, as a share of the unit's worth.
SELF_HARM = 0.04
# A digging charge is one of four.
CHARGE = 0.1
LEAVING = 50.0
# A move must beat staying put by this much.
RESTLESSNESS = 0.05
SHORTLIST = 4
# Above this velocity a vehicle at low altitude goes off the map, or stays off it, to brake.
TOO_FAST = 20
# How far from the objective a squad is set down: it walks the rest, and mortars need not come near.
WALK, MORTAR_STAND_OFF = 2, 5


class Intent(Struct):
    keys: list[str]
    value: float
    why: str
    is_harmful: bool = False
    # Where a move ends.
    hex: int = 0


def best_order(table: Table, unit: Unit) -> Intent:
    """A unit's whole go, at a decision that offers it."""
    return best_orders(table, unit)[0]


def best_orders(table: Table, unit: Unit) -> list[Intent]:
    orders = activation.orders(table, unit)
    if plain := _plain_order(table, unit, orders):
        return [plain]
    view = outlook(table, unit)
    intents = [intent for pick in orders if unit.hex and (intent := _instead_of_moving(view, pick))]
    modes = {flight.mode_of(unit, pick) for pick in orders if pick.verb == "move"}
    for mode in sorted(modes, key=RISE.__getitem__):
        if RISE[mode] <= RISE[unit.mode] or (mode == "ttf" and _has_cause_to_climb(view, intents)):
            intents += _best_apart(view, routes.endings(table, unit, mode=mode))
    return nlargest(table.weights.breadth, intents, key=lambda intent: intent.value)


def _best_apart(view: Outlook, endings: list[Ending]) -> list[Intent]:
    """The best ending, and then the best of those that are not next to it."""
    found = [_best_ending(view, endings)]
    for _ in range(1, view.table.weights.breadth):
        if endings := [each for each in endings if distance(each.hex, found[-1].hex) > view.unit.is_vehicle]:
            found.append(_best_ending(view, endings))
    return found


def best_continuation(table: Table, move: Move) -> Intent:
    if move.velocity > TOO_FAST and move.unit.hex and (away := _circling(table, move, None)):
        return away
    return _best_ending(outlook(table, move.unit), routes.endings(table, move.unit, move))


def rest_value(view: Outlook, hex: int, facing: int, velocity: int, landing: str, mode: Mode = "nf") -> float:
    """Of ending there, at that velocity after braking."""
    table, unit = view.table, view.unit
    value = view.value(hex, facing, landing == "hull-down", mode=mode if landing == "hover" else "nf")
    away, goal = view.way_to_go(hex)
    if unit.kind == "grav":
        if landing != "hover":
            value -= _harm(view, movement.grounding_damage(table.field, hex, velocity, mode))
            value -= table.weights.sitting * (1 + min(away, 4)) + view.worth * (table.field.terrain[hex].id == "lake")
            velocity = 0
        if view.turns_left:
            wanted = _wanted_speed(view, away)
            value -= table.weights.wrong_speed * (
                abs(velocity - wanted) if _is_heading(hex, facing, goal) else abs(velocity) + wanted
            )
            value -= table.weights.runaway * max(0, velocity - view.pace, -2 * velocity)
    if (velocity == 0 or mode != "nf") and (unit.inside or unit.outside) and wants_to_unload(view, hex):
        value += table.weights.unloading
    return value


def wants_to_unload(view: Outlook, hex: int) -> bool:
    table = view.table
    if not transport.can_set_down(table, hex):
        return False
    design, sheet = table.record(view.unit)
    if criticals.is_immobile(sheet) or "mobility" in sheet.lost or not criticals.is_in_control(design, sheet):
        return True
    if view.objective.exits:
        return False
    has_mortars = any(each.mortars for each in table.passengers(view.unit))
    is_exposed = view.unit.outside is not None and any(distance(hex, foe.hex) <= 15 for foe in view.foes)
    return is_exposed or view.way_to_go(hex)[0] <= (MORTAR_STAND_OFF if has_mortars else WALK)


def _plain_order(table: Table, unit: Unit, orders: list[Pick]) -> Intent | None:
    """For a unit whose choice needs no survey of the ground."""
    if unit.status == "hidden":
        pick, why = lurking.order(table, unit)
        return Intent([pick.key], 0.0, why)
    if unit.kind == "installation":
        return Intent([picks.of_unit("watch", unit.id).key], 0.0, "Watches for a target")
    if table.is_withdrawing(unit):
        return Intent([min(orders, key=lambda pick: RISE[flight.mode_of(unit, pick)]).key], 0.0, "Keeps low")
    if unit.velocity > TOO_FAST and unit.edge:
        return Intent([picks.of_unit("hold", unit.id).key], 0.0, "Goes on braking")
    if unit.velocity > TOO_FAST and unit.mode == "laf":
        return _circling(table, movement.begin(table, unit, orders[0]), orders[0])
    return None


def _circling(table: Table, move: Move, start: Pick | None) -> Intent | None:
    ending = routes.straight_off(table, move, start)
    if ending is None:
        return None
    return Intent(routes.route(table, ending, circles=True).keys, 0.0, "Leaves the map to brake")


def _has_cause_to_climb(view: Outlook, intents: list[Intent]) -> bool:
    """To escape a crash, or to drop a squad on the objective without stopping."""
    unit = view.unit
    is_near = view.way_to_go(unit.hex)[0] <= unit.velocity + view.pace and not view.objective.exits
    is_too_fast_to_unload = bool(unit.inside or unit.outside) and is_near and unit.velocity > 0
    return is_too_fast_to_unload or (bool(intents) and all(intent.is_harmful for intent in intents))


def _harm(view: Outlook, boxes: float) -> float:
    return SELF_HARM * view.worth * boxes


def _wanted_speed(view: Outlook, away: int) -> int:
    """Enough to get there, but no more than lets it stop there next turn."""
    return min(view.pace, away if away > view.pace else (away + 1) // 2)


@lru_cache(maxsize=4096)
def _is_heading(hex: int, facing: int, goal: int) -> bool:
    return hex != goal and sight.side_towards(facing, bearing(hex, goal)) == "front"


def _promises(view: Outlook, endings: list[Ending]) -> list[float]:
    """The worth of each ending with its likeliest finishes, without working them all out."""
    unit, found, move, slowest = view.unit, [], None, 0
    known: dict[int, float] = {}
    for ending in endings:
        if ending.exits:
            found.append(LEAVING if ending.hex in view.objective.exits else -LEAVING)
            continue
        if ending.move is not move:
            move = ending.move
            slowest = routes.lowest_speed(view.table, move) if unit.kind == "grav" else 0
            # With all that a move can change short of a die roll.
            key = move.velocity, slowest, move.mode, unit.mode, unit.charges, unit.inside, unit.outside
            known = view.promises.setdefault(key, {})
        place = (ending.hex * 6 + ending.facing) * 2 + ending.grounds
        if (value := known.get(place)) is None:
            value = known[place] = _promise(view, ending, slowest)
        found.append(value - _harm(view, ending.risk) if ending.risk else value)
    return found


def _promise(view: Outlook, ending: Ending, slowest: int) -> float:
    table, unit, hex, mode = view.table, view.unit, ending.hex, ending.move.mode
    if not unit.is_vehicle:
        return view.value(hex, 0, craters.has_room(table, unit, hex))
    if unit.kind == "ground" or ending.grounds:
        value = rest_value(view, hex, ending.facing, slowest, "ground", mode)
    else:
        away, goal = view.way_to_go(hex)
        wanted = _wanted_speed(view, away) if _is_heading(hex, ending.facing, goal) else 0
        value = rest_value(view, hex, ending.facing, min(max(wanted, slowest), ending.velocity), "hover", mode)
    if slowest == 0 and mode == "nf" and (craters.can_dig(table, unit, hex) or craters.has_room(table, unit, hex)):
        value = max(value, rest_value(view, hex, ending.facing, 0, "hull-down") - CHARGE)
    return value


def _best_ending(view: Outlook, endings: list[Ending]) -> Intent:
    table = view.table
    # Plain harm is no use where a safe way exists, and leaving those out saves most of the work.
    safe = [each for each in endings if not (each.risk or (each.grounds and routes.harm(table, each)))]
    has_refuge = any(not each.exits for each in safe)
    among = safe if has_refuge else endings
    shortlist = [among[n] for n in nlargest(SHORTLIST, range(len(among)), key=_promises(view, among).__getitem__)]
    best: tuple[float, Ending, Finish] | None = None
    for ending in shortlist:
        value, finish = max(_finishes(view, ending), key=lambda pair: pair[0])
        lookahead = _harm(view, finishing.next_turn_damage(table, ending, finish)) if view.turns_left else 0
        if best is None or value - lookahead > best[0]:
            best = value - lookahead, ending, finish
        if not lookahead:
            break
    assert best is not None
    value, ending, finish = best
    keys = routes.route(table, ending, circles=ending.hex not in view.objective.exits).keys
    if jumps := _jumps(view, ending):
        why = f"Drops its squad on {name_of(ending.hex)}"
        return Intent([*keys, *jumps, *finish.keys], value - RESTLESSNESS, why, hex=ending.hex)
    return Intent(keys + finish.keys, value - RESTLESSNESS, _reason(view, ending, finish), not has_refuge, ending.hex)


def _jumps(view: Outlook, ending: Ending) -> list[str]:
    """The keys by which its squads leave it at the end of that way."""
    if ending.move.mode == "nf" or ending.exits or not wants_to_unload(view, ending.hex):
        return []
    return [pick.key for pick in flight.jumps(view.table, replace(ending.move.unit, hex=ending.hex)) if not pick.detail]


def _finishes(view: Outlook, ending: Ending) -> list[tuple[float, Finish]]:
    if _jumps(view, ending):
        ending = replace(ending, move=replace(ending.move, unit=replace(ending.move.unit, inside=None, outside=None)))
    finishes = finishing.finishes(view.table, ending)
    if ending.exits or not view.unit.is_vehicle:
        return [(_promises(view, [ending])[0], finishes[0])]
    unloads = bool(view.unit.inside or view.unit.outside) and wants_to_unload(view, ending.hex)
    return [
        (
            rest_value(view, ending.hex, ending.facing, finish.velocity, finish.landing, ending.move.mode)
            - CHARGE * finish.digs
            - _harm(view, ending.risk)
            + 0.01 * (finish.dismounts == unloads),
            finish,
        )
        for finish in finishes
    ]


def _reason(view: Outlook, ending: Ending, finish: Finish) -> str:
    where = name_of(ending.hex)
    if ending.exits:
        return f"Leaves the map at {where}"
    if finish.dismounts:
        return f"Unloads in {where}"
    if finish.landing == "hull-down":
        return f"Digs in at {where}"
    return f"Makes for the objective by {where}" if view.way_to_go(ending.hex)[0] else f"Takes up a position in {where}"


def _instead_of_moving(view: Outlook, pick: Pick) -> Intent | None:
    table, unit = view.table, view.unit
    if pick.verb == "move":
        return None
    if not unit.is_vehicle:
        return _on_foot(view, pick)
    landing = "hull-down" if unit.hull_down else "ground" if unit.grounded else "hover"
    value = rest_value(view, unit.hex, unit.facing, 0, landing, unit.mode)
    is_down = unit.mode == "nf" and not unit.submerged
    if not is_down and (unit.inside or unit.outside) and wants_to_unload(view, unit.hex):
        value -= table.weights.unloading
    passengers = table.passengers(unit) if is_down and transport.can_set_down(table, unit.hex) else []
    unloads = bool(passengers) and wants_to_unload(view, unit.hex)
    if pick.verb == "watch":
        return None if unloads else Intent([pick.key], value + 0.01, "Stays, and watches for a target")
    if unloads:
        return Intent([pick.key, *(picks.of_unit("dismount", each.id).key for each in passengers)], value, "Unloads")
    return Intent([pick.key, *([picks.DONE_DISMOUNTING.key] if passengers else [])], value, "Stays where it is")


def _on_foot(view: Outlook, pick: Pick) -> Intent | None:
    unit = view.unit
    value = view.value(unit.hex, 0, unit.hull_down, unit.storey)
    away = view.way_to_go(unit.hex)[0]
    match pick.verb:
        case "storey":
            # Indoors it goes nowhere, so it comes out if it has somewhere to be.
            value = view.value(unit.hex, 0, storey=pick.number) + view.table.weights.pull * min(away, 3) * (
                pick.number == 0
            )
            return Intent([pick.key], value - RESTLESSNESS, "Goes indoors" if pick.number else "Comes out")
        case "mount" if away > 2 * view.pace + MORTAR_STAND_OFF * bool(unit.mortars):
            carrier = view.table.units[pick.target]
            if not carrier.now.has_moved and movement.starts(view.table, carrier):
                return Intent([pick.key], value + view.table.weights.pull * away, "Boards for the way to the objective")
        case "conceal" if unit.kind == "crew":
            return Intent([pick.key], value + LEAVING, "Hides")
        case "reveal" if unit.kind == "squad":
            return Intent([pick.key], value + 0.01, "Comes out of hiding")
        case "watch":
            return Intent([pick.key], value + 0.01, "Stays, and watches for a target")
        case "hold":
            return Intent([pick.key], value, "Stays where it is")
    return None
