"""Choosing a unit's whole order. A plan follows from what the side knows, so keeping it only saves time."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from holotable.games.tomorrows_war import assault, hiding, measure, movement, odds, routes, secrets, shots
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import harm
from holotable.games.tomorrows_war.tactics.prospects import TRACED, Prospect, Survey
from holotable.games.tomorrows_war.tactics.tasks import task_of, turns_left
from holotable.games.tomorrows_war.world import World
from holotable.geometry.plane import INCH, distance

MOST_PLANS = 200
# A unit needs a reason to shift.
INERTIA = 0.02
# What it takes to make a hidden unit give itself away.
STEALTH = 0.25
SEARCHING = 0.2
HIDING = 0.08
# Passengers get out this near their task.
WALKING_RANGE = 7 * INCH


class Plan(Struct, frozen=True):
    """`gain` is over leaving the unit alone. It is `firing` if it fires before any move."""

    gain: float
    move: Move | None = None
    is_firing_first: bool = False
    quarry: str | None = None
    shows_itself: bool = False


_plans: dict[tuple[World, bytes], Plan] = {}


def plan_for(table: Table, unit: Unit) -> Plan:
    key = table.world, _knowledge(table, unit)
    plan = _plans.get(key)
    if plan is None:
        if len(_plans) >= MOST_PLANS:
            _plans.clear()
        plan = _plans[key] = _plan(Survey(table, unit))
    return plan


def _knowledge(table: Table, unit: Unit) -> bytes:
    """All that a plan rests on. Which of its friends have acted is no part of that."""
    state = table.state
    pieces = [table.piece(each, unit.side) for each in table.units.values()]
    for piece in pieces:
        if piece.side == unit.side:
            piece.marks = replace(piece.marks, activated=False, overwatch=False)
    return msgspec.json.encode(
        [unit.id, state.turn, state.phase, state.initiative, state.grids, state.civilians, pieces]
    )


def trips(table: Table, unit: Unit) -> list[Trip]:
    every = [
        Trip(unit, pace, altitude) for pace in ("tactical", "rapid") for altitude in movement.altitudes(table, unit)
    ]
    return [trip for trip in every if not movement.pace_refusal(table, trip)]


def _plan(survey: Survey) -> Plan:
    table, unit, here, progress = survey.table, survey.unit, survey.here, survey.progress
    if unit.carrier and not _should_get_out(survey):
        return Plan(0)
    if unit.hidden and progress.at_stake_now() and here.standing > 0 and not progress.far:
        return Plan(progress.at_stake_now(), shows_itself=True)
    moves = [
        move
        for trip in trips(table, unit)
        if trip.pace == "tactical" or _may_run(survey)
        for move in survey.moves(trip)
    ]
    ranked = sorted(survey.weigh(moves), key=lambda each: -_value(survey, each))[:TRACED]
    plans = [_plan_to(survey, each) for each in ranked]
    if unit.carrier:
        return max(
            (replace(plan, gain=1 + max(plan.gain, -0.9)) for plan in plans),
            key=lambda plan: plan.gain,
            default=Plan(0),
        )
    best = max([_plan_to(survey, here), *plans, *_charges(survey)], key=lambda plan: plan.gain)
    if best.move and not best.quarry and len(best.move.path) > 1 and survey.enemies:
        trip = Trip(unit, best.move.pace, best.move.altitude)
        quiet = routes.least_seen(table, trip, best.move.path[-1]) if unit.figures else None
        if quiet and quiet.path != best.move.path:
            best = max(best, _plan_to(survey, survey.weigh([quiet])[0]), key=lambda plan: plan.gain)
    return best


def _may_run(survey: Survey) -> bool:
    """A carrier that is nearly there slows down, so that its passengers can get out this turn."""
    task, far = survey.progress.task, survey.progress.far
    return far > (12 * INCH if task.kind == "carry" else 3 * INCH)


def _should_get_out(survey: Survey) -> bool:
    table, unit = survey.table, survey.unit
    assert unit.carrier is not None
    carrier = table.units[unit.carrier]
    if carrier.immobilised:
        return True
    if task_of(table, carrier).kind == "exit":
        return False
    return survey.progress.far <= WALKING_RANGE or turns_left(table) == 1


def quiet_value(table: Table, pose: Unit, is_holding: bool) -> tuple[str, float]:
    """What a unit with nothing to shoot at does instead, and what that is worth."""
    if pose.marks.rapid:
        return "", 0
    reach = hiding.spot_range(table, pose)
    for lurker in table.hidden(table.world.enemy[pose.side]):
        # It has most likely stayed near where it was last known to be.
        far = reach + min(secrets.roaming(table, lurker), 6 * INCH)
        if any(distance(measure.handle(pose), origin) <= far for origin in secrets.origins(table, lurker)):
            return "spot", SEARCHING
    if (
        not is_holding
        and pose.figures
        and not pose.hidden
        and turns_left(table) > 1
        and not hiding.hide_refusal(table, pose)
    ):
        return "hide", HIDING
    return "", 0


def shot_value(unit: Unit, shot: float, table: Table) -> float:
    """A hidden unit counts the cost of being seen, unless its weapons are suppressed."""
    is_loud = any(not table.world.weapons[figure.weapon].suppressed for figure in unit.figures)
    return max(0, shot - STEALTH * (unit.hidden and is_loud and turns_left(table) > 1))


def _value(survey: Survey, prospect: Prospect) -> float:
    shot = max(prospect.shot, survey.here.shot)
    return prospect.standing + shot_value(survey.unit, shot, survey.table)


def _plan_to(survey: Survey, prospect: Prospect) -> Plan:
    table, here = survey.table, survey.here
    shot = shot_value(survey.unit, max(prospect.shot, here.shot), table)
    _, quiet = quiet_value(table, prospect.pose, survey.progress.task.kind == "hold")
    is_acting = prospect.move is not None or shot > quiet
    gain = prospect.standing - here.standing + max(shot, quiet) - (survey.risk(prospect) if is_acting else 0)
    is_firing_first = shot > quiet and here.shot > prospect.shot
    return Plan(gain - INERTIA * (prospect.move is not None), prospect.move, is_firing_first)


def _charges(survey: Survey) -> list[Plan]:
    table, unit, plans = survey.table, survey.unit, []
    for quarry in survey.enemies if unit.figures else ():
        if (
            quarry.figures
            and (prize := harm.of_assault(table, unit, quarry)) > 0
            and not assault.refusal(table, unit, quarry)
        ):
            there = survey.weigh([routes.charge(table, assault.trip_for(unit, quarry))])[0]
            gain = there.standing - survey.here.standing + 0.7 * prize - survey.risk(there)
            plans.append(Plan(gain * odds.of_check(table.profile(unit).quality), there.move, quarry=quarry.id))
    return plans


def is_armed(table: Table, unit: Unit) -> bool:
    return bool(unit.figures or shots.mounted(table, unit))
