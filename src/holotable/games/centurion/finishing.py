"""The ways to end a route, by braking, digging, landing and unloading, and what each risks next turn."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.centurion import craters, criticals, movement, picks, transport
from holotable.games.centurion.movement import Move
from holotable.games.centurion.routes import Ending, endings, harm, if_asked, lowest_speed, route
from holotable.games.centurion.table import Table


class Finish(Struct):
    """A way to end a route."""

    keys: list[str]
    brake: int
    # After braking, and before any grounding.
    velocity: int
    # "hover", "ground" or "hull-down"; "stop" for a unit that does not fly.
    landing: str
    digs: bool = False
    dismounts: bool = False
    damage: int = 0


def finishes(table: Table, ending: Ending) -> list[Finish]:
    """Each sensible way to end there: a grounding is listed only at the lowest speed that braking allows."""
    if ending.exits:
        return [Finish([], 0, ending.velocity, "stop")]
    move = route(table, ending).after
    found = list(_finishes(table, move, [], digs=False))
    unit = move.unit
    if craters.can_dig(table, unit, unit.hex) and not craters.has_room(table, unit, unit.hex):
        dig = if_asked(picks.DIG, movement.options(table, move))
        unit.charges -= 1
        found += [each for each in _finishes(table, move, dig, digs=True) if each.landing == "hull-down"]
    return found


def next_turn_damage(table: Table, ending: Ending, finish: Finish) -> int:
    """The least damage to expect from the move after this one, short of leaving the map. 0 if it has a safe move."""
    unit, velocity = ending.move.unit, finish.velocity
    if finish.landing != "hover" or velocity == 0:
        return 0
    design, sheet = table.record(unit)
    if criticals.is_in_control(design, sheet) and abs(velocity) <= criticals.thrust(design, sheet):
        return 0
    later = replace(unit, status="on-map", hex=ending.hex, facing=ending.facing, velocity=velocity, straight=0)
    later.grounded, later.hull_down, later.submerged = False, False, ending.move.submerged
    later.mode, later.edge = ending.move.mode, None
    # Keeping its speed is most often safe, and is much the smaller search.
    if any(not (each.exits or harm(table, each)) for each in endings(table, later, velocity=velocity)):
        return 0
    return round(min((harm(table, each) for each in endings(table, later) if not each.exits), default=0))


def _finishes(table: Table, move: Move, keys: list[str], digs: bool) -> Iterator[Finish]:
    unit = move.unit
    keys = keys + if_asked(picks.STOP, movement.options(table, move))
    if not unit.is_vehicle:
        yield Finish(keys, 0, 0, "stop")
        return
    brakes = movement.brakes(table, move) if unit.kind == "grav" else [picks.of_number("brake", 0)]
    landings = movement.landings(table, unit, unit.hex, unit.kind == "grav" and move.points > 0, digs)
    for brake in brakes:
        velocity = move.velocity - brake.number
        for landing in landings:
            grounds = unit.kind == "grav" and landing.verb != "hover"
            if not grounds or velocity == lowest_speed(table, move):
                damage = movement.grounding_damage(table.field, unit.hex, velocity, move.mode) if grounds else 0
                ends = [*keys, *if_asked(brake, brakes), *if_asked(landing, landings)]
                yield from _unloadings(
                    table, move, Finish(ends, brake.number, velocity, landing.verb, digs, False, damage)
                )


def _unloadings(table: Table, move: Move, finish: Finish) -> Iterator[Finish]:
    unit, passengers = move.unit, table.passengers(move.unit)
    is_afloat = finish.landing in ("hover", "stop")
    is_dry = not move.submerged if is_afloat else table.field.terrain[unit.hex].id != "lake"
    is_still = not (is_afloat and (finish.velocity or move.mode != "nf")) and not table.is_withdrawing(unit)
    if passengers and is_dry and is_still and transport.can_set_down(table, unit.hex):
        yield replace(finish, keys=[*finish.keys, picks.DONE_DISMOUNTING.key])
        keys = [picks.of_unit("dismount", each.id).key for each in passengers]
        yield replace(finish, keys=[*finish.keys, *keys], dismounts=True)
    else:
        yield finish
