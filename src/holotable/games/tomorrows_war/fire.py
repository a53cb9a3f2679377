"""Resolving a Fire."""

from msgspec.structs import replace

from holotable.engine.words import counted
from holotable.games.tomorrows_war import casualties, damage, dice, hiding, measure, missiles, morale, pools, shots
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.pools import Attack
from holotable.games.tomorrows_war.shots import Fire
from holotable.games.tomorrows_war.state import SQUAD, Unit
from holotable.games.tomorrows_war.table import Table


def still_legal(table: Table, unit: Unit, parts: Fire) -> Fire:
    return tuple(shot for shot in parts if not shots.shot_refusal(table, unit, shot, table.units[shot.target]))


def is_suppressed(table: Table, unit: Unit, parts: Fire) -> bool:
    """For parts that are still legal."""
    return all(pools.attack(table, unit, shot, table.units[shot.target]).is_suppressed for shot in parts)


def fire(table: Table, unit: Unit, parts: Fire, is_declared: bool = False) -> bool:
    """Returns whether anything was fired. Against the activated unit's declared launch, point defence is a choice."""
    if unit.hidden and not is_suppressed(table, unit, still_legal(table, unit, parts)):
        hiding.break_cover(table, unit)
    has_fired, last_refusal = False, None
    for shot in parts:
        target = table.units[shot.target]
        if has_fired and shots.is_at_half_crew(table, unit):
            break
        if refusal := shots.shot_refusal(table, unit, shot, target):
            if refusal != last_refusal:
                table.tell_of(unit, "activation.declare", f"loses its shot: {refusal.reason}")
            last_refusal = refusal
            continue
        _resolve(table, unit, pools.attack(table, unit, shot, target), is_declared)
        has_fired = True
    unit.marks.fires += has_fired
    return has_fired


def _resolve(table: Table, unit: Unit, attack: Attack, is_declared: bool) -> None:
    target, action = attack.target, table.action
    if unit.id == action.unit:
        action.fired.append(target.id)
    _tell_aim(table, unit, attack)
    if attack.is_launch:
        unit.spent += () if attack.shot.weapon in unit.spent else (attack.shot.weapon,)
        ready = [each.unit for each in action.reactions if each.kind == "intercept"]
        vehicles = [each for each in missiles.interceptors(table, target) if not is_declared or each.id in ready]
        if missiles.is_shot_down(table, unit, vehicles):
            return
    thrown = dice.throw(table, unit.name, unit.side, attack.firepower)
    roll = dice.volley(thrown, dice.throw(table, target.name, target.side, attack.defence))
    if unit.is_secret:
        # The sums would tell the range and the angle.
        roll.throws = tuple(replace(each, terms=()) for each in roll.throws)
    text = f"{attack.firepower} against {attack.defence}: {counted(roll.successes, 'hit', zero='no')} on {target.name}."
    table.tell(unit.side, "defence.compare", text, roll)
    if attack.gun:
        if roll.successes:
            damage.roll_damage(table, target, attack, roll.successes)
    elif casualties.take_hits(table, target, roll.successes) or (
        attack.shot.is_suppressive and max(thrown.faces) >= dice.SUCCESS
    ):
        morale.after_attack(table, target, unit)


def _tell_aim(table: Table, unit: Unit, attack: Attack) -> None:
    if table.entry is None:
        return
    weapon, target = attack.shot.weapon, attack.target
    if attack.shot.is_suppressive:
        rule, text = "morale.suppression", f"lays suppressive fire on {target.name}"
    elif weapon == SQUAD:
        rule, text = "fire.pool" if target.figures else "small-arms.allowed", f"fires at {target.name}"
    else:
        rule = "atgm.declare" if attack.is_launch else "at.alone" if unit.figures else "vehicle.fire-weapons"
        text = f"{'launches' if attack.is_launch else 'fires'} its {table.world.weapons[weapon].name} at {target.name}"
    origin = None if unit.is_secret else measure.handle(unit)
    cue = Cue("aim", origin=origin, target=measure.handle(target), weapon=weapon)
    table.announce(
        unit, "hidden.suppressed" if unit.hidden else rule, text + " from hiding" * unit.hidden + ".", cue=cue
    )
