"""Smoke in the End Phase: from grenades, cannon, mortars and guns on the map. The map knows what it does."""

from collections.abc import Iterable

from holotable.engine.decisions import Decision, Steps, total
from holotable.games.centurion import infantry, picks, targeting, to_hit
from holotable.games.centurion.chapters import aiming, guns, strikes
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import Side
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.designs import Mount
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import distance, name_of

GRENADES = 4
# A screen is laid close by, so sight need not be traced to every hex in range to suggest some.
SCREEN = 1


def lift(table: Table) -> None:
    state = table.state
    if gone := [hex for hex in state.smoke if hex not in state.new_smoke]:
        table.tell(None, "smoke.ends", "The smoke lifts.", Cue("smoke", hexes=gone))
    state.smoke = []
    table.lay_out()


def fill(table: Table, hexes: Iterable[int], rule: str, at_once: bool = False) -> None:
    """It comes into force when all this phase's smoke has been laid."""
    state, filled = table.state, [hex for hex in hexes if hex in table.field.grid]
    state.new_smoke = sorted({*state.new_smoke, *filled})
    if at_once:
        state.smoke = sorted({*state.smoke, *filled})
        table.lay_out()
    if filled:
        table.tell(
            None, rule, f"Smoke fills {', '.join(map(name_of, filled))}.", Cue("smoke", hexes=filled, note="laid")
        )


def lay_one(table: Table) -> Steps[bool]:
    state = table.state
    while state.queue:
        if choices := orders(table, state.queue[0]):
            pick: Pick = yield Decision(state.queue[0], "smoke", [*choices, picks.DONE_SMOKING])
            if pick.unit:
                unit = table.units[pick.unit]
                yield from _fire(table, unit, pick.weapon) if pick.weapon else _throw(table, unit)
                return True
        del state.queue[0]
    state.smoke, state.new_smoke = state.new_smoke, []
    table.lay_out()
    return False


def orders(table: Table, side: Side) -> list[Pick]:
    found = []
    for unit in table.on_map(side):
        if unit.submerged or unit.concealed or unit.now.dropping:
            continue
        if unit.grenades and not unit.now.threw_grenade and unit.mode != "laf":
            found.append(picks.of_unit("grenade", unit.id))
        for key, mount in launchers(table, unit).items():
            if aiming.is_possible(table, aim_of(table, unit, mount)):
                found.append(Pick(f"smoke {unit.id} {key}", "smoke", unit.id, weapon=key))
    return found


def launchers(table: Table, unit: Unit) -> dict[str, Mount]:
    """The weapons that can fire smoke and have not fired this turn. Fire at an aircraft has used them all."""
    now = unit.now
    if (now.has_fired and not now.shots) or table.is_withdrawing(unit):
        return {}
    mounts = [mount for mount in targeting.weapons(table, unit) if mount.weapon.kind in ("gauss", "mortar")]
    if not now.shelled and (gun := guns.mount_of(table, unit)):
        mounts.append(gun)
    used = {*now.smoked, *(shot.weapon for shot in now.shots)}
    return {mount.key: mount for mount in mounts if mount.key not in used}


def aim_of(table: Table, unit: Unit, mount: Mount) -> Aiming:
    if mount.weapon.kind == "artillery":
        aim = guns.aim_of(table, unit, "smoke")
    else:
        aim = Aiming(
            purpose="smoke",
            side=unit.side,
            title=f"smoke from the {mount.weapon.name}",
            rule="smoke.shot",
            payload="smoke",
            unit=unit,
            origin=unit.hex,
            farthest=min(mount.weapon.range, targeting.LONGEST_RANGE),
            needs_sight=True,
            is_forward=mount.place not in (None, "turret"),
        )
    if unit.now.fired_into:
        aim.only, aim.rule = (unit.now.fired_into,), "smoke.same-target"
    else:
        aim.nearby = SCREEN
    return aim


def number_at(table: Table, aim: Aiming, hex: int) -> int:
    assert aim.unit is not None
    return aim.number or total(to_hit.firer_terms(table, aim.unit, max(1, distance(aim.origin, hex))))


def grenade_aim(vehicle: Unit) -> Aiming:
    aim = Aiming(purpose="smoke", side=vehicle.side, title="the grenade", rule="smoke.grenade", payload="smoke")
    aim.unit, aim.hex = vehicle, vehicle.hex
    return aim


def _throw(table: Table, vehicle: Unit) -> Steps[None]:
    aim = grenade_aim(vehicle)
    direction = yield from aiming.ask_heading(aim)
    vehicle.grenades -= 1
    vehicle.now.threw_grenade = True
    table.tell_of(vehicle, aim.rule, "throws a smoke grenade.")
    fill(table, aiming.footprint(table, aim, aim.hex, direction), aim.rule)


def _fire(table: Table, unit: Unit, key: str) -> Steps[None]:
    mount = launchers(table, unit)[key]
    aim = aim_of(table, unit, mount)
    aimed = yield from aiming.ask(table, aim)
    direction = yield from aiming.ask_heading(aim)
    unit.now.smoked.append(key)
    name, number = f"Smoke from {unit.name}", number_at(table, aim, aimed)
    for _ in range(infantry.manned_mortars(unit) if mount.weapon.kind == "mortar" else 1):
        if hex := strikes.deliver(table, unit.side, name, "smoke", aimed, number, "smoke.shot"):
            fill(table, aiming.footprint(table, aim, hex, direction), "smoke.shot")
