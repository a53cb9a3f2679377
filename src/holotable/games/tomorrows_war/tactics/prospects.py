"""Weighing the places that a unit could go: its task, the shots it would have, and the fire it would draw."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from holotable.games.tomorrows_war import cover, destinations, measure, movement, reactions, routes, sight
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.state import Marks, Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import harm
from holotable.games.tomorrows_war.tactics.tasks import Progress, turns_left
from holotable.geometry.plane import INCH, Point, bearing, distance, towards

# An enemy that sees where a unit ends has other targets too; one that sees it move is surer to shoot.
DANGER = 0.35
REACTION_DANGER = 0.55
HIDDEN_DANGER = 0.15
# What a shot from there next turn is worth now.
NEXT_SHOT = 0.2
# For each die of cover, as a share of the unit's worth: against enemies not yet in sight, and hidden ones.
SHELTER = 0.025
LURKING = 0.04
# So many of the best places have their paths traced for reactions.
TRACED = 6


class Prospect(Struct):
    """`standing` is the worth of being there, and `shot` that of the best Fire from there this turn."""

    move: Move | None
    pose: Unit
    standing: float = 0
    shot: float = 0
    # The harm that each enemy could do to it there.
    threats: dict[str, float] = field(default_factory=dict)
    # Its task is done once it is there, and it leaves the table.
    is_leaving: bool = False


class Survey:
    """One unit's view of the table, as its side knows it."""

    def __init__(self, table: Table, unit: Unit) -> None:
        self.table = table
        self.unit = unit
        self.progress = Progress(table, unit)
        self.enemies = table.targets(unit.side)
        self.worth = harm.worth(table, unit)
        self.lurkers = len(table.hidden(table.world.enemy[unit.side]))
        self.here = self.weigh([None])[0]

    def moves(self, trip: Trip) -> list[Move]:
        """The listed destinations and the way to its task, each as far as this trip goes."""
        table, room = self.table, movement.room_for(self.table, trip)
        if trip.unit.carrier:
            return [pick.move for pick in destinations.listed(table, trip) if pick.move]
        start, far = measure.handle(trip.unit), movement.allowance(table, trip)
        goals = [self.progress.way[-1], *self._round_the_task(start, far), *destinations.places(table, trip)]
        if trip.pace == "rapid":
            # Running is for what a Tactical move does not reach.
            goals = [goal for number, goal in enumerate(goals) if not number or distance(start, goal) > far / 2.2]
        found: dict[Point, Move] = {}
        for goal in dict.fromkeys(goals):
            if move := routes.cheapest(table, trip, goal, room=room):
                found.setdefault(move.path[-1], move)
        moves = list(found.values())
        if not trip.unit.figures and trip.pace == "tactical" and not trip.away_from:
            moves.append(Move(trip.pace, trip.altitude, (start,), ((start,),), trip.unit.facing, 0, 1))
        return [faced for move in moves if (faced := self._faced(trip, move))]

    def _round_the_task(self, start: Point, far: int) -> list[Point]:
        task = self.progress.task
        if task.kind != "hold" or distance(start, task.point) > far + task.near + INCH:
            return []
        near = [
            point for each in self.table.ground.strongpoints_near(task.point, task.near) for point in each.positions
        ]
        near = sorted(
            (point for point in near if distance(point, task.point) <= task.near + INCH),
            key=lambda point: distance(start, point),
        )
        return [*near[:4], towards(task.point, start, task.near)]

    def _faced(self, trip: Trip, move: Move) -> Move | None:
        """A vehicle turns its front to the enemy that could hurt it most."""
        if trip.unit.figures:
            return move
        end, threats = move.path[-1], self.here.threats
        worst = max(
            self.enemies, key=lambda each: (threats.get(each.id, 0), -distance(end, each.spots[0])), default=None
        )
        facing = (
            move.facing
            if worst is None or (self.progress.task.kind == "exit" and not threats)
            else bearing(end, measure.handle(worst))
        )
        for each in dict.fromkeys((facing, move.facing)):
            checked = movement.check(self.table, trip, move.path[1:], each)
            if isinstance(checked, Move):
                return checked
        return None

    def weigh(self, moves: Sequence[Move | None]) -> list[Prospect]:
        table = self.table
        prospects = [Prospect(move, movement.posed(self.unit, move)) for move in moves]
        afoot = [each for each in prospects if each.pose.spots]
        for enemy in self.enemies:
            seen = {id(pose) for pose in sight.seen_among(table, enemy, [each.pose for each in afoot])}
            # By the time that it shoots, it may have a fresh turn.
            fresh = replace(enemy, marks=Marks(), pinned=False) if turns_left(table) > 1 else enemy
            for each in afoot:
                if id(each.pose) in seen:
                    each.threats[enemy.id] = harm.best_fire(table, fresh, [each.pose])
        for each in prospects:
            each.standing = self.progress.value(each.pose)
            each.is_leaving = self.progress.task.kind == "exit" and each.standing > 0
            if each.pose.spots:
                self._weigh_fire(each)
        return prospects

    def _weigh_fire(self, prospect: Prospect) -> None:
        table, pose = self.table, prospect.pose
        seen = [enemy for enemy in self.enemies if enemy.id in prospect.threats]
        prospect.shot = harm.best_fire(table, pose, seen) if seen else 0
        if prospect.is_leaving:
            return
        is_unseen = pose.hidden and not pose.marks.rapid and not self.progress.at_stake_now()
        prospect.standing -= (HIDDEN_DANGER if is_unseen else DANGER) * self._capped(sum(prospect.threats.values()))
        prospect.standing += NEXT_SHOT * prospect.shot * (turns_left(table) > 1)
        if pose.figures:
            dice = cover.COVER_DICE[cover.standing(table, pose)] - cover.is_exposed(table, pose)
            prospect.standing += self.worth * (SHELTER + LURKING * bool(self.lurkers)) * dice
            if pose.marks.rapid:
                is_giving_up_hiding = pose.hidden and turns_left(table) > 2
                prospect.standing -= self.worth * LURKING * (min(self.lurkers, 3) + 2 * is_giving_up_hiding)
        else:
            prospect.standing += self.worth * SHELTER * cover.COVER_DICE[cover.standing(table, pose)]

    def _capped(self, harm_done: float) -> float:
        """A unit can be lost only once."""
        most = 1.5 * self.worth + self.progress.at_stake_now()
        return most * harm_done / (most + harm_done) * 1.3

    def risk(self, prospect: Prospect) -> float:
        """What reactions to an activation that ends there would add to the danger already counted."""
        table, unit, move = self.table, self.unit, prospect.move
        if unit.hidden and (move is None or move.pace == "tactical"):
            return 0
        ready = [enemy for enemy in self.enemies if may_react(table, enemy)]
        if move is None:
            return (REACTION_DANGER - DANGER) * sum(prospect.threats.get(enemy.id, 0) for enemy in ready) / 2
        exposure, added = sight.exposure(table, unit, move, ready), 0.0
        for enemy in ready:
            if steps := exposure[enemy.id]:
                poses = [movement.posed(unit, move, step) for step in {steps[len(steps) // 2], steps[-1]}]
                worst = max(harm.best_fire(table, enemy, [pose]) for pose in poses)
                counted = 0 if prospect.is_leaving else DANGER * prospect.threats.get(enemy.id, 0)
                added += max(0, REACTION_DANGER * worst - counted)
        return self._capped(added)


def may_react(table: Table, enemy: Unit) -> bool:
    """For a unit in view, whose marks are public."""
    if enemy.marks.lost_test or (enemy.marks.reacted and table.profile(enemy).is_irregular):
        return False
    return enemy.side != table.state.initiative or reactions.watch_kind(table, enemy) is not None
