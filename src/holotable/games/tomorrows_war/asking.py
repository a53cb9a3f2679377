"""The two questions that orders and reactions share: by what path, and at what target."""

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.games.tomorrows_war import destinations, reactions, shots, sight
from holotable.games.tomorrows_war.picks import HOLD, Aim, Pick, Trip, to_shoot
from holotable.games.tomorrows_war.state import Move
from holotable.games.tomorrows_war.table import Table


def path(table: Table, trip: Trip) -> Steps[Move | None]:
    """None if the unit stays put."""
    pick: Pick = yield Decision(trip.unit.side, "path", destinations.listed(table, trip), trip, open=True)
    return destinations.move_for(table, trip, pick)


def spread_refusal(aim: Aim, fire: shots.Fire) -> Refusal | None:
    if aim.kind in reactions.WATCHING and fire[0].target != fire[-1].target:
        return Refusal("ruling.two-weapons", "A reaction has one target.")
    return None


def fires(table: Table, aim: Aim) -> list[Pick]:
    if not aim.steps:
        return [to_shoot(fire) for fire in shots.options(table, aim.unit, aim.targets) if not spread_refusal(aim, fire)]
    poses = {step: reactions.mover_at(table, step) for step in reactions.points(table, aim.unit, aim.steps)}
    # One look at all of them is far quicker than a look at each.
    sight.seen_among(table, aim.unit, list(poses.values()))
    return [to_shoot(fire, step) for step, pose in poses.items() for fire in shots.options(table, aim.unit, [pose])]


def target(table: Table, aim: Aim) -> Steps[Pick]:
    """The pick has no shots if the unit holds its fire."""
    pick: Pick = yield Decision(aim.unit.side, "target", [*fires(table, aim), HOLD], aim, open=True)
    return pick
