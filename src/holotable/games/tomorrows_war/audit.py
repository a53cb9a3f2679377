"""What is true of every state between steps. Saved games are held to it, and so is every test game."""

from collections import Counter
from functools import lru_cache

from holotable.engine.chance import Chance
from holotable.engine.errors import Fault, require
from holotable.engine.files import within
from holotable.games.tomorrows_war import hiding, transport
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import State, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.world import World

DICE = (6, 8, 10, 12)
MOST_IN_A_TURN = 200


def audit(world: World, state: State) -> None:
    require("turn", 1 <= state.turn <= world.scenario.turns, "It is past the scenario's turns.")
    require("initiative", state.initiative in world.sides, "It is not one of the sides.")
    require("action", state.action is None, "No activation is under way between steps.")
    for name in ("grids", "banked", "scored", "gained"):
        require(name, set(getattr(state, name)) == set(world.sides), "Both sides need an entry.")
    require("banked", all(-(10**9) < points < 10**9 for points in state.banked.values()), "It is out of range.")
    require("gained", all(points < 10**4 for points in state.gained.values()), "It is out of range.")
    for side, grid in state.grids.items():
        require("grids", (grid == "none") == (world.forces[side].grid is None), "It does not fit the force.")
    require("units", list(state.units) == list(world.roll), "They are not the scenario's, in its order.")
    for key, unit in state.units.items():
        with within(f"units.{key}"):
            line = world.roll[key]
            is_own = (unit.id, unit.type, unit.side) == (key, line.type, line.side)
            require("", is_own, "Its id, type or side is not the scenario's.")
            _audit_unit(world, unit)
    table = Table(world, state, Chance(b""))
    for key, unit in state.units.items():
        with within(f"units.{key}"):
            _audit_place(table, unit)
    for side, units in table.forces.items():
        carried = Counter(figure.weapon for unit in units for figure in unit.figures)
        require("units", carried <= _issued(world, side), "A side has figures that it did not start with.")
    _audit_civilians(table)


@lru_cache(maxsize=16)
def _issued(world: World, side: str) -> Counter[str]:
    lines = [line for line in world.roll.values() if line.side == side]
    return Counter(figure.weapon for line in lines for figure in world.profiles[line.type].roster)


def _audit_unit(world: World, unit: Unit) -> None:
    profile, marks = world.profiles[unit.type], unit.marks
    require("morale", unit.morale in DICE and unit.morale <= profile.morale, "It is no Morale die of this unit.")
    require("facing", 0 <= unit.facing < 360, "It is from 0 to 359.")
    counts = (marks.fires, marks.forced_moves, marks.intercepts)
    require("marks", all(0 <= count <= MOST_IN_A_TURN for count in counts), "A count is out of range.")
    models = max(1, len(unit.figures)) if unit.status in ("on-table", "wreck") else 0
    require("spots", len(unit.spots) == models, "A unit on the table has one for each model, and any other none.")
    places = [*unit.spots, *([unit.last_seen.at] if unit.last_seen else [])]
    require("spots", all(world.is_on_table(point) for point in places), "One is off the table.")
    require(
        "last_seen", not unit.last_seen or 1 <= unit.last_seen.turn <= world.scenario.turns, "There is no such turn."
    )
    require("glimpsed", not unit.glimpsed, "A glimpse does not outlast a step.")
    require("hidden", not unit.hidden or (unit.is_fighting and bool(unit.figures)), "Only able infantry can be.")
    heights = {"noe": ("noe", "ground"), "flier": ("high", "noe", "ground")}.get(profile.moves, ("ground",))
    is_down = unit.immobilised or unit.status == "wreck"
    is_aloft = unit.altitude != "ground"
    require(
        "altitude", unit.altitude in heights and is_aloft == (len(heights) > 1 and not is_down), "It cannot be there."
    )
    if profile.vehicle:
        require("", not unit.figures and not unit.carrier, "A vehicle has no figures and no carrier.")
        is_manned = 0 <= unit.crew <= profile.vehicle.crew and (unit.crew == 0) == (unit.status == "wreck")
        require("crew", is_manned, "It does not fit the vehicle.")
    else:
        is_infantry = unit.status != "wreck" and not unit.crew and not unit.immobilised
        require("", is_infantry and (bool(unit.figures) or unit.status == "gone"), "It does not fit infantry.")
        require("figures", all(abs(figure.leadership) <= 1 for figure in unit.figures), "Leadership is 1, 0 or -1.")


def _audit_place(table: Table, unit: Unit) -> None:
    carrier = table.units.get(unit.carrier or "")
    if unit.carrier or unit.status == "riding":
        wanted = {"riding": "on-table", "waiting": "waiting"}.get(unit.status)
        is_aboard = carrier is not None and (carrier.side, carrier.status) == (unit.side, wanted)
        require("carrier", is_aboard and unit.is_able, "It is not aboard a friendly vehicle.")
    require("", transport.free_seats(table, unit) >= 0, "It has more passengers than seats.")
    require("hidden", not unit.hidden or not hiding.is_under_grid(table, unit.side), "The enemy's Grid is up.")
    # An NOE flier settles on whatever is under it.
    if unit.status == "on-table" and not unit.immobilised:
        room = Room(table, unit, unit.altitude, is_lenient=True)
        if why := room.refusal(unit.spots, unit.facing):
            raise Fault("spots", why.reason)


def _audit_civilians(table: Table) -> None:
    require("civilians", list(table.state.civilians) == list(table.world.civilians), "They are not the scenario's.")
    for name, civilian in table.state.civilians.items():
        escort = table.units.get(civilian.escort or "")
        states = (
            civilian.at is not None and table.world.is_on_table(civilian.at),
            escort is not None and bool(escort.figures) and escort.status in ("on-table", "riding"),
            civilian.evacuated_by in table.world.sides,
        )
        given = sum(each is not None for each in (civilian.at, civilian.escort, civilian.evacuated_by))
        require(f"civilians.{name}", sum(states) == given == 1, "It is on the table, escorted or evacuated.")
