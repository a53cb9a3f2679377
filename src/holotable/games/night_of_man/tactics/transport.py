"""Riding against walking. Both are given as the worth of the mover's square, so that they compare with its routes."""

from holotable.games.night_of_man import movement
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.tactics import weights
from holotable.games.night_of_man.tactics.outlook import Outlook
from holotable.games.night_of_man.tactics.tasks import Journey


def unloaded(outlook: Outlook, carrier: Unit, square: int, facing: Facing | None) -> float:
    ground = outlook.ground(carrier)
    assert ground.rider is not None
    on_foot = outlook.ground(ground.rider).value(square, None)
    aboard = ground.pull(square, facing) - _risk(outlook, ground.rider, carrier, square, facing)
    return ground.value(square, facing) + on_foot - aboard - weights.LOADING


def loaded(outlook: Outlook, unit: Unit, partner: Unit, facing: Facing | None) -> float:
    """The mover is either the carrier or the passenger, and meets the other in that one's square."""
    square = partner.square
    if not movement.can_carry(outlook.table, unit, partner):
        return _aboard(outlook, unit, partner, square, partner.facing) - weights.LOADING
    lift = _aboard(outlook, partner, unit, square, facing) - outlook.ground(partner).here()
    return outlook.ground(unit).value(square, facing) + lift - weights.LOADING


def _aboard(outlook: Outlook, rider: Unit, carrier: Unit, square: int, facing: Facing | None) -> float:
    task, pull = outlook.ground(rider).task, 0.0
    if task:
        journey = Journey(outlook.table, task, carrier, is_riding=True)
        pull = journey.pull(journey.costs[square])
    return pull - _risk(outlook, rider, carrier, square, facing)


def _risk(outlook: Outlook, rider: Unit, carrier: Unit, square: int, facing: Facing | None) -> float:
    return outlook.ground(carrier).danger(square, facing) * outlook.cargo(rider)
