"""Reading the vehicle damage table."""

from holotable.games.tomorrows_war.components import Damage, Gun
from holotable.games.tomorrows_war.shots import mounted
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table

GUN_NAMES: dict[Gun, str] = {
    "small-arms": "Small Arms",
    "light": "Light Gun",
    "medium": "Medium Gun",
    "heavy": "Heavy Gun",
}
RESULT_NAMES: dict[Damage, str] = {
    "no-effect": "No effect",
    "rattled": "Rattled",
    "crew-hit": "Crew hit",
    "weapon-out": "Weapon out",
    "immobilised": "Immobilised",
    "destroyed": "Destroyed",
}


def die_for(hits: int) -> int:
    return 8 if hits == 1 else 10 if hits == 2 else 12


def read(table: Table, vehicle: Unit, gun: Gun, score: int) -> Damage:
    """What a modified roll does to this vehicle as it now is, before any bail check."""
    kind = table.profile(vehicle).vehicle
    assert kind is not None
    result: Damage = "no-effect"
    reached = None
    for each, lowest in table.world.damage[gun, kind.class_].results.items():
        if lowest <= score and (reached is None or lowest > reached):
            result, reached = each, lowest
    if result == "weapon-out" and not mounted(table, vehicle):
        result = "crew-hit"
    is_helpless = vehicle.immobilised or vehicle.altitude == "high"
    if (result == "crew-hit" and vehicle.crew == 1) or (result == "immobilised" and is_helpless):
        return "destroyed"
    return result
