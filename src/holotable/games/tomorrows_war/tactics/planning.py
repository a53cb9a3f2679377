"""Choosing a unit's whole order. A plan follows from what the side knows, so keeping it only saves time."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from holotable.games.tomorrows_war import assault, movement, odds, orders, routes, victory
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import fallen, harm, manoeuvres, stealth
from holotable.games.tomorrows_war.tactics.prospects import Prospect, Survey
from holotable.games.tomorrows_war.tactics.tasks import task_of, turns_left
from holotable.games.tomorrows_war.tactics.weights import Weights
from holotable.games.tomorrows_war.world import World
from holotable.geometry.plane import INCH

MOST_PLANS = 200
# So many of the best places have their paths traced for reactions; and the best walks, in case all those are runs.
TRACED = 6
WALKS_TRACED = 2
# A unit needs a reason to shift.
INERTIA = 0.02
# Passengers get out this near their task, or at twice the distance once it is scoring.
WALKING_RANGE = 7 * INCH
# Nearer than this to its task nothing runs. A carrier slows down sooner, so that it can unload this turn.
RUNNING_RANGE = 3 * INCH
UNLOADING_RANGE = 12 * INCH
PURPOSES = {
    "hold": "makes for an objective",
    "fetch": "goes to fetch a civilian",
    "bring": "brings its civilian home",
    "exit": "makes for its exit",
    "carry": "takes its passengers nearer to their task",
    "fight": "closes with the enemy",
}


class Plan(Struct, frozen=True):
    """`gain` is over leaving the unit alone."""

    gain: float
    move: Move | None = None
    fires_first: bool = False
    quarry: str | None = None
    shows_itself: bool = False
    why: str = ""


_plans: dict[tuple[World, Weights, bytes], Plan] = {}


def plan_for(table: Table, unit: Unit) -> Plan:
    key = table.world, table.weights, _knowledge(table, unit)
    plan = _plans.get(key)
    if plan is None:
        if len(_plans) >= MOST_PLANS:
            _plans.clear()
        survey = Survey(table, unit)
        plan = _plans[key] = _plan_for_passenger(survey) if unit.carrier else _plan(survey)
    return plan


def other_plans(table: Table, trip: Trip, best: Plan) -> list[Plan]:
    """The next best moves at the same pace."""
    plans = sorted(_moving_plans(Survey(table, trip.unit)), key=_gain, reverse=True)
    return [
        replace(each, gain=min(each.gain, best.gain - INERTIA))
        for each in plans
        if each.move and each.move != best.move and (each.move.pace, each.move.altitude) == (trip.pace, trip.altitude)
    ]


def _knowledge(table: Table, unit: Unit) -> bytes:
    """All that a plan rests on. Which of its friends have acted is no part of that."""
    state = table.state
    pieces = [table.piece(each, unit.side) for each in table.units.values()]
    for piece in pieces:
        if piece.side == unit.side:
            piece.marks = replace(piece.marks, activated=False, overwatch=False)
    moment = state.turn, state.phase, state.initiative
    return msgspec.json.encode([unit.id, moment, state.grids, state.civilians, pieces])


def _gain(plan: Plan) -> float:
    return plan.gain


def _plan(survey: Survey) -> Plan:
    best = max([_plan_to(survey, survey.here), *_moving_plans(survey), *_charges(survey)], key=_gain)
    if best.move and survey.unit.figures and not best.quarry:
        trip = Trip(survey.unit, best.move.pace, best.move.altitude)
        sneaking = routes.least_seen(survey.table, trip, best.move.path[-1])
        if sneaking and sneaking.path != best.move.path:
            return max(best, _plan_to(survey, survey.weigh([sneaking])[0]), key=_gain)
    return best


def _plan_for_passenger(survey: Survey) -> Plan:
    """Once it is time to get out it does so, however poor the best place."""
    table, unit, progress = survey.table, survey.unit, survey.progress
    assert unit.carrier is not None
    carrier = table.units[unit.carrier]
    is_there = progress.far <= WALKING_RANGE * (2 if progress.at_stake_now() else 1) or turns_left(table) == 1
    if carrier.immobilised or (is_there and task_of(table, carrier).kind != "exit"):
        best = max(_moving_plans(survey), key=_gain, default=Plan(0))
        return replace(best, gain=1) if best.move else best
    return Plan(0)


def _moving_plans(survey: Survey) -> list[Plan]:
    table, unit, progress = survey.table, survey.unit, survey.progress
    may_run = progress.far > (UNLOADING_RANGE if progress.task.kind == "carry" else RUNNING_RANGE)
    paces = orders.PACES if may_run else orders.PACES[:1]
    trips = [Trip(unit, pace, altitude) for pace in paces for altitude in movement.altitudes(table, unit)]
    moves = [
        move for trip in trips if not movement.pace_refusal(table, trip) for move in manoeuvres.moves(survey, trip)
    ]
    ranked = sorted(survey.weigh(moves), key=lambda each: each.standing + _shot(survey, each), reverse=True)
    walks = [place for place, each in enumerate(ranked) if each.move and each.move.pace == "tactical"]
    spare = walks[:WALKS_TRACED] if progress.may_be_rash else []
    return [_plan_to(survey, each) for place, each in enumerate(ranked) if place < TRACED or place in spare]


def _shot(survey: Survey, prospect: Prospect) -> float:
    """It may fire before or after its move."""
    return stealth.shot_value(survey.table, survey.unit, max(prospect.shot, survey.here.shot))


def _plan_to(survey: Survey, prospect: Prospect) -> Plan:
    table, here, progress, shot = survey.table, survey.here, survey.progress, _shot(survey, prospect)
    _, quiet = stealth.quiet_order(table, prospect.pose, progress.task.kind == "hold")
    risk = survey.risk(prospect) if prospect.move or shot > quiet else 0
    gain = prospect.standing - here.standing + max(shot, quiet) - risk - INERTIA * bool(prospect.move)
    # A hidden unit holds nothing.
    to_hold = progress.at_stake_now() if survey.unit.hidden else 0
    if to_hold and victory.is_at(table, prospect.pose, progress.task.objective):
        return Plan(gain + to_hold, shows_itself=True, why="It must show itself to hold the objective.")
    deeds = ["has a shot worth taking"] * (shot > quiet)
    if prospect.move and fallen.worth(table, prospect.pose, survey.fallen):
        deeds.append("goes to a unit that was wiped out, to take it in or capture it")
    elif prospect.move:
        is_nearer = progress.value(prospect.pose) > progress.value(here.pose)
        deeds.append(PURPOSES[progress.task.kind] if is_nearer else "finds a better place")
    why = f"It {' and '.join(deeds) or 'does best to search or to hide'}."
    return Plan(gain, prospect.move, fires_first=shot > quiet and here.shot > prospect.shot, why=why)


def _charges(survey: Survey) -> list[Plan]:
    table, unit, plans = survey.table, survey.unit, []
    for quarry in survey.enemies:
        prize = harm.of_assault(table, unit, quarry) if unit.figures and quarry.figures else 0
        if prize > 0 and not assault.refusal(table, unit, quarry):
            there = survey.weigh([routes.charge(table, assault.trip_for(unit, quarry))])[0]
            gain = there.standing - survey.here.standing + table.weights.arriving * prize - survey.risk(there)
            gain *= odds.of_check(table.profile(unit).quality)
            plans.append(Plan(gain, there.move, quarry=quarry.id, why="It is likely to win a melee."))
    return plans
