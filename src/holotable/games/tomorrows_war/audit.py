"""What is true of every state between steps. Saved games are held to it, and so is every test game."""

from collections import Counter
from functools import lru_cache

from holotable.engine.chance import Chance
from holotable.engine.errors import Fault
from holotable.engine.files import within
from holotable.games.tomorrows_war import hiding, transport
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import State, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.world import World

DICE = (6, 8, 10, 12)
MOST_IN_A_TURN = 200


def audit(world: World, state: State) -> None:
    _require(1 <= state.turn <= world.scenario.turns, "turn", "It is past the scenario's turns.")
    _require(state.initiative in world.sides, "initiative", "It is not one of the sides.")
    _require(state.action is None, "action", "No activation is under way between steps.")
    for name in ("grids", "banked", "scored", "gained"):
        _require(set(getattr(state, name)) == set(world.sides), name, "Both sides need an entry.")
    _require(all(-(10**9) < points < 10**9 for points in state.banked.values()), "banked", "It is out of range.")
    _require(all(points < 10**4 for points in state.gained.values()), "gained", "It is out of range.")
    for side, grid in state.grids.items():
        _require((grid == "none") == (world.forces[side].grid is None), "grids", "It does not fit the force.")
    _require(list(state.units) == list(world.roll), "units", "They are not the scenario's, in its order.")
    for key, unit in state.units.items():
        with within(f"units.{key}"):
            line = world.roll[key]
            is_own = (unit.id, unit.type, unit.side) == (key, line.type, line.side)
            _require(is_own, "", "Its id, type or side is not the scenario's.")
            _audit_unit(world, unit)
    table = Table(world, state, Chance(b""))
    for key, unit in state.units.items():
        with within(f"units.{key}"):
            _audit_place(table, unit)
    for side, units in table.forces.items():
        carried = Counter(figure.weapon for unit in units for figure in unit.figures)
        _require(carried <= _issued(world, side), "units", "A side has figures that it did not start with.")
    _audit_civilians(table)


def _require(holds: bool, place: str, cause: str) -> None:
    if not holds:
        raise Fault(place, cause)


@lru_cache(maxsize=16)
def _issued(world: World, side: str) -> Counter[str]:
    lines = [line for line in world.roll.values() if line.side == side]
    return Counter(figure.weapon for line in lines for figure in world.profiles[line.type].roster)


def _audit_unit(world: World, unit: Unit) -> None:
    profile, marks = world.profiles[unit.type], unit.marks
    _require(unit.morale in DICE and unit.morale <= profile.morale, "morale", "It is no Morale die of this unit.")
    _require(0 <= unit.facing < 360, "facing", "It is from 0 to 359.")
    counts = (marks.fires, marks.forced_moves, marks.intercepts)
    _require(all(0 <= count <= MOST_IN_A_TURN for count in counts), "marks", "A count is out of range.")
    models = max(1, len(unit.figures)) if unit.status in ("on-table", "wreck") else 0
    _require(len(unit.spots) == models, "spots", "A unit on the table has one for each model, and any other none.")
    places = [*unit.spots, *([unit.last_seen.at] if unit.last_seen else [])]
    _require(all(world.is_on_table(point) for point in places), "spots", "One is off the table.")
    _require(
        not unit.last_seen or 1 <= unit.last_seen.turn <= world.scenario.turns, "last_seen", "There is no such turn."
    )
    _require(not unit.glimpsed, "glimpsed", "A glimpse does not outlast a step.")
    _require(not unit.hidden or (unit.is_fighting and bool(unit.figures)), "hidden", "Only able infantry can be.")
    heights = {"noe": ("noe", "ground"), "flier": ("high", "noe", "ground")}.get(profile.moves, ("ground",))
    is_down = unit.immobilised or unit.status == "wreck"
    is_aloft = unit.altitude != "ground"
    _require(
        unit.altitude in heights and is_aloft == (len(heights) > 1 and not is_down), "altitude", "It cannot be there."
    )
    if profile.vehicle:
        _require(not unit.figures and not unit.carrier, "", "A vehicle has no figures and no carrier.")
        is_manned = 0 <= unit.crew <= profile.vehicle.crew and (unit.crew == 0) == (unit.status == "wreck")
        _require(is_manned, "crew", "It does not fit the vehicle.")
    else:
        is_infantry = unit.status != "wreck" and not unit.crew and not unit.immobilised
        _require(is_infantry and (bool(unit.figures) or unit.status == "gone"), "", "It does not fit infantry.")
        _require(all(abs(figure.leadership) <= 1 for figure in unit.figures), "figures", "Leadership is 1, 0 or -1.")


def _audit_place(table: Table, unit: Unit) -> None:
    carrier = table.units.get(unit.carrier or "")
    if unit.carrier or unit.status == "riding":
        wanted = {"riding": "on-table", "waiting": "waiting"}.get(unit.status)
        is_aboard = carrier is not None and (carrier.side, carrier.status) == (unit.side, wanted)
        _require(is_aboard and unit.is_able, "carrier", "It is not aboard a friendly vehicle.")
    _require(transport.free_seats(table, unit) >= 0, "", "It has more passengers than seats.")
    _require(not unit.hidden or not hiding.is_under_grid(table, unit.side), "hidden", "The enemy's Grid is up.")
    # An NOE flier settles on whatever is under it.
    if unit.status == "on-table" and not unit.immobilised:
        room = Room(table, unit, unit.altitude, is_lenient=True)
        if why := room.refusal(unit.spots, unit.facing):
            raise Fault("spots", why.reason)


def _audit_civilians(table: Table) -> None:
    _require(list(table.state.civilians) == list(table.world.civilians), "civilians", "They are not the scenario's.")
    for name, civilian in table.state.civilians.items():
        escort = table.units.get(civilian.escort or "")
        states = (
            civilian.at is not None and table.world.is_on_table(civilian.at),
            escort is not None and bool(escort.figures) and escort.status in ("on-table", "riding"),
            civilian.evacuated_by in table.world.sides,
        )
        given = sum(each is not None for each in (civilian.at, civilian.escort, civilian.evacuated_by))
        _require(sum(states) == given == 1, f"civilians.{name}", "It is on the table, escorted or evacuated.")
