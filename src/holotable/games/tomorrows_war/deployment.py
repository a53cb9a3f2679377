"""Setting up, and bringing on reinforcements."""

from functools import lru_cache
from math import inf

from holotable.engine.chance import Chance
from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.engine.errors import Fault
from holotable.engine.faults import Faults
from holotable.games.tomorrows_war import hiding, layout, moving, muster
from holotable.games.tomorrows_war.picks import Pick, place_key
from holotable.games.tomorrows_war.profiles import fine
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import Civilian, Grid, State, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.world import World
from holotable.geometry.plane import INCH, Point, Polygon, distance, middle

PLACES_LISTED = 12
ROOM_SEARCH = 6 * INCH
MOST_STATIONS = 48
PLACES_APART = 150


def start(world: World) -> State:
    """Raises Fault if a unit does not fit where the scenario puts it."""
    grids: dict[str, Grid] = {
        side: "none" if not world.forces[side].grid else "up" if army.grid == "on" else "off"
        for side, army in world.armies.items()
    }
    state = State(
        initiative=world.scenario.initiative,
        units={line.id: muster.fresh_unit(line, world.profiles[line.type]) for line in world.roll.values()},
        civilians={name: Civilian(point) for name, point in world.civilians.items()},
        grids=grids,
        banked=dict.fromkeys(world.sides, 0),
        scored=dict.fromkeys(world.sides, 0),
        gained=dict.fromkeys(world.sides, 0),
    )
    table = Table(world, state, Chance(b""))
    for unit in state.units.values():
        line = world.roll[unit.id]
        if is_due(table, unit) and (point := fixed_place(world, unit)):
            room = Room(table, unit, unit.altitude)
            if not (spots := layout.gather(room, point, line.facing)):
                why = room.refusal([point], line.facing)
                raise Fault(
                    f"{line.place}.at", why.reason if why else f"There is no room there for all of {unit.name}."
                )
            _bring_on(table, unit, point, spots, is_hidden=False)
    # Only now, as nothing keeps clear of a hidden unit.
    for unit in state.units.values():
        if unit.spots and world.roll[unit.id].recruit.hidden and may_hide(table, unit):
            unit.hidden = True
            hiding.make_contact(table, unit)
    return state


def check_room(world: World) -> None:
    """Raises Fault unless every unit fits where it is put, or in its zone."""
    table = Table(world, start(world), Chance(b""))
    faults = []
    for unit in [each for each in table.units.values() if each.status == "waiting" and not each.carrier]:
        line, room = world.roll[unit.id], Room(table, unit, unit.altitude)
        if point := fixed_place(world, unit):
            spots = layout.gather_near(room, point, line.facing, within=ROOM_SEARCH)
        else:
            tries = (check(table, unit, each) for each in stations_in(world, zone(table, unit)))
            spots = next((each for each in tries if not isinstance(each, Refusal)), None)
        if not spots:
            faults.append(Fault(line.place, f"There is no room for {unit.name} {'there' if point else 'in its zone'}."))
        # Reinforcements find their ground clear again.
        elif is_due(table, unit):
            unit.status, unit.spots = "on-table", spots
    if faults:
        raise Faults(faults)


def fixed_place(world: World, unit: Unit) -> Point | None:
    at = world.roll[unit.id].recruit.at
    return None if at is None else (fine(at[0]), fine(at[1]))


def zone(table: Table, unit: Unit) -> Polygon:
    found = table.world.zones[table.world.roll[unit.id].group]
    assert found is not None
    return found


def is_due(table: Table, unit: Unit) -> bool:
    turn = table.world.scenario.forces[table.world.roll[unit.id].group].turn
    now = None if table.state.phase == "set-up" else table.state.turn
    return unit.status == "waiting" and not unit.carrier and turn == now


def may_hide(table: Table, unit: Unit) -> bool:
    is_stealthy = bool(unit.figures) and "stealthy" in table.profile(unit).attributes
    return is_stealthy and table.state.phase == "set-up" and not hiding.is_under_grid(table, unit.side)


def check(table: Table, unit: Unit, point: Point, facing: int | None = None) -> tuple[Point, ...] | Refusal:
    """Where each of the unit's models would stand."""
    area, room = zone(table, unit), Room(table, unit, unit.altitude)
    facing = table.world.roll[unit.id].facing if facing is None else facing
    if not area.contains(point):
        return Refusal("house.set-up", f"{unit.name} must be placed in its zone.")
    spots = layout.gather(room, point, facing, area.contains)
    no_room = Refusal("house.set-up", f"There is no room there for all of {unit.name}.")
    return spots or room.refusal([point], facing) or no_room


@lru_cache(maxsize=64)
def stations_in(world: World, area: Polygon) -> list[Point]:
    """Places in a zone: those in cover, and then the rest, well spread."""
    west, north, east, south = map(int, area.bounds)
    lattice = [(x, y) for x in range(west + 2 * INCH, east, 2 * INCH) for y in range(north + 2 * INCH, south, 2 * INCH)]
    covered = [point for each in world.ground.strongpoints for point in each.positions]
    found: list[Point] = []
    for group in (covered, [middle(area.corners), *lattice]):
        # Each point's distance from the nearest one taken. The farthest is taken next.
        gaps = {
            point: min([inf, *(distance(point, each) for each in found)]) for point in group if area.contains(point)
        }
        while gaps and len(found) < MOST_STATIONS and gaps[best := max(gaps, key=gaps.__getitem__)] >= PLACES_APART:
            found.append(best)
            gaps = {point: min(gap, distance(point, best)) for point, gap in gaps.items()}
    return found


def to_place(point: Point, facing: int | None, is_hidden: bool, in_view: bool = False) -> Pick:
    return Pick(place_key(point, facing, in_view), "place", point=point, facing=facing, hidden=is_hidden)


def places(table: Table, unit: Unit) -> list[Pick]:
    """In a zone with no room left, the one choice is the nearest place outside it."""
    area, found = zone(table, unit), list[Point]()
    for point in stations_in(table.world, area):
        if len(found) < PLACES_LISTED and not isinstance(check(table, unit, point), Refusal):
            found.append(point)
    return [to_place(point, None, may_hide(table, unit)) for point in found or [middle(area.corners)]]


def deploy(table: Table, unit: Unit) -> Steps[None]:
    if point := fixed_place(table.world, unit):
        _bring_on(table, unit, point, None, is_hidden=False)
        return
    pick: Pick = yield Decision(unit.side, "deploy", places(table, unit), unit, open=True)
    assert pick.point is not None
    spots = check(table, unit, pick.point, pick.facing)
    if pick.facing is not None and not unit.figures:
        unit.facing = pick.facing
    if table.hidden(table.world.enemy[unit.side]):
        table.seal()
    _bring_on(table, unit, pick.point, None if isinstance(spots, Refusal) else spots, pick.hidden)


def _bring_on(table: Table, unit: Unit, point: Point, spots: tuple[Point, ...] | None, is_hidden: bool) -> None:
    unit.status, unit.hidden = "on-table", is_hidden and may_hide(table, unit)
    for passenger in table.passengers(unit):
        passenger.status = "riding"
    moving.set_down(table, unit, point, spots)
    if unit.hidden:
        table.announce(unit, "hidden.deploy", "sets up hidden.")
    else:
        is_late = table.state.phase != "set-up"
        table.tell_of(unit, "turn.sequence" if is_late else "house.set-up", "arrives." if is_late else "sets up.")
