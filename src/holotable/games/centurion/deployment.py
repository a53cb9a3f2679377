"""Setting up: craters, units, and the Centurions."""

from msgspec.structs import replace

from holotable.engine.decisions import Decision, Steps, settle
from holotable.games.centurion import craters, infantry, leadership, picks
from holotable.games.centurion.chapters import hidden, installations
from holotable.games.centurion.components import ENEMY, SIDES
from holotable.games.centurion.offboard import Lair
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import COMPASS_NAMES
from holotable.games.centurion.state import IN_PLAY, NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of


def set_up_one(table: Table) -> Steps[bool]:
    if table.state.craters_to_place:
        yield from _place_crater(table)
        return True
    unplaced = [unit for unit in table.units.values() if unit.status == "unplaced"]
    if not unplaced:
        return False
    # Installations go first, so that their garrisons can set up inside.
    unit = min(unplaced, key=lambda unit: unit.kind != "installation")
    pick = yield from settle(unit.side, "place", places(table, unit), unit)
    if unit.kind == "installation":
        installations.build(table.world, table.state, unit, pick.hex)
        table.lay_out()
        table.tell_of(unit, "install.body", f"is built in {name_of(unit.hex)}, {unit.storey} levels high.", "step")
        return True
    if unit.hides:
        facing = (
            (yield Decision(unit.side, "face", picks.FACE, replace(unit, hex=pick.hex))).number if unit.sheet else 0
        )
        hidden.hide(table, unit, Lair(pick.hex, facing, pick.number))
        return True
    if unit.hull_down:
        table.state.craters[pick.hex] = table.state.craters.get(pick.hex, 0) + 1
    table.place(unit, pick.hex, unit.facing)
    unit.storey = pick.number
    unit.hull_down = not (unit.storey or unit.velocity) and craters.has_room(table, unit, unit.hex)
    unit.grounded |= unit.hull_down and unit.kind == "grav"
    text = f"sets up in {name_of(unit.hex)}" + (f", on level {unit.storey}" if unit.storey else "")
    if unit.is_vehicle:
        unit.facing = unit.heading = (yield Decision(unit.side, "face", picks.FACE, unit)).number
        text += f", facing {COMPASS_NAMES[unit.facing]}"
    table.tell_of(unit, "house.set-up", f"{text}.", "step")
    hidden.find(table, unit, NOWHERE)
    return True


def places(table: Table, unit: Unit) -> list[Pick]:
    """The hexes of its zone, and for a squad each level of a building there."""
    field, found = table.field, []
    needs_land = unit.kind != "grav" or unit.grounded
    taken = {each.hex for each in table.on_map(ENEMY[unit.side])} if unit.hides else set()
    if unit.kind == "installation":
        taken = set(table.state.forts)
    for hex in sorted(table.world.area(table.state.platoons[unit.platoon].zone)):
        if (field.terrain[hex].ground if needs_land else field.terrain[hex].grav) is None or hex in taken:
            continue
        key = f"place {unit.id} {name_of(hex)}"
        found.append(Pick(key, "place", unit.id, hex=hex))
        if unit.kind == "squad" and not unit.hull_down:
            levels = range(1, infantry.highest_storey(table, hex) + 1)
            found += [Pick(f"{key} level {level}", "place", unit.id, hex=hex, number=level) for level in levels]
    return found


def crater_sites(table: Table) -> list[int]:
    assert table.world.budget is not None
    return [
        hex for hex in sorted(table.world.area(table.world.budget.objective)) if table.field.terrain[hex].id != "lake"
    ]


def seat_centurions(table: Table) -> Steps[bool]:
    for side in SIDES:
        leader = table.state.leaders[side]
        vehicles = [unit for unit in table.forces[side] if unit.kind in ("grav", "ground") and unit.status in IN_PLAY]
        own = [unit for unit in vehicles if table.state.platoons[unit.platoon].grade is None]
        seats = [picks.of_unit("centurion", unit.id) for unit in own or vehicles]
        if leader.seat is None and seats:
            leader.seat = (yield from settle(side, "centurion", seats)).unit
        if leader.seat is not None:
            table.tell_of(table.units[leader.seat], "leader.seat", "carries its side's Centurion.")
    if table.world.options["leadership"] == "rolled" and not table.world.scenario.carried:
        for side in SIDES:
            die = table.roll()
            rating = table.state.leaders[side].rating = leadership.rolled_rating(die)
            table.tell_player(side, "leader.rating", f"rolls {die} for leadership: a rating of {rating}.")
    return False


def _place_crater(table: Table) -> Steps[None]:
    state, budget = table.state, table.world.budget
    assert budget is not None and budget.defender is not None
    hex = (yield from settle(budget.defender, "crater", [picks.of_hex("crater", h) for h in crater_sites(table)])).hex
    state.craters[hex] = state.craters.get(hex, 0) + 1
    state.craters_to_place -= 1
    table.tell_player(budget.defender, "points.defender", f"puts a crater in {name_of(hex)}.")
