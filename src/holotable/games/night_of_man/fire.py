"""A unit's ranged attack: choosing each weapon's target, then declaring who and what helps."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.night_of_man import deck, targeting
from holotable.games.night_of_man.gunnery import resolve
from holotable.games.night_of_man.picks import DONE, RESOLVE, Pick, of_unit
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.targeting import Aim, has_storm
from holotable.games.night_of_man.totals import Shot

POWER_MODES = ("explosive-rounds", "hot-shot", "telekinetic-blast")


def attack(table: Table, action: Action, unit: Unit, moving: bool = False) -> Steps[None]:
    """Offer a unit a shot that it may also hold."""
    yield from _fire_weapons(table, Aim(action, False, moving), unit, [])


def fire(table: Table, aim: Aim, pick: Pick) -> Steps[Shot]:
    """Carry out a chosen shot, and go on with a walker's other weapons."""
    shot = targeting.shot_of(table, aim, pick)
    if aim.action.block != "reload-and-fire":
        shot.firer.targets = {}
    yield from _declare(table, shot)
    # Massed fire and a Power use one weapon.
    if shot.weapon.id and not shot.joiners and shot.mode not in POWER_MODES:
        aim.action.may_mass = aim.action.powered = False
        yield from _fire_weapons(table, aim, shot.firer, [shot.weapon.id])
    return shot


def _fire_weapons(table: Table, aim: Aim, unit: Unit, used: list[str]) -> Steps[None]:
    while unit.status == "on-map" and all(mover.status == "on-map" for mover in aim.movers):
        # Asked whenever the best possible hand would have a shot, so the asking tells nothing.
        aim.storm = not aim.action.supported and deck.could_hold(table, unit.side, "bullet-storm")
        if all(shot.weapon.id in used for shot in targeting.shots(table, aim, unit)):
            return
        aim.storm = has_storm(table, aim.action)
        picks = [targeting.pick_of(s) for s in targeting.shots(table, aim, unit) if s.weapon.id not in used]
        pick: Pick = yield Decision(unit.side, "target", [*picks, DONE], aim)
        if pick.verb == "done":
            return
        shot = targeting.shot_of(table, aim, pick)
        yield from _declare(table, shot)
        used.append(shot.weapon.id)


def declarations(table: Table, shot: Shot) -> list[Pick] | None:
    """What the firer may still add to a shot; None if public facts leave nothing to ask."""
    picks = [of_unit("join", unit.id) for unit in targeting.recruits(table, shot)]
    support = targeting.support_for(table, shot)
    if support and deck.could_hold(table, shot.firer.side, support):
        picks += deck.plays_of(table, shot.firer.side, support)
    elif not picks:
        return None
    return [RESOLVE, *picks] if targeting.is_strong_enough(table, shot) else picks


def _declare(table: Table, shot: Shot) -> Steps[None]:
    side = shot.firer.side
    while picks := declarations(table, shot):
        pick: Pick = yield Decision(side, "declare", picks, shot)
        if pick.verb == "resolve":
            break
        if pick.verb == "join":
            shot.joiners += (table.state.units[pick.unit],)
        else:
            deck.play(table, side, pick)
            shot.cards += (pick.detail,)
            shot.action.supported = True
    is_spent = shot.mode in POWER_MODES or shot.action.block == "reload-and-fire"
    for unit in (shot.firer, *shot.joiners):
        unit.marker = "ops-complete" if is_spent or unit.handler else unit.marker or "fired"
    shot.firer.targets[shot.weapon.id] = shot.target.id
    for joiner in shot.joiners:
        best = max(table.profile(joiner).weapons, key=lambda weapon: weapon.hef or 0)
        joiner.targets = {best.id: shot.target.id}
    yield from resolve(table, shot)
