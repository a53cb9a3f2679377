"""What a hit does to a vehicle, its crew and its passengers."""

from msgspec.structs import replace

from holotable.games.tomorrows_war import casualties, damage_table, dice, layout, morale, moving, shots, transport
from holotable.games.tomorrows_war.cues import Cue, Throw
from holotable.games.tomorrows_war.pools import Attack
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table

# Passengers look this far from the wreck's centre for a place within 2" of it.
WRECK_SEARCH = 600


def roll_damage(table: Table, vehicle: Unit, attack: Attack, hits: int) -> None:
    assert attack.gun is not None
    die, gun = damage_table.die_for(hits), damage_table.GUN_NAMES[attack.gun]
    one = Throw(gun, table.world.enemy[vehicle.side], die, (dice.roll(table, die),), attack.damage_terms)
    result = damage_table.read(table, vehicle, attack.gun, dice.score(one))
    name = damage_table.RESULT_NAMES[result]
    cue = Cue("roll", throws=(one,), successes=int(result != "no-effect"), note=name)
    table.tell_of(vehicle, "vehicle.damage", f"takes {dice.score(one)} on a D{die} under {gun}: {name}.", cue=cue)
    if result == "rattled":
        morale.pin(table, vehicle, "vehicle.damage")
    elif result == "crew-hit":
        vehicle.crew -= 1
        table.tell_of(vehicle, "vehicle.damage", f"has {vehicle.crew} crew left.", "harm", name)
        morale.pin(table, vehicle, "vehicle.damage")
        _check_bail(table, vehicle)
    elif result == "weapon-out":
        weapon = shots.mounted(table, vehicle)[0]
        vehicle.lost_weapons += (weapon,)
        table.tell_of(vehicle, "vehicle.damage", f"loses its {table.world.weapons[weapon].name}.", "harm", name)
    elif result == "immobilised":
        moving.stop(table, vehicle)
        vehicle.immobilised, vehicle.altitude = True, "ground"
        table.tell_of(vehicle, "vehicle.damage", "can move no more.", "harm", name)
        _check_bail(table, vehicle)
    elif result == "destroyed":
        destroy(table, vehicle)


def _check_bail(table: Table, vehicle: Unit) -> None:
    one = dice.single(table, vehicle, morale.terms(table, vehicle), vehicle.morale)
    stays = dice.score(one) >= dice.SUCCESS
    text = f"rolls {dice.score(one)} for morale: {'the crew stays' if stays else 'the crew bails out'}."
    table.tell_of(vehicle, "vehicle.bail", text, cue=Cue("roll", throws=(one,), successes=int(stays)))
    if stays:
        return
    if vehicle.altitude == "high":
        casualties.remove(table, vehicle, "gone")
        table.tell_of(vehicle, "vehicle.bail", "leaves the game.", "harm", "Abandoned")
        return
    _wreck(table, vehicle, "vehicle.bail", "Abandoned")
    for unit in table.passengers(vehicle):
        _scramble_out(table, unit, vehicle, "vehicle.bail")


def destroy(table: Table, vehicle: Unit) -> None:
    moving.stop(table, vehicle)
    if vehicle.altitude == "high":
        for unit in table.passengers(vehicle):
            casualties.remove(table, unit, "gone", vehicle.spots[0])
            table.tell_of(unit, "vehicle.wreck", f"dies with {vehicle.name}.", "harm")
        # It falls wherever an NOE flier would fit.
        vehicle.altitude = "noe"
        moving.set_down(table, vehicle, vehicle.spots[0])
    _wreck(table, vehicle, "vehicle.wreck", "Destroyed")
    for unit in table.passengers(vehicle):
        for place in unit.able:
            if not dice.check(table, unit, "vehicle.wreck", "for a passenger to get out"):
                casualties.set_figure(unit, place, replace(unit.figures[place], down=True))
        _scramble_out(table, unit, vehicle, "vehicle.wreck")


def _wreck(table: Table, vehicle: Unit, rule: str, word: str) -> None:
    vehicle.status, vehicle.altitude, vehicle.crew = "wreck", "ground", 0
    vehicle.pinned = vehicle.marks.overwatch = False
    table.tell_of(vehicle, rule, f"is {word.lower()}.", "harm", word)


def _scramble_out(table: Table, unit: Unit, vehicle: Unit, rule: str) -> None:
    unit.status, unit.carrier, unit.pinned = "on-table", None, True
    room, centre = Room(table, unit, "ground"), vehicle.spots[0]
    spots = layout.gather_near(room, centre, vehicle.facing, transport.beside(table, vehicle, room), WRECK_SEARCH)
    moving.set_down(table, unit, centre, spots)
    table.tell_of(unit, rule, f"gets out of {vehicle.name}, Pinned.", "harm", "Pinned")
    casualties.find_leader(table, unit)
    if not unit.is_able:
        casualties.after_losses(table, unit)
