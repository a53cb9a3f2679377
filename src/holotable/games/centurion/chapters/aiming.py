"""Choosing any hex of the map, and a direction there: for a mission, smoke, mines or an aircraft."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.engine.errors import Fault
from holotable.games.centurion import picks, sight
from holotable.games.centurion.battlefield import hex_named
from holotable.games.centurion.components import ENEMY, Barrage, Side
from holotable.games.centurion.offboard import Payload
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import COLUMN, bearing, distance, name_of, neighbour, opposite

MOST_LISTED = 12


class Aiming(Struct, kw_only=True):
    purpose: Literal["minefield", "mission", "smoke", "fighter", "drop", "landing"]
    side: Side
    # What is being placed, as in "the HELL round".
    title: str
    rule: str
    payload: Payload | None = None
    # How far its effect reaches, and its number to hit if that is the same for every hex.
    radius: int = 0
    number: int = 0
    # The turns until it lands, a laser bay's damage, and a barrage's rings.
    delay: int = 0
    strength: int = 0
    rings: Barrage | None = None
    # The unit that fires, or is dropped.
    unit: Unit | None = None
    # Ranges count from this hex.
    origin: int = NOWHERE
    nearest: int = 0
    farthest: int = 0
    # With no likely hex to suggest, those within this range will do.
    nearby: int = 0
    # The unit must see the hex, and have it in its forward arc.
    needs_sight: bool = False
    is_forward: bool = False
    needs_land: bool = False
    only: Collection[int] | None = None
    taken: Collection[int] = ()
    # Once it is chosen.
    hex: int = NOWHERE


def objection(table: Table, aim: Aiming, hex: int) -> Refusal | None:
    unit, where = aim.unit, name_of(hex)
    range_ = distance(aim.origin, hex) if aim.origin else 0
    if hex in aim.taken or (aim.only is not None and hex not in aim.only):
        return Refusal(aim.rule, f"{where} is not among the hexes for {aim.title}.")
    if range_ < aim.nearest:
        return Refusal(aim.rule, f"{where} is at range {range_}, and {aim.title} needs {aim.nearest} or more.")
    if aim.farthest and range_ > aim.farthest:
        return Refusal(aim.rule, f"{where} is at range {range_}, and {aim.title} reaches {aim.farthest}.")
    if aim.needs_land and table.field.terrain[hex].ground is None:
        return Refusal(aim.rule, f"{where} is under water.")
    if unit and range_ and aim.is_forward and not sight.is_in_arc(unit.facing, bearing(unit.hex, hex)):
        return Refusal("arc.mounts", "A hull weapon fires only into the forward arc.")
    if unit and range_ and aim.needs_sight and not sees(table, unit, hex):
        return Refusal("los.block", f"{unit.name} has no line of sight to {where}.")
    return None


def sees(table: Table, unit: Unit, hex: int) -> bool:
    """A hex with a building is seen if its roof is."""
    building = table.field.buildings.get(hex)
    return hex == unit.hex or sight.sees(table.field, unit, hex, building.storeys if building else 0)


def hexes(table: Table, aim: Aiming) -> list[int]:
    return list(_allowed(table, aim))


def is_possible(table: Table, aim: Aiming) -> bool:
    is_own_hex_allowed = bool(aim.origin) and objection(table, aim, aim.origin) is None
    return is_own_hex_allowed or next(_allowed(table, aim), None) is not None


def footprint(table: Table, aim: Aiming, hex: int, direction: int = 0) -> list[int]:
    """The hexes that it would cover there."""
    if aim.payload != "smoke":
        return table.field.grid.within(hex, aim.radius)
    if aim.rule == "smoke.grenade":
        covered = [neighbour(hex, (direction + turn) % 6) for turn in (-1, 0, 1)]
    else:
        covered = line_through(hex, direction) if aim.radius else [hex]
    return [each for each in covered if each in table.field.grid]


def line_through(hex: int, direction: int) -> list[int]:
    return [neighbour(hex, opposite(direction)), hex, neighbour(hex, direction)]


def suggestions(table: Table, aim: Aiming) -> list[int]:
    """Where the enemy stands, the objective and the middle of the map; or else a spread of what is allowed."""
    grid, goals = table.field.grid, table.world.objectives
    middle = (grid.columns + 1) // 2 * COLUMN + (grid.rows + 1) // 2
    likely = [*(unit.hex for unit in table.on_map(ENEMY[aim.side])), *goals[len(goals) // 2 :][:1], middle]
    found = list(islice((hex for hex in dict.fromkeys(likely) if not objection(table, aim, hex)), MOST_LISTED))
    if found and aim.only is None:
        return found
    close = grid.within(aim.origin, aim.nearby) if aim.nearby else []
    allowed = [hex for hex in close if not objection(table, aim, hex)] or hexes(table, aim)
    return allowed[:: -(-len(allowed) // MOST_LISTED)]


def ask(table: Table, aim: Aiming) -> Steps[int]:
    pick: Pick = yield Decision(aim.side, "aim", [picks.of_hex("aim", h) for h in suggestions(table, aim)], aim, True)
    aim.hex = pick.hex
    return pick.hex


def headings(aim: Aiming) -> tuple[Pick, ...]:
    """The directions to choose from once it has its hex. A line of smoke runs both ways."""
    if aim.purpose in ("fighter", "drop", "landing") or aim.rule == "smoke.grenade":
        return picks.FACE
    return picks.FACE[:3] if aim.payload == "smoke" and aim.radius else ()


def ask_heading(aim: Aiming) -> Steps[int]:
    """0 for what has none."""
    if not (choices := headings(aim)):
        return 0
    pick: Pick = yield Decision(aim.side, "heading", choices, aim)
    return pick.number


def interpret(table: Table, aim: Aiming, text: str) -> Pick | Refusal:
    try:
        hex = hex_named(table.field.grid, text)
    except Fault as fault:
        return Refusal(aim.rule, fault.cause)
    return objection(table, aim, hex) or picks.of_hex("aim", hex)


def _allowed(table: Table, aim: Aiming) -> Iterator[int]:
    grid = table.field.grid
    among = (
        sorted(aim.only) if aim.only is not None else grid.within(aim.origin, aim.farthest) if aim.farthest else grid
    )
    return (hex for hex in among if objection(table, aim, hex) is None)
