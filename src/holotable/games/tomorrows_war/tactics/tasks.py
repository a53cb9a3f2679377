"""Where each unit should be going, and what getting nearer is worth."""

from itertools import combinations, pairwise
from typing import Literal

from msgspec import Struct

from holotable.games.tomorrows_war import arrival, measure, movement, secrets, victory
from holotable.games.tomorrows_war.room import going_for
from holotable.games.tomorrows_war.state import Altitude, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics.aims import aims_of
from holotable.geometry.going import BLOCKED
from holotable.geometry.plane import INCH, Point, distance, middle, towards
from holotable.geometry.ways import cheapest_way

HOLDING_RANGE = victory.OBJECTIVE_REACH - INCH // 2
DROP_RANGE = 4 * INCH
# Infantry this near an objective could be there with one Tactical move.
GUARDING_RANGE = victory.OBJECTIVE_REACH + movement.INFANTRY_ALLOWANCE["tactical"]
MOST_STAKE = 8
# The share of a stake that is won by reaching a civilian.
FETCHED = 0.3


class Task(Struct, frozen=True):
    kind: Literal["hold", "fetch", "bring", "exit", "carry", "fight"]
    point: Point
    # The VP at stake, and how near counts as there.
    stake: float
    near: float
    objective: str = ""
    # The turns that it has to get there, if that is fewer than are left.
    turns: int = 0


def whereabouts(table: Table, unit: Unit) -> Point:
    return measure.handle(table.units[unit.carrier] if unit.carrier else unit)


def turns_left(table: Table) -> int:
    return table.world.scenario.turns - table.state.turn + 1


def task_of(table: Table, unit: Unit) -> Task:
    world, aims, here = table.world, aims_of(table.world, unit.side), whereabouts(table, unit)
    edge, prize = world.armies[unit.side].exit, aims.exits[unit.side][not unit.figures]
    if edge and prize:
        return Task("exit", world.by_table_edge(here, edge, table.profile(unit).length // 2 + INCH // 4), 2 * prize, 0)
    if aims.rescue and table.escorted(unit):
        return Task("bring", world.way_home(unit.side, here, INCH // 2), aims.rescue, 0)
    errands = _errands(table, unit.side)
    if unit.id in errands:
        return errands[unit.id]
    if riders := [errands[each.id] for each in table.passengers(unit) if each.id in errands]:
        first = min(riders, key=lambda task: distance(here, task.point))
        return Task("carry", first.point, sum(task.stake for task in riders), DROP_RANGE, turns=first.turns)
    return _fight(table, unit, here)


def _errands(table: Table, side: str) -> dict[str, Task]:
    """Infantry shares out the objectives and civilians."""
    aims, state = aims_of(table.world, side), table.state
    jobs = []
    for name, stake in aims.objectives.items():
        scoring = table.world.scenario.turns - max(state.turn, stake.first_turn) + 1
        total = min(MOST_STAKE, stake.each_turn * scoring + stake.at_the_end)
        turns = max(2, stake.first_turn - state.turn + 1) if stake.each_turn else 0
        jobs.append(Task("hold", table.world.objectives[name], total, HOLDING_RANGE, name, turns))
    for name, point in [(name, civilian.at) for name, civilian in state.civilians.items() if civilian.at]:
        if aims.rescue and name in table.world.willing[side]:
            jobs.append(Task("fetch", point, aims.rescue, 0))
        elif aims.guard:
            jobs.append(Task("fight", point, aims.guard / 2, DROP_RANGE))
    infantry = [
        unit
        for unit in table.forces[side]
        if unit.figures and unit.is_able and unit.status in ("on-table", "riding") and not stays_back(table, unit)
    ]
    return _uncrossed(table, _shared_out(table, side, infantry, jobs))


def _shared_out(table: Table, side: str, infantry: list[Unit], jobs: list[Task]) -> dict[str, Task]:
    """Nearest first. A job seems farther for each unit sent to it, and nearer if it is an objective free to take."""
    found, sent, crowding = {}, [0] * len(jobs), table.weights.crowding * INCH
    free = {unit.id: (whereabouts(table, unit), _reach(table, unit)) for unit in infantry}
    guards = [measure.handle(enemy) for enemy in table.targets(side) if enemy.figures]
    unguarded = [job.kind == "hold" and all(distance(job.point, at) > GUARDING_RANGE for at in guards) for job in jobs]

    def cost(here: Point, reach: float, number: int) -> float:
        far = distance(here, jobs[number].point)
        is_free_to_take = unguarded[number] and not sent[number] and far <= reach
        return far + crowding * (sent[number] * (1 + (jobs[number].kind != "hold")) - is_free_to_take)

    while free and jobs:
        _, name, job = min((cost(*free[name], number), name, number) for name in free for number in range(len(jobs)))
        found[name] = jobs[job]
        sent[job] += 1
        del free[name]
    return found


def _reach(table: Table, unit: Unit) -> float:
    """How far off an objective can be for infantry to hold it by the end."""
    allowances = movement.VEHICLE_ALLOWANCE if unit.carrier else movement.INFANTRY_ALLOWANCE
    return HOLDING_RANGE + allowances["tactical" if table.is_burdened(unit) else "rapid"] * turns_left(table)


def _uncrossed(table: Table, errands: dict[str, Task]) -> dict[str, Task]:
    """Two units swap objectives if both would be nearer than the farther was, and their ways shorter in all."""
    places = {name: whereabouts(table, table.units[name]) for name, task in errands.items() if task.kind == "hold"}
    for a, b in combinations(places, 2):
        kept = distance(places[a], errands[a].point), distance(places[b], errands[b].point)
        swapped = distance(places[a], errands[b].point), distance(places[b], errands[a].point)
        if max(swapped) < max(kept) and swapped[0] + swapped[1] < kept[0] + kept[1]:
            errands[a], errands[b] = errands[b], errands[a]
    return errands


def stays_back(table: Table, unit: Unit) -> bool:
    """A jammer is worth more alive than forward, and an escort has its own errand."""
    has_grid_to_jam = table.state.grids[table.world.enemy[unit.side]] != "none"
    is_jamming = "jammer" in table.profile(unit).attributes and has_grid_to_jam
    return is_jamming or bool(aims_of(table.world, unit.side).rescue and table.escorted(unit))


def _fight(table: Table, unit: Unit, here: Point) -> Task:
    enemy = table.world.enemy[unit.side]
    places = [measure.handle(each) for each in table.known_enemies(unit.side)]
    places = places or [middle(secrets.origins(table, each)) for each in table.hidden(enemy)]
    if not places or stays_back(table, unit):
        return Task("fight", here, 0, 0)
    # An enemy that has to cross the table will come by itself.
    is_waiting = any(aims_of(table.world, unit.side).exits[enemy])
    nearest = min(places, key=lambda place: distance(here, place))
    return Task("fight", nearest, 0.5 if is_waiting else 2, table.weights.fighting_range * INCH)


class Progress:
    """Values a unit's places by how far each leaves it from its task, round whatever lies between."""

    def __init__(self, table: Table, unit: Unit) -> None:
        self.table = table
        self.side = unit.side
        self.task = task = task_of(table, unit)
        # A flier that is not carrying anyone can always go over the top.
        altitude: Altitude = movement.altitudes(table, unit)[-1 if task.kind == "carry" else 0]
        self._going = going = going_for(table, unit, altitude)
        here, goal = whereabouts(table, unit), task.point
        while not going.admits(goal) and distance(goal, here) > INCH:
            goal = towards(goal, here, INCH // 2)
        self.way = cheapest_way(going, here, goal)
        self._marks = [(goal, 0.0)]
        for after, before in pairwise(self.way[::-1]):
            cost = going.leg(before, after)
            self._marks.append((before, self._marks[-1][1] + (distance(before, after) if cost == BLOCKED else cost)))
        self.far = self.left(here)
        pace = movement.allowance(table, movement.trip(table, unit, "tactical"))
        is_walk_too_late = not task.turns and self.far > pace * turns_left(table)
        # Infantry that its task hurries, and that has the choice of walking.
        self.may_be_rash = bool(unit.figures) and task.kind != "fight" and not is_walk_too_late
        haste = min(1.2, self.far / (task.turns or turns_left(table)) / pace) * (task.kind != "fight")
        # What scores every turn loses only a turn's worth by being late.
        hurry = table.weights.haste * haste + table.weights.urgency * haste**3 * (not task.turns)
        # What cannot be reached even at a run is hardly worth setting out for.
        is_hopeless = self.far > 2.2 * pace * turns_left(table)
        self.pull = table.weights.pull * task.stake * (0.3 if is_hopeless else 1 + hurry)

    def left(self, point: Point) -> float:
        best = BLOCKED
        for mark, rest in self._marks:
            if rest + distance(point, mark) * self._going.lowest_rate < best:
                best = min(best, rest + self._going.leg(point, mark))
        if best == BLOCKED:
            best = self._marks[-1][1] + distance(point, self.way[0])
        return max(0, best - self.task.near)

    def value(self, unit: Unit) -> float:
        """For the unit as it would stand."""
        table, task = self.table, self.task
        if task.kind == "hold" and not unit.carrier and victory.is_at(table, unit, task.objective):
            return task.stake * table.weights.in_place + self.at_stake_now() * table.weights.keeping
        edge = table.world.armies[unit.side].exit
        is_there = not unit.carrier and (
            (task.kind == "exit" and edge is not None and arrival.is_at_edge(table, unit, edge))
            or (task.kind == "bring" and arrival.is_home(table, unit))
            or (task.kind == "fetch" and measure.to_point(table, unit, task.point) <= arrival.ESCORT_REACH)
        )
        if is_there:
            return task.stake * (FETCHED if task.kind == "fetch" else 1)
        return -self.pull * self.left(whereabouts(table, unit)) / INCH

    def at_stake_now(self) -> float:
        """What its objective brings when this turn ends."""
        if not self.task.objective:
            return 0
        stake = aims_of(self.table.world, self.side).objectives[self.task.objective]
        is_scoring = self.table.state.turn >= stake.first_turn
        return stake.each_turn * is_scoring + stake.at_the_end * (turns_left(self.table) == 1)
