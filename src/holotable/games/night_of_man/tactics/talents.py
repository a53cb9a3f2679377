"""The worth of orders that neither move nor shoot: rallies, Second Wind and the Powers."""

from holotable.games.night_of_man import powers
from holotable.games.night_of_man.components import ENEMY, SIDES
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import manoeuvre, weights
from holotable.games.night_of_man.tactics.appraisal import Appraisal
from holotable.games.night_of_man.tactics.ground import Ground
from holotable.games.night_of_man.tactics.outlook import Outlook


def of_rally(outlook: Outlook, unit: Unit) -> float:
    """A Shaken unit is worth rallying all the more where it may be hit again."""
    if not unit.shaken:
        return weights.RESTORE * outlook.worth(unit) * bool(outlook.turns_left)
    danger = outlook.ground(unit).danger(unit.square, unit.facing) if unit.square != NOWHERE else 0.0
    return (outlook.table.weights.rally * weights.SHAKE + danger) * outlook.worth(unit)


def of_second_wind(outlook: Outlook, unit: Unit) -> float:
    """A share of the best thing that a unit could do with another action."""
    if unit.carrier or unit.handler or unit.square in outlook.table.assaults:
        return 0.0
    best = manoeuvre.gain(outlook, unit, Action(unit.side, "move"), False, False)[0]
    if unit.square != NOWHERE and not unit.shaken:
        best = max(best, outlook.ground(unit).firepower(unit.square, unit.facing))
    best *= weights.SECOND_WIND * (1 - outlook.chance_of_ending(weights.CARDS_PER_ROUND))
    return max(
        best,
        outlook.table.weights.reserve_move * manoeuvre.gain(outlook, unit, None, False, False)[0] * (not unit.shaken),
    )


def of_confusion(outlook: Outlook, target: Unit) -> float:
    return weights.SHAKE * outlook.worth(target)


def of_hands_of_time(outlook: Outlook, user: Unit, square: int) -> float:
    table, gain = outlook.table, 0.0
    for unit in [unit for side in SIDES for unit in table.units_in(square, side) if unit is not user]:
        relief = weights.SHAKE * outlook.worth(unit) * (square in table.state.fires)
        if unit.side == outlook.side:
            gain += relief + (of_rally(outlook, unit) if unit.shaken else 0.0)
            gain += of_second_wind(outlook, unit) if unit.marker else 0.0
        else:
            gain -= relief + weights.SHAKE * outlook.worth(unit) * (unit.shaken + bool(unit.marker))
    return gain


def of_warp(outlook: Outlook, target: Unit, gate: int | None = None) -> float:
    """A friend should gain by its new square and an enemy lose, as its own side would judge."""
    is_friend = target.side == outlook.side
    appraisal = outlook if is_friend else Appraisal(outlook.table, ENEMY[outlook.side])
    ground, gains = Ground(appraisal, target), []
    for square in powers.gates_for(outlook.table, target) if gate is None else [gate]:
        change = ground.value(square, target.facing) + appraisal.claims.get(square, 0.0) - ground.here()
        gains.append(change if is_friend else -change)
    return max(gains)
