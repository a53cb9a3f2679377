"""Artillery on the map: a GPA/E's direct fire. Beyond its range the gun is plotted like any battery."""

from collections.abc import Iterable

from holotable.engine.decisions import Decision, Steps, Term, total
from holotable.games.centurion import criticals, picks, to_hit
from holotable.games.centurion.chapters import aiming
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import SIDES, Ordnance, Side
from holotable.games.centurion.designs import Mount
from holotable.games.centurion.offboard import Mission, Payload
from holotable.games.centurion.state import Unit
from holotable.games.centurion.support import LOAD_NAMES, ORDNANCE
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import COLUMN, distance, name_of

DIRECT_RANGE, NEAREST_HELL = 20, 6
BASE = Term("Artillery, direct", 7, "arty.onboard")
RADIUS = {"hafe-i": 1, "hell": 1, "glad": 1, "smoke": 1, "bay": 1}
# The chapter without which a round has nothing to do.
_NEEDS = {"adm": "mines", "ama": "mines", "smoke": "smoke"}


def in_play(table: Table, rounds: Iterable[Ordnance]) -> list[Ordnance]:
    return [each for each in dict.fromkeys(rounds) if each not in _NEEDS or _NEEDS[each] in table.world.chapters]


def name_of_round(payload: Payload) -> str:
    return f"the {LOAD_NAMES[payload]}" + " round" * (payload in ORDNANCE)


def mount_of(table: Table, unit: Unit) -> Mount | None:
    """Its artillery piece, if it can fire one now."""
    if "artillery" not in table.world.chapters or not unit.is_vehicle:
        return None
    if unit.submerged or unit.now.dropping or table.is_withdrawing(unit):
        return None
    working = criticals.working_mounts(*table.record(unit))
    return next((mount for mount in working if mount.weapon.kind == "artillery"), None)


def of_side(table: Table, side: Side) -> list[Unit]:
    return [unit for unit in table.on_map(side) if mount_of(table, unit)]


def has_far_hexes(table: Table, gun: Unit) -> bool:
    grid = table.field.grid
    corners = (column * COLUMN + row for column in (1, grid.columns) for row in (1, grid.rows))
    return any(distance(gun.hex, corner) > DIRECT_RANGE for corner in corners)


def aim_of(table: Table, gun: Unit, payload: Ordnance) -> Aiming:
    mount = mount_of(table, gun)
    assert mount is not None
    return Aiming(
        purpose="smoke" if payload == "smoke" else "mission",
        side=gun.side,
        title=name_of_round(payload),
        rule="arty.onboard-limits" if payload == "hell" else "arty.onboard",
        payload=payload,
        radius=RADIUS.get(payload, 0),
        number=total([BASE, *to_hit.crew_terms(table, gun)]),
        unit=gun,
        origin=gun.hex,
        nearest=NEAREST_HELL if payload == "hell" else 0,
        farthest=DIRECT_RANGE,
        needs_sight=True,
        is_forward=mount.place != "turret",
    )


def declare_one(table: Table) -> Steps[bool]:
    """A gun with a plotted round in the air is asked all the same, and can only decline. Smoke waits."""
    state = table.state
    ready = (gun for side in SIDES for gun in of_side(table, side) if not gun.now.has_fired)
    gun = next((gun for gun in ready if gun.id not in state.finished), None)
    if gun is None:
        return False
    state.finished.append(gun.id)
    is_taken = any(each.gun == gun.id and each.due == state.turn and each.payload for each in state.missions)
    rounds = [] if is_taken else [each for each in in_play(table, ORDNANCE) if each != "smoke"]
    aims = {f"plot {each}": aim for each in rounds if aiming.is_possible(table, aim := aim_of(table, gun, each))}
    choices = [picks.of_text("plot", str(aim.payload)) for aim in aims.values()]
    if chosen := aims.get((yield Decision(gun.side, "gun", [*choices, picks.DECLINE], gun)).key):
        hex = yield from aiming.ask(table, chosen)
        gun.now.shelled = gun.now.busy = True
        state.missions = [each for each in state.missions if each.gun != gun.id]
        mission = Mission(gun.side, "gun", state.turn, chosen.number, gun=gun.id, payload=chosen.payload, hex=hex)
        mission.is_plotted = mission.is_open = True
        state.missions.append(mission)
        text = f"aims {chosen.title} at {name_of(hex)}."
        table.tell_of(gun, "arty.onboard", text, "aim", origin=gun.hex, hex=hex, note="fire")
    return True
