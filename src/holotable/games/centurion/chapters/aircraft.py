"""Fighters, landing craft and the satellite on the stand-in altitude track: their comings, goings and damage."""

from collections.abc import Collection
from typing import Any

from holotable.games.centurion import damage
from holotable.games.centurion.components import Aircraft, Section, Side
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.state import NOWHERE, State, Unit
from holotable.games.centurion.support import INTERFACE, SURFACE, Support
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World
from holotable.geometry.hexes import neighbour, opposite

CARRIER = "landing-craft"
FACINGS: tuple[Section, ...] = ("front", "left", "right", "stern")
# The rows that fighters wait in, in turn, so that one missile does not catch them all.
STATIONS = (23, 22, 24, 21, 25)
ORBITAL_VELOCITY = 2
BREAKDOWNS = {
    "damaged": "is damaged, and will fly no more sorties",
    "destroyed": "is destroyed",
    "sensors": "loses its long-range sensors",
    "scanner": "loses its scanner",
    "locking": "loses its target-locking circuits",
    "tracking": "loses its tracking circuits",
    "range-finder": "loses its range-finder",
    "computer": "loses its fire computer",
    "comm": "loses its comm for a turn",
    "short": "has its orbital controls shorted",
    "controls": "loses its orbital controls",
}
_LETTERS = {"fighter": "FTR", "carrier": "LDR", "satellite": "SAT"}


def commission(world: World, state: State, side: Side, support: Support) -> None:
    for fighter in support.fighters:
        station = STATIONS[sum(each.kind == "fighter" for each in state.craft.values()) % len(STATIONS)]
        craft = _add(state, world.aircraft[fighter.type], side)
        craft.row = craft.station = station
        craft.turns, craft.load, craft.gunnery = fighter.turns, [*fighter.load], fighter.gunnery
    if support.satellite:
        kind = world.aircraft[support.satellite.type]
        craft = _add(state, kind, side)
        craft.row, craft.along, craft.clusters = support.satellite.row, 1, kind.clusters


def charter(world: World, state: State, platoon: int) -> None:
    craft = _add(state, world.aircraft[CARRIER], state.platoons[platoon].side)
    craft.platoon, craft.row = platoon, SURFACE


def aloft(table: Table, kind: str | None = None) -> list[Craft]:
    """Those in play, a landed one among them."""
    return [craft for craft in table.state.craft.values() if craft.status == "aloft" and kind in (None, craft.kind)]


def cargo(table: Table, carrier: Craft) -> list[Unit]:
    return [] if carrier.platoon is None else [u for u in table.platoons[carrier.platoon] if u.status == "aboard"]


def hexes_of(table: Table, craft: Craft) -> list[int]:
    """A landed craft fills two."""
    tail = neighbour(craft.hex, opposite(craft.facing))
    return [craft.hex, tail] if craft.task == "land" and tail in table.field.grid else [craft.hex]


def tell(table: Table, craft: Craft, rule: str, text: str, **cue: Any) -> None:
    shown = Cue("craft", target=craft.id, hex=craft.hex, number=craft.facing, **cue)
    table.tell(craft.side, rule, f"{craft.name} {text}", shown)


def move_all(table: Table) -> None:
    for craft in table.state.craft.values():
        if craft.kind == "fighter":
            _keep_station(table, craft)
        elif craft.kind == "satellite":
            _orbit(table, craft)
        elif craft.task and not cargo(table, craft):
            _leave(table, craft, "air.land", "lifts off.")


def hurt(table: Table, craft: Craft, facing: Section, points: int, rule: str) -> None:
    """Each side's armor is one pool of points. What passes it waits for `take_effects`."""
    taken = craft.damage[facing] = craft.damage.get(facing, 0) + points
    is_pierced = points > 0 and taken > table.world.aircraft[craft.type].armor[facing]
    craft.pierced += is_pierced
    tell(table, craft, rule, f"takes {points} damage on the {facing}{', through its armor' * is_pierced}.", note="Hit")


def engulf(table: Table, craft: Craft, strength: int, rule: str, is_shielded: bool = True) -> None:
    shields = table.world.aircraft[craft.type].shields
    for facing in FACINGS:
        hurt(table, craft, facing, max(0, strength - shields.get(facing, 0) * is_shielded), rule)


def catch_landed(table: Table, hexes: Collection[int], strength: int, is_shielded: bool = True) -> None:
    for craft in aloft(table, "carrier"):
        if any(hex in hexes for hex in hexes_of(table, craft)):
            engulf(table, craft, strength, "air.land", is_shielded)


def destroy_landed(table: Table, hex: int) -> None:
    for craft in aloft(table, "carrier"):
        if hex in hexes_of(table, craft):
            _destroy(table, craft, "naval.barrage-rings", "is caught in the barrage.")


def take_effects(table: Table) -> None:
    for craft in aloft(table):
        pierced, craft.pierced = craft.pierced, 0
        for _ in range(pierced if craft.kind == "satellite" else min(1, pierced)):
            if craft.status == "aloft":
                _break_down(table, craft)
        if craft.status == "aloft" and craft.kind == "fighter" and "damaged" in craft.breakdowns:
            _leave(table, craft, "house.aircraft-damage", "makes for home.")


def end_attacks(table: Table) -> None:
    """A fighter that has attacked leaves the map for the lowest row of the track."""
    take_effects(table)
    for craft in aloft(table, "fighter"):
        if craft.task:
            craft.task, craft.hex, craft.target = None, NOWHERE, ""
            tell(table, craft, "air.leave", "pulls away from the battlefield.")


def _add(state: State, kind: Aircraft, side: Side) -> Craft:
    tag = f"{_LETTERS[kind.kind]}{1 + sum(each.kind == kind.kind for each in state.craft.values())}"
    craft = state.craft[tag] = Craft(tag, f"{kind.name} {tag}", kind.id, kind.kind, side)
    return craft


def _keep_station(table: Table, fighter: Craft) -> None:
    """It is on the track from the turn before its first sortie until its last."""
    fighter.row = fighter.station
    if fighter.status == "due" and table.clock >= min(fighter.turns) - 1:
        fighter.status = "aloft"
        tell(table, fighter, "house.altitude-track", f"takes station in row {fighter.row}.")
    elif fighter.status == "aloft" and table.clock > max(fighter.turns):
        _leave(table, fighter, "house.altitude-track", "has flown its last sortie, and leaves.")


def _orbit(table: Table, satellite: Craft) -> None:
    if satellite.status == "due":
        satellite.status = "aloft"
        tell(table, satellite, "satellite.orbit", f"comes over the horizon in row {satellite.row}.")
    elif satellite.status == "aloft" and not {"short", "controls"}.isdisjoint(satellite.breakdowns):
        satellite.row += 1
        satellite.breakdowns = [each for each in satellite.breakdowns if each != "short"]
        tell(table, satellite, "satellite.orbit", f"drops to row {satellite.row}.")
        if satellite.row >= INTERFACE:
            _destroy(table, satellite, "satellite.orbit", "burns up in the atmosphere.")
    elif satellite.status == "aloft":
        satellite.along += ORBITAL_VELOCITY


def _break_down(table: Table, craft: Craft) -> None:
    die = table.roll()
    result = table.world.aircraft[craft.type].breakdowns[die - 1]
    text = f"rolls {die} for a hit inside, and {BREAKDOWNS[result]}."
    if result == "destroyed":
        _destroy(table, craft, "satellite.orbit" if craft.kind == "satellite" else "air.leave", text)
        return
    if result == "comm":
        craft.silenced = table.state.turn + 1
    elif result not in craft.breakdowns:
        craft.breakdowns.append(result)
    tell(table, craft, "satellite.fire-damage" if craft.kind == "satellite" else "house.aircraft-damage", text)


def _leave(table: Table, craft: Craft, rule: str, text: str) -> None:
    craft.status, craft.task, craft.hex, craft.target = "gone", None, NOWHERE, ""
    tell(table, craft, rule, text)


def _destroy(table: Table, craft: Craft, rule: str, text: str) -> None:
    tell(table, craft, rule, text, note="Destroyed")
    for unit in cargo(table, craft):
        table.place(unit, craft.hex, craft.facing)
        damage.wipe_out(table, unit, "air.land", f"is lost with {craft.name}")
    craft.status, craft.task, craft.hex, craft.target = "destroyed", None, NOWHERE, ""
