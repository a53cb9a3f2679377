"""Installations and air-defence vehicles engage what is on the altitude track."""

from holotable.engine.decisions import Decision, Steps, Term, total
from holotable.games.centurion import buildings, criticals, picks, to_hit
from holotable.games.centurion.chapters import aircraft, track
from holotable.games.centurion.components import ENEMY, SIDES, Side
from holotable.games.centurion.designs import Mount
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.support import INTERFACE, SURFACE
from holotable.games.centurion.table import Table

LOCK_ON_NUMBER, MOST_TRIES = 4, 5
LASER_BASE = Term("Laser, aloft", 7, "house.altitude-track")
# An installation's launchers, as a weapon's key.
LAUNCHER = "hell"


def open_stage(table: Table) -> None:
    track.fly_missiles(table)
    table.state.queue = [*SIDES]


def defend_once(table: Table) -> Steps[bool]:
    queue = table.state.queue
    while queue:
        if choices := orders(table, queue[0]):
            pick: Pick = yield Decision(queue[0], "air-defence", [*choices, picks.DONE_DEFENDING])
            if not pick.unit:
                del queue[0]
            else:
                (_launch if pick.verb == "launch" else _shoot)(table, table.units[pick.unit], pick)
            return True
        del queue[0]
    return False


def orders(table: Table, side: Side) -> list[Pick]:
    crafts = [craft for craft in aircraft.aloft(table) if craft.side == ENEMY[side] and craft.row < SURFACE]
    clusters = [each.id for each in table.state.missiles if each.side == ENEMY[side] and each.kind == "cluster"]
    found = []
    for unit in table.forces[side] if crafts or clusters else ():
        for key, missile in launchers(table, unit).items():
            targets = [craft.id for craft in crafts] + (clusters if missile == "hell" else [])
            found += [Pick(f"launch {unit.id} {key} {each}", "launch", unit.id, each, weapon=key) for each in targets]
        for mount in _mounts(table, unit):
            if mount.weapon.kind == "laser" and mount.key not in unit.now.fired_aloft:
                found += [picks.shoot(unit.id, mount.key, craft.id) for craft in _within_reach(unit, crafts)]
    return found


def launchers(table: Table, unit: Unit) -> dict[str, str]:
    """The missile that each of its launchers could try to lock on now."""
    if unit.now.tries >= MOST_TRIES:
        return {}
    if unit.kind == "installation":
        has_one = unit.hex in table.field.buildings and unit.now.fired_aloft.count(LAUNCHER) < unit.launchers
        return {LAUNCHER: "hell"} if has_one and buildings.standing(table, unit.hex) else {}
    return {
        each.key: each.weapon.holds for each in _mounts(table, unit) if each.weapon.holds and unit.missiles[each.key]
    }


def laser_terms(table: Table, unit: Unit, craft: Craft) -> list[Term]:
    shield = table.world.aircraft[craft.type].shields.get("front", 0) // 10
    return [LASER_BASE, *to_hit.crew_terms(table, unit), Term("Front shield", -shield, "fire.shields")]


def _within_reach(unit: Unit, crafts: list[Craft]) -> list[Craft]:
    """Of its lasers. An installation's all fire at one target."""
    engaged = [craft for craft in crafts if unit.kind == "installation" and craft.id == unit.now.fires_at_craft]
    return engaged or [craft for craft in crafts if craft.row >= INTERFACE]


def _mounts(table: Table, unit: Unit) -> list[Mount]:
    """The working weapons of a unit that can engage aircraft, and has not taken opportunity fire."""
    is_busy = unit.now.shots or unit.now.dropping or unit.submerged or table.is_withdrawing(unit)
    if not unit.is_vehicle or unit.status != "on-map" or is_busy:
        return []
    mounts = criticals.working_mounts(*table.record(unit))
    return mounts if unit.kind == "installation" or any(each.weapon.kind == "air-defence" for each in mounts) else []


def _launch(table: Table, unit: Unit, pick: Pick) -> None:
    target, is_hell = track.flying(table, pick.target), launchers(table, unit)[pick.weapon] == "hell"
    assert target is not None
    unit.now.tries += 1
    unit.now.has_fired |= unit.kind != "installation"
    if table.test(unit, f"a lock on {target.name}", LOCK_ON_NUMBER, "air.defence-missiles"):
        unit.now.fired_aloft.append(pick.weapon)
        if pick.weapon in unit.missiles:
            unit.missiles[pick.weapon] -= 1
        missile = track.launch(table, "hell" if is_hell else "sss", unit.side, SURFACE, target.id)
        table.tell_of(unit, "air.defence-missiles", f"launches {missile.name}.")


def _shoot(table: Table, unit: Unit, pick: Pick) -> None:
    craft, laser = table.state.craft[pick.target], table.world.designs[unit.type].mounts[pick.weapon].weapon
    unit.now.fired_aloft.append(pick.weapon)
    unit.now.has_fired, unit.now.fires_at_craft = True, craft.id
    number = total(laser_terms(table, unit, craft))
    if table.test(unit, f"its {laser.name} to hit {craft.name}", number, "air.defence-guns"):
        aircraft.hurt(table, craft, "front", laser.damage, "air.defence-guns")
