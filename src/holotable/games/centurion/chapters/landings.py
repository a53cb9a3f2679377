"""Platoons that come by landing craft, and the count of turns that waits for a drop."""

from collections.abc import Sequence

from holotable.engine.decisions import Refusal, Steps
from holotable.games.centurion.chapters import aiming, aircraft, flight, hidden
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.scenario import COMPASS_NAMES, FULL_SQUAD, MOST_VELOCITY, Arrival, Recruit
from holotable.games.centurion.sheet import ROLES
from holotable.games.centurion.state import IN_PLAY, NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World
from holotable.geometry.hexes import name_of

# After so many turns the count begins, landed or not.
LONGEST_APPROACH = 12


def objection(world: World, recruits: Sequence[Recruit], by: Arrival) -> Refusal | None:
    """Why one landing craft could not bring these."""
    craft, listed = world.aircraft[aircraft.CARRIER], [each for each in recruits for _ in range(each.count)]
    vehicles = [world.designs[each.type].vehicle for each in listed if each.type in world.designs]
    if any(each.type in world.installations for each in listed):
        return Refusal("air.bay", "A landing craft cannot bring an installation.")
    if by == "drop" and (len(vehicles) < len(listed) or any(each.drive != "grav" for each in vehicles)):
        return Refusal("air.drop", "Only grav vehicles, with the squads aboard them, can be dropped.")
    tons, bays = sorted((each.tons for each in vehicles), reverse=True), sorted(craft.bays, reverse=True)
    if len(tons) > len(bays) or any(load > bay for load, bay in zip(tons, bays, strict=False)):
        return Refusal(
            "air.bay", f"Each vehicle needs a bay, and a landing craft's take {', '.join(map(str, bays))} tons."
        )
    squads = len(listed) - len(vehicles) + sum(bool(each.carrying) for each in listed)
    if (men := len(ROLES) * len(vehicles) + FULL_SQUAD * squads) > craft.berths:
        return Refusal("air.bay", f"That is {men} men, and a landing craft has {craft.berths} berths.")
    return None


def bring_one(table: Table) -> Steps[bool]:
    """A craft lands, or drops one vehicle."""
    state = table.state
    for craft in state.craft.values():
        if craft.platoon is None or craft.status != "due":
            continue
        platoon, cargo = state.platoons[craft.platoon], aircraft.cargo(table, craft)
        if not cargo:
            craft.status = "gone"
        elif platoon.by == "drop" and platoon.arrives <= state.turn:
            yield from _drop(table, cargo[0])
            return True
        elif platoon.by == "landing" and platoon.arrives <= table.clock:
            yield from _land(table, craft)
            return True
    return False


def unload(table: Table) -> None:
    for craft in aircraft.aloft(table, "carrier"):
        for unit in aircraft.cargo(table, craft):
            unit.facing = craft.facing if unit.is_vehicle else 0
            _set_down(table, unit, craft.hex, "air.land", f"comes out of {craft.name} in {name_of(craft.hex)}.")


def dropped(table: Table) -> list[Unit]:
    """The vehicles, still in play, that were or will be dropped."""
    vehicles = (unit for unit in table.units.values() if unit.is_vehicle and unit.status in IN_PLAY)
    return [unit for unit in vehicles if table.state.platoons[unit.platoon].by == "drop"]


def watch_the_clock(table: Table) -> None:
    state = table.state
    if state.is_approaching and any(unit.status == "on-map" and unit.mode != "laf" for unit in dropped(table)):
        state.is_approaching = False
        table.tell(
            None, "house.long-approach", f"The first vehicle is down: the battle ends after turn {table.last_turn}."
        )


def hold_the_clock(table: Table) -> None:
    """While all of them are circling off the map, the time that they need to brake passes at once."""
    state = table.state
    if not state.is_approaching:
        return
    vehicles = dropped(table)
    if not vehicles or state.prelude >= LONGEST_APPROACH:
        state.is_approaching = False
        return
    state.prelude += 1
    if all(unit.edge for unit in vehicles) and any(unit.returns > state.turn + 1 for unit in vehicles):
        table.tell(None, "house.long-approach", "Minutes pass while the dropped vehicles brake beyond the map.")
        for unit in vehicles:
            flight.slow_down(table, unit, MOST_VELOCITY)
            unit.returns = state.turn + 1


def _drop(table: Table, vehicle: Unit) -> Steps[None]:
    aim = Aiming(purpose="drop", side=vehicle.side, title=vehicle.name, rule="air.drop", unit=vehicle)
    hex = yield from aiming.ask(table, aim)
    vehicle.facing = yield from aiming.ask_heading(aim)
    vehicle.mode, vehicle.velocity, vehicle.now.dropping = "laf", MOST_VELOCITY, True
    text = f"is dropped over {name_of(hex)} at velocity {MOST_VELOCITY}, heading {COMPASS_NAMES[vehicle.facing]}."
    _set_down(table, vehicle, hex, "air.drop", text)


def _land(table: Table, craft: Craft) -> Steps[None]:
    aim = Aiming(purpose="landing", side=craft.side, title=craft.name, rule="air.land", needs_land=True)
    hex = yield from aiming.ask(table, aim)
    craft.facing = yield from aiming.ask_heading(aim)
    craft.status, craft.task, craft.hex = "aloft", "land", hex
    aircraft.tell(table, craft, "air.land", f"lands in {name_of(hex)}.")
    for each in aircraft.hexes_of(table, craft):
        hidden.search(table, each, (ENEMY[craft.side],))


def _set_down(table: Table, unit: Unit, hex: int, rule: str, text: str) -> None:
    table.place(unit, hex, unit.facing)
    table.tell_of(unit, rule, text, "step")
    for finding in table.world.on_finding:
        finding(table, unit, NOWHERE)
