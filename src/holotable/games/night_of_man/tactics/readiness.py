"""What a unit gives up by acting now: its reserve move, a later move, and its chance of opportunity fire."""

from holotable.games.night_of_man import reserve
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import manoeuvre, weights
from holotable.games.night_of_man.tactics.outlook import Outlook
from holotable.geometry.squares import squares_in


def cost_of_marking(outlook: Outlook, unit: Unit, moves: bool = False) -> float:
    if unit.marker or unit.handler or unit.carrier:
        return 0.0
    if (unit.id, moves) not in outlook.idle:
        cost = 0.0
        if not reserve.why_no_reserve_move(outlook.table, unit):
            cost = outlook.table.weights.reserve_move * max(0.0, manoeuvre.gain(outlook, unit, None, False, False)[0])
        if unit.shaken and moves and outlook.turns_left:
            later = outlook.table.weights.later_rally * weights.SHAKE * outlook.worth(unit)
            cost += later * (1 - outlook.chance_of_ending(weights.CARDS_PER_ROUND))
        if moves and unit.square != NOWHERE:
            # Waiting for the Reserve Phase means standing in this danger until then.
            danger = outlook.ground(unit).danger(unit.square, unit.facing) * outlook.worth(unit)
            cost = max(0.0, cost - danger * (1 - outlook.chance_of_ending(weights.CARDS_PER_ROUND // 2)))
        elif not moves:
            later = manoeuvre.gain(outlook, unit, Action(unit.side, "move"), False, False)[0]
            cost = max(
                cost, outlook.table.weights.later_move * later * (1 - outlook.chance_of_ending(weights.CARDS_PER_ROUND))
            )
        outlook.idle[unit.id, moves] = cost + _watch(outlook, unit) + _overwatch(outlook, unit)
    return outlook.idle[unit.id, moves]


def can_watch(outlook: Outlook, unit: Unit) -> bool:
    is_armed = bool(outlook.table.profile(unit).weapons)
    return is_armed and unit.square != NOWHERE and not (unit.marker or unit.shaken or unit.handler)


def expects_movers(outlook: Outlook) -> bool:
    """Whether it is our impulse, and the enemy has units left to move in its own."""
    table = outlook.table
    return table.state.active == outlook.side and any(
        not (unit.marker or unit.handler) and unit.status in ("on-map", "waiting")
        for unit in table.forces[ENEMY[outlook.side]]
    )


def _overwatch(outlook: Outlook, unit: Unit) -> float:
    """The shot that a unit could have at an enemy yet to move. An enemy that is winning need not come on."""
    table = outlook.table
    if not (table.weights.overwatch and can_watch(outlook, unit)) or outlook.leader == ENEMY[unit.side]:
        return 0.0
    seen, prospects = table.sight.seen_from(unit.square), [0.0]
    for foe in outlook.foes:
        if not (foe.marker or foe.handler):
            shares, pace = outlook.fields.incoming(unit, foe, foe.facing), table.profile(foe).mf // (1 + foe.shaken)
            near = squares_in(table.field.grid.within(foe.square, pace) & seen)
            prospects.append(outlook.worth(foe) * max((shares[square] for square in near), default=0.0))
    # The best target is one watcher's; each of the others can hope for less.
    watchers = sum(can_watch(outlook, each) for each in table.on_map[unit.side])
    shot = table.weights.overwatch * sum(sorted(prospects)[-watchers:]) / watchers
    return shot * (1 - outlook.chance_of_ending(weights.CARDS_PER_ROUND))


def _watch(outlook: Outlook, unit: Unit) -> float:
    if not (can_watch(outlook, unit) and expects_movers(outlook)):
        return 0.0
    worth = outlook.ground(unit).firepower(unit.square, unit.facing)
    is_last = sum(can_watch(outlook, each) for each in outlook.table.on_map[unit.side]) == 1
    last = min(weights.LAST_WATCHER, worth) if is_last and outlook.cards_with("fire") else 0.0
    return (outlook.table.weights.watch * worth + last) * (1 - outlook.chance_of_ending(weights.CARDS_PER_ROUND // 2))
