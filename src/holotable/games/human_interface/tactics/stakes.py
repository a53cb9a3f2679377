"""Whom a side cannot do without."""

from holotable.games.human_interface import doors
from holotable.games.human_interface.effects import CONSCIOUS
from holotable.games.human_interface.loadout import Power
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import goals
from holotable.games.human_interface.tactics.ground import distances, opens_doors
from holotable.games.human_interface.tactics.weights import LOCKED_DOOR


def is_indispensable(table: Table, model: Model) -> bool:
    """A captive, or a Hacker whose terminal the win needs."""
    aims = goals.aims_of(table.world, model.team)
    return model.profile in aims.captives or ("hacker" in model.roles and bool(aims.manned or aims.vital))


def stake(table: Table, model: Model) -> float:
    """What a side loses if this Character falls."""
    weights = table.weights
    if not weights.downfall:
        return 0
    if is_indispensable(table, model):
        return weights.downfall * weights.indispensable
    able = sum(each.status in ("standing", "exited") for each in table.members(model.team))
    is_needed = able <= goals.aims_of(table.world, model.team).leavers or _is_last_opener(table, model)
    return weights.downfall * ((1 + weights.indispensable) / 2 if is_needed else 1)


def revives(power: Power) -> bool:
    return power.ability.effects[0].do == "heal" and power.ability.target == "ally" and not power.needs & CONSCIOUS


def revival(table: Table, friend: Model) -> float:
    """The worth of reviving a friend. The means are kept for one who is indispensable, if there is any."""
    weights = table.weights
    if weights.downfall and is_indispensable(table, friend):
        return weights.reviving * weights.indispensable
    is_kept = weights.downfall and any(is_indispensable(table, each) for each in table.members(friend.team))
    return 0 if is_kept else weights.reviving


def _is_last_opener(table: Table, model: Model) -> bool:
    """Of locked doors that are still in the way."""
    floor, side = table.floor, model.team
    if [each for each in table.standing[side] if opens_doors(table.loadouts[each.id])] != [model]:
        return False
    barred, here = doors.barred(table, side), model.square
    return any(
        distances(floor, goal, barred)[here] > distances(floor, goal)[here] + LOCKED_DOOR / 2
        for goal in goals.destinations(table, side)
    )
