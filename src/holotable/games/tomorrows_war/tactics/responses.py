"""Targets, reactions and answers."""

from holotable.engine.decisions import Candidate, Decision
from holotable.games.tomorrows_war import asking, declarations, missiles, pools, reactions, routes, shots
from holotable.games.tomorrows_war.picks import Aim, Opening, Pick, Trip
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import harm, manoeuvres, rounds, stealth
from holotable.games.tomorrows_war.tactics.activations import key_of
from holotable.games.tomorrows_war.tactics.prospects import Survey
from holotable.games.tomorrows_war.tactics.tasks import Progress
from holotable.geometry.plane import INCH

# About how far infantry gets in an activation.
STRIDE = 8 * INCH


def shot_values(table: Table, aim: Aim, picks: list[Pick]) -> list[Candidate]:
    found = []
    for pick in picks:
        targets = aim.targets if pick.step is None else [reactions.mover_at(table, pick.step)]
        # Of equal shots the earliest is best, as it may stop the move.
        value = harm.of_fire(table, aim.unit, pick.shots, targets) * (1 - (pick.step or 0) / 1000)
        found.append(Candidate(pick.key, value, "It is likely to do the most harm."))
    return found


def what_target(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    aim: Aim = decision.about
    fires = {pick.key: pick for pick in decision.choices if pick.shots}
    found = shot_values(table, aim, list(fires.values()))
    if decision.kind != "answer":
        if aim.unit.id == table.action.unit and table.weights.return_fire:
            for each in found:
                targets = dict.fromkeys(shot.target for shot in fires[each.key].shots)
                each.score -= sum(rounds.provoked(table, aim.unit, table.units[name]) for name in targets)
        return [*found, Candidate("hold", 0, "No shot would do any harm.")]
    if any(pick.verb == "outrun" for pick in decision.choices):
        found.append(Candidate("outrun", _outrunning(table, aim), "It may be out of sight by the time of the shot."))
    spared = table.weights.wear * (1 + 2 * bool(table.action.shots))
    return [*found, Candidate("hold", spared, "Its fire is better kept.")]


def _outrunning(table: Table, aim: Aim) -> float:
    mover, later = table.active, reactions.mover_at(table, table.action.end)
    saved = sum(harm.best_fire(table, each, [mover]) - harm.best_fire(table, each, [later]) for each in aim.targets)
    return saved + 4 * table.weights.wear


def activation_at_stake(table: Table, unit: Unit, kind: str) -> float:
    """What a unit gives up by reacting: the move that its activation would have made."""
    if table.state.phase != "action" or unit.react_only or unit.marks.activated:
        return 0
    if kind != "opportunity" and unit.marks.reacted:
        return 0
    progress = Progress(table, unit)
    stride = min(progress.far, STRIDE * (1 if unit.figures else 2))
    is_within_a_move = 0 < progress.far == stride
    value = progress.pull * stride / INCH + table.weights.own_shot * harm.best_fire(
        table, unit, table.targets(unit.side)
    )
    # A hidden unit needs its activation to show itself at its objective.
    if is_within_a_move or (unit.hidden and not stride):
        value += progress.at_stake_now() / 2
    if is_within_a_move and progress.task.kind in ("exit", "bring"):
        value += progress.task.stake / 2
    return value


def how_to_react(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    openings: list[Opening] = decision.about
    found = [Candidate("done", 0, "No reaction is worth what it gives up.")]
    for opening in openings:
        for pick in declarations.picks_for(table, opening):
            found.append(Candidate(pick.key, _reacting(table, opening, pick), "It gains more than it gives up."))
    return found


def _reacting(table: Table, opening: Opening, pick: Pick) -> float:
    unit, kind = opening.unit, opening.kind
    if kind == "intercept":
        chance = missiles.intercept_chance(table, unit, table.active)
        # The harm is reckoned as if every point defence fired, so this vehicle's share is put back.
        return chance / (1 - chance + table.weights.wear) * _incoming(table, None, is_launch=True)
    if kind in reactions.MOVING:
        value = _best_move(table, reactions.trip_for(table, opening, pick.altitude))[0]
    else:
        value = _firing(table, opening)
    return value - table.weights.wear - (activation_at_stake(table, unit, kind) if value > table.weights.wear else 0)


def _firing(table: Table, opening: Opening) -> float:
    unit, mover = opening.unit, table.active
    aim = reactions.aim_for(table, opening)
    best = max((each.score for each in shot_values(table, aim, asking.fires(table, aim))), default=0)
    first = reactions.winning_chance(table, unit, mover, opening.kind)
    value = stealth.shot_value(table, unit, best * (first + table.weights.second * (1 - first)))
    if opening.kind == "fire" and not reactions.is_fired_on(table, unit):
        value -= (
            table.weights.answer
            * harm.best_fire(table, reactions.mover_at(table, opening.steps[-1]), [unit])
            * (1 - first / 2)
        )
    return value


def _incoming(table: Table, pose: Unit | None, is_launch: bool = False) -> float:
    """The harm that the declared shots would do: to a unit as it would stand, or else to whomever they name."""
    shooter, value = reactions.mover_at(table, table.action.firing_step), 0.0
    for shot in table.action.shots:
        target = pose or table.units[shot.target]
        if target.id == shot.target and not shots.shot_refusal(table, shooter, shot, target):
            attack = pools.attack(table, shooter, shot, target)
            value += harm.of_attack(table, shooter, attack) * (attack.is_launch or not is_launch)
    return value


def _best_move(table: Table, trip: Trip) -> tuple[float, Move | None]:
    """A unit under fire looks all round for somewhere safer. Any other only steals a march on its task."""
    unit = trip.unit
    incoming = _incoming(table, unit)
    if not incoming and not Progress(table, unit).far:
        return 0, None
    survey = Survey(table, unit)
    if incoming:
        moves = manoeuvres.moves(survey, trip)
    else:
        moves = list(filter(None, [routes.cheapest(table, trip, survey.progress.way[-1])]))
    first = reactions.winning_chance(table, unit, table.active, "move")
    best: tuple[float, Move | None] = (0, None)
    for each in survey.weigh(moves):
        dodged = (incoming - _incoming(table, each.pose)) * first if incoming else 0
        value = each.standing - survey.here.standing + dodged - 2 * table.weights.wear
        if value > best[0]:
            best = value, each.move
    return best


def where_to_move(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    trip: Trip = decision.about
    value, move = _best_move(table, trip)
    return [Candidate(key_of(trip.unit, move) if move else "stay", value, "That is its best place.")]


def whether_to_cover(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    found = [Candidate("done", 0, "No shot is worth what it gives up.")]
    aims: list[Aim] = decision.about
    for aim in aims:
        value = stealth.shot_value(table, aim.unit, harm.best_fire(table, aim.unit, aim.targets)) - table.weights.wear
        if aim.kind == "opportunity" and value > 0:
            value = 0.8 * value - activation_at_stake(table, aim.unit, aim.kind) - 2 * table.weights.wear
        found.append(Candidate(f"{aim.kind} {aim.unit.id}", value, "It has a shot worth taking."))
    return found
