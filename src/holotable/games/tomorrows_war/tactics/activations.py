"""The acting side's decisions: whom to activate, the parts of the order, and what to do on arrival."""

from math import inf

from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.tomorrows_war import arrival, cover, deployment, movement, orders, shots, sight
from holotable.games.tomorrows_war.picks import Pick, Trip, path_key, to_move
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import harm, planning, rounds, stealth, tasks
from holotable.games.tomorrows_war.tactics.aims import aims_of
from holotable.geometry.plane import INCH, Point, between, distance

WORTHWHILE = 0.01


def whom_to_activate(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Overwatch is set first. Then the units go in order, leaving out those with nothing to gain."""
    for pick in decision.choices:
        unit = table.units.get(pick.unit)
        if pick.verb == "overwatch" and unit and (unit.figures or shots.mounted(table, unit)):
            plan = planning.plan_for(table, unit)
            if plan.gain < (WORTHWHILE if plan.move else table.weights.overwatch):
                return [
                    Candidate(pick.key, table.weights.overwatch, "It has nothing better to do than cover the others.")
                ]
    ready = [table.units[pick.unit] for pick in decision.choices if pick.verb == "activate"]
    for unit in sorted(ready, key=lambda unit: _precedence(table, unit), reverse=True):
        if (plan := planning.plan_for(table, unit)).gain > WORTHWHILE:
            return [Candidate(f"activate {unit.id}", plan.gain, plan.why)]
    return [Candidate("done", 0, "No unit would gain by acting.")]


def _precedence(table: Table, unit: Unit) -> float:
    """The best shots go first, to pin reactors before others move; and cheap units before dear, to drain them.

    Passengers get out before their carrier moves on, unless it could still bring them nearer.
    """
    if unit.carrier:
        return inf if tasks.Progress(table, unit).far <= planning.WALKING_RANGE else -inf
    return harm.best_fire(table, unit, table.targets(unit.side)) - harm.worth(table, unit) / 100


def next_part(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    action, unit = table.action, table.active
    offered = {pick.key for pick in decision.choices}
    wanted = []
    if not action.has_move:
        plan = planning.plan_for(table, unit)
        wanted += ["show"] * plan.shows_itself + ["fire"] * plan.fires_first
        if plan.quarry:
            wanted.append(f"assault {plan.quarry}")
        elif plan.move:
            is_flier = len(movement.altitudes(table, unit)) > 1
            wanted.append(to_move(plan.move.pace, plan.move.altitude, is_flier).key)
    if not action.order and not offered.intersection(wanted):
        wanted = _deeds(table, orders.actor(table, action))
    return [Candidate(next((key for key in wanted if key in offered), "go"), 1)]


def _deeds(table: Table, pose: Unit) -> list[str]:
    if pose.carrier:
        return []
    task, enemies = tasks.task_of(table, pose), table.targets(pose.side)
    shot = stealth.shot_value(table, pose, rounds.net_fire(table, pose, enemies, harm.best_fire(table, pose, enemies)))
    verb, quiet = stealth.quiet_order(table, pose, task.kind == "hold")
    if shot > quiet:
        return ["fire"]
    is_watched = any(rounds.may_react(table, enemy) for enemy in sight.seen_among(table, pose, enemies))
    return ["spot-and-fire"] if verb == "spot" and not is_watched else [verb]


def key_of(unit: Unit, move: Move) -> str:
    return path_key(move.path[1:], None if unit.figures else move.facing)


def which_path(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    trip: Trip = decision.about
    if trip.quarry:
        return [Candidate(decision.choices[0].key, 1, "It charges.")]
    plan = planning.plan_for(table, trip.unit)
    if plan.move and not plan.quarry and (plan.move.pace, plan.move.altitude) == (trip.pace, trip.altitude):
        others = planning.other_plans(table, trip, plan) if table.weights.breadth > 1 else []
        return [Candidate(key_of(trip.unit, each.move), each.gain, each.why) for each in (plan, *others) if each.move]
    return [Candidate("stay", 0, "Its plan has no such move.")]


def on_arrival(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    unit: Unit = decision.about
    aims = aims_of(table.world, unit.side)
    lightly = len(arrival.evacuees(unit, "wounded")) - len(arrival.evacuees(unit, "serious"))
    values = {
        "escort": aims.rescue or -1,
        "evacuate civilians": 1 + aims.rescue,
        "evacuate serious": 0.2,
        # It is no longer burdened, but has fewer figures to fight with.
        "evacuate wounded": 0.3 if lightly <= 1 else -1,
        "exit": aims.exits[unit.side][not unit.figures] or -1,
        "board": -1,
    }
    why = "That does most for the scenario's goals."
    return [Candidate(pick.key, values.get(pick.key, values.get(pick.verb, 0)), why) for pick in decision.choices]


def where_to_set_up(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """In cover, near what is at stake, apart from its friends, and with a view of the enemy's way in."""
    unit: Unit = decision.about
    world, enemy = table.world, table.world.enemy[unit.side]
    stakes = [*world.objectives.values(), *world.civilians.values()]
    centre = world.size[0] // 2, world.size[1] // 2
    sources = [each.spots[0] for each in table.targets(unit.side)] or [world.way_home(enemy, centre, INCH)]
    approach = [
        between(source, stake, share / 4) for source in sources for stake in stakes or [centre] for share in (2, 3, 4)
    ]
    eyes = table.ground.figure_eyes(approach)
    view = table.weights.set_up_view * (-1 if tasks.stays_back(table, unit) and table.weights.set_up_danger else 1)
    friends = [each.spots[0] for each in table.fighting(unit.side)]

    def value(point: Point) -> float:
        watched = sight.scene(table).sees(sight.eyes_at(table, unit, [point]), eyes).mean()
        to_stake = min(distance(point, stake) for stake in stakes or [centre]) / INCH
        crowded = sum(distance(point, friend) < 4 * INCH for friend in friends)
        shelter = cover.shelter(table.ground, point)[0]
        return view * float(watched) + shelter - to_stake / table.weights.set_up_range - crowded / 2 - danger(point)

    def danger(point: Point) -> float:
        if not table.weights.set_up_danger:
            return 0
        spots = deployment.check(table, unit, point)
        pose = replace(unit, status="on-table", spots=spots if isinstance(spots, tuple) else ())
        shots = (harm.best_fire(table, each, [pose]) for each in table.targets(unit.side) if pose.spots)
        return table.weights.set_up_danger * sum(shots) / (1 + deployment.may_hide(table, unit))

    why = "It has cover there, and a view of the enemy's way in."
    return [Candidate(pick.key, value(pick.point), why) for pick in decision.choices if pick.point]
