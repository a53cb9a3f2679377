"""Missiles on the stand-in altitude track. Each turn one gains its thrust in speed, and closes that many rows."""

from itertools import accumulate, count
from typing import Literal

from holotable.engine.decisions import Steps, Term, total
from holotable.games.centurion import fire
from holotable.games.centurion.chapters import aircraft, strikes
from holotable.games.centurion.components import Side
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.offboard import Craft, Missile, Mission
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.support import SURFACE
from holotable.games.centurion.table import Table, passes
from holotable.games.centurion.vulcan import Salvo

Kind = Literal["cluster", "stand-off", "sss", "hell"]
# In the order in which they move.
NAMES: dict[Kind, str] = {"cluster": "Thor cluster", "stand-off": "SSS", "sss": "SSS", "hell": "HELL missile"}
HELL_DAMAGE = 100
# What climbing out of the gravity well takes off a missile's thrust.
GRAVITY = 1
SSS_TEMPLATE, SSS_CASUALTIES = "sss", "20"


def launch(table: Table, kind: Kind, side: Side, row: int, target: str = "") -> Missile:
    state = table.state
    state.launches += 1
    tag = f"MSL{state.launches}"
    state.missiles.append(missile := Missile(tag, f"{NAMES[kind]} {tag}", kind, side, row, target=target))
    return missile


def turns_to_fall(row: int) -> int:
    """For a cluster launched from that row."""
    return next(turn for turn, fallen in enumerate(accumulate(count(1))) if row + fallen >= SURFACE)


def flying(table: Table, name: str) -> Craft | Missile | None:
    craft = table.state.craft.get(name)
    if craft:
        return craft if craft.status == "aloft" else None
    return next((missile for missile in table.state.missiles if missile.id == name), None)


def fly_missiles(table: Table) -> None:
    state = table.state
    for kind in NAMES:
        for missile in [each for each in state.missiles if each.kind == kind]:
            if flying(table, missile.id):
                (_fall if kind in ("cluster", "stand-off") else _chase)(table, missile)


def stand_off_terms(table: Table, side: Side, target: str) -> list[Term]:
    base = Term("SSS intelligence", table.world.guided["sss"].intelligence, "house.altitude-track")
    return strikes.guided_terms(table, side, base, table.units[target])


def strike_one(table: Table) -> Steps[bool]:
    """A stand-off missile that has reached the battlefield."""
    missile = next((each for each in table.state.missiles if each.kind == "stand-off" and each.row >= SURFACE), None)
    if missile is None:
        return False
    side, target = missile.side, table.units[missile.target]
    if target.status != "on-map" or not strikes.is_painted_by(table, side, target.id):
        _lose(table, missile, "air.standoff", f"misses: {target.name} is no longer painted.")
        return True
    table.state.missiles.remove(missile)
    firer, number = strikes.stand_in(table, missile.name, side), total(stand_off_terms(table, side, target.id))
    if strikes.attempt(table, firer, f"{missile.name} dives", target.id, number, "air.standoff-hit", "sss"):
        hit = Round("SSS", "guided", table.world.shapes[SSS_TEMPLATE], SSS_CASUALTIES)
        yield from fire.strike(table, Salvo(firer, target.id, [hit]), strikes.from_above)
    return True


def _tell(table: Table, missile: Missile, rule: str, text: str) -> None:
    table.tell(missile.side, rule, f"{missile.name} {text}", Cue("craft", target=missile.id))


def _lose(table: Table, missile: Missile, rule: str, text: str) -> None:
    table.state.missiles.remove(missile)
    _tell(table, missile, rule, text)


def _fall(table: Table, missile: Missile) -> None:
    is_cluster, state = missile.kind == "cluster", table.state
    missile.speed += 1 if is_cluster else table.world.guided["sss"].thrust
    missile.row = min(SURFACE, missile.row + missile.speed)
    text = "reaches the battlefield." if missile.row == SURFACE else f"falls to row {missile.row}."
    _tell(table, missile, "satellite.timing" if is_cluster else "air.standoff", text)
    if is_cluster and missile.row == SURFACE:
        state.missiles.remove(missile)
        mission = Mission(missile.side, "thor", state.turn, missile.number, payload="thor")
        mission.is_plotted = mission.is_open = True
        state.missions.append(mission)


def _chase(table: Table, missile: Missile) -> None:
    """A HELL missile never bursts at the surface: it waits a row above for its target to climb."""
    target, kind = flying(table, missile.target), table.world.guided["hell" if missile.kind == "hell" else "sss"]
    if target is None:
        _lose(table, missile, "house.altitude-track", "has lost its target.")
        return
    goal = min(target.row, SURFACE - 1) if kind.id == "hell" else target.row
    missile.speed += kind.thrust - GRAVITY
    missile.row += max(-missile.speed, min(missile.speed, goal - missile.row))
    if missile.row != target.row:
        _tell(table, missile, "air.defence-missiles", f"is in row {missile.row}, after {target.name}.")
        return
    if kind.id == "hell":
        _lose(table, missile, "air.hell-missile", f"reaches {target.name}, and bursts.")
        _burst(table, missile.row)
        return
    assert isinstance(target, Craft)
    number, die = kind.intelligence - table.world.aircraft[target.type].ecm, table.roll()
    text = f"reaches {target.name}: needs {number}, rolls {die}, and {'hits' if passes(die, number) else 'misses'}."
    _lose(table, missile, "air.defence-missiles", text)
    if passes(die, number):
        aircraft.hurt(table, target, "stern", len(table.world.shapes[SSS_TEMPLATE]), "air.defence-missiles")


def _burst(table: Table, row: int) -> None:
    for craft in (craft for craft in aircraft.aloft(table) if craft.row == row):
        aircraft.engulf(table, craft, HELL_DAMAGE, "air.hell-missile")
    for missile in [each for each in table.state.missiles if each.row == row]:
        _lose(table, missile, "air.hell-missile", "is destroyed in the blast.")
