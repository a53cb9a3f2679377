"""Weighing the places that a unit could go: its task, the shots it would have, and the fire it would draw."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from holotable.games.tomorrows_war import arrival, cover, measure, movement, sight
from holotable.games.tomorrows_war.state import Marks, Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import fallen, harm, rounds, stealth
from holotable.games.tomorrows_war.tactics.tasks import Progress, turns_left
from holotable.geometry.plane import INCH, distance

# For getting a seriously wounded figure home, which frees its unit.
EVACUATING = 0.25
# However many enemies see it, the harm to a unit levels off at about this many times its worth.
MOST_HARM = 2
FLANKING_RANGE = 22 * INCH
# Beside an enemy that can react to a run, one that must wait for its own activation is so likely to fire.
LATER_SHOT = 0.5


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
        self.fallen = fallen.unclaimed(table, unit)
        # For each enemy, the best shot that it has at another of this side's units.
        self._rivals: dict[str, float] = {}
        self._flankers = stealth.infantry_places(table, table.world.enemy[unit.side]) if table.weights.flanking else []
        self.here = self.weigh([None])[0]

    def weigh(self, moves: Sequence[Move | None]) -> list[Prospect]:
        table = self.table
        prospects = [Prospect(move, movement.posed(self.unit, move)) for move in moves]
        afoot = [each for each in prospects if each.pose.spots]
        for enemy in self.enemies:
            seen = {id(pose) for pose in sight.seen_among(table, enemy, [each.pose for each in afoot])}
            fresh = _fresh(table, enemy)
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
        gross = harm.best_fire(table, pose, seen) if seen else 0
        prospect.shot = rounds.net_fire(table, pose, seen, gross)
        if prospect.is_leaving:
            return
        is_unseen = pose.hidden and not pose.marks.rapid and not self.progress.at_stake_now()
        danger = table.weights.hidden_danger if is_unseen else table.weights.danger
        prospect.standing -= danger * self._capped(sum(prospect.threats.values()))
        if table.weights.first_choice and not is_unseen:
            beyond = sum(max(0, prospect.threats[enemy.id] - self._other_shot(enemy)) for enemy in seen)
            prospect.standing -= table.weights.first_choice * self._capped(beyond)
        prospect.standing += table.weights.next_shot * gross * (turns_left(table) > 1)
        prospect.standing += fallen.worth(table, pose, self.fallen)
        dice = cover.COVER_DICE[cover.standing(table, pose)] - cover.is_exposed(table, pose)
        prospect.standing += self.worth * table.weights.shelter * dice
        if pose.figures:
            prospect.standing += self.worth * table.weights.lurking * (dice * bool(self.lurkers) - self._rashness(pose))
            prospect.standing -= 0 if is_unseen else self._flanking(prospect, dice)
        if prospect.move and arrival.evacuees(pose, "serious") and arrival.is_home(table, pose):
            prospect.standing += EVACUATING

    def _flanking(self, prospect: Prospect, cover_dice: int) -> float:
        """The danger from infantry that does not see it yet, and is near enough to come round."""
        table, here, share = self.table, measure.handle(prospect.pose), 0.0
        for enemy, place in self._flankers:
            if enemy.id not in prospect.threats and (nearness := 1 - distance(here, place) / FLANKING_RANGE) > 0:
                share += nearness * harm.of_unseen(table, enemy, prospect.pose, cover_dice)
        return table.weights.flanking * self._capped(self.worth * share)

    def _other_shot(self, enemy: Unit) -> float:
        if enemy.id not in self._rivals:
            friends = [each for each in self.table.targets(enemy.side) if each.id != self.unit.id]
            self._rivals[enemy.id] = harm.best_fire(self.table, _fresh(self.table, enemy), friends)
        return self._rivals[enemy.id]

    def _rashness(self, pose: Unit) -> int:
        """Running is worse the more enemies are hidden, and for a unit that is hidden itself."""
        is_giving_up_hiding = pose.hidden and turns_left(self.table) > 2
        return pose.marks.rapid * (min(self.lurkers, 3) + 2 * is_giving_up_hiding)

    def _capped(self, harm_done: float) -> float:
        most = MOST_HARM * self.worth + self.progress.at_stake_now()
        return most * harm_done / (0.8 * most + harm_done)

    def risk(self, prospect: Prospect) -> float:
        """What reactions to an activation that ends there would add to the danger already counted."""
        table, unit, move = self.table, self.unit, prospect.move
        if unit.hidden and (move is None or move.pace == "tactical"):
            return 0
        ready = [enemy for enemy in self.enemies if rounds.may_react(table, enemy)]
        if move is None:
            share = (table.weights.reaction_danger - table.weights.danger) / 2
            shots = [(enemy, prospect.threats[enemy.id]) for enemy in ready if enemy.id in prospect.threats]
            return sum(rounds.reaction_cost(table, unit, enemy, shot, share * shot) for enemy, shot in shots)
        exposure, added = sight.exposure(table, unit, move, ready), 0.0
        for enemy in ready:
            if steps := exposure[enemy.id]:
                poses = [movement.posed(unit, move, step) for step in {steps[len(steps) // 2], steps[-1]}]
                worst = max(harm.best_fire(table, enemy, [pose]) for pose in poses)
                counted = 0 if prospect.is_leaving else table.weights.danger * prospect.threats.get(enemy.id, 0)
                usual = max(0, table.weights.reaction_danger * worst - counted)
                added += rounds.reaction_cost(table, poses[-1], enemy, worst, usual)
        return (self._capped(added) if added > 0 else added) + self._ground_lost(prospect, move, exposure)

    def _ground_lost(self, prospect: Prospect, move: Move, exposure: dict[str, list[int]]) -> float:
        """One casualty ends a run, and a wound every later one: infantry runs under fire only if it must."""
        table, progress = self.table, self.progress
        if move.pace != "rapid" or not progress.may_be_rash:
            return 0
        unscathed = 1.0
        for enemy in self.enemies:
            if steps := exposure.get(enemy.id):
                chance = harm.casualty_chance(table, enemy, movement.posed(self.unit, move, steps[len(steps) // 2]))
            elif enemy.id in prospect.threats:
                chance = LATER_SHOT * harm.casualty_chance(table, enemy, prospect.pose)
            else:
                continue
            unscathed *= 1 - table.weights.stopping * chance
        return max(0, progress.value(prospect.pose) - progress.value(self.unit)) * (1 - unscathed)


def _fresh(table: Table, enemy: Unit) -> Unit:
    """By the time that it shoots, it may have a fresh turn."""
    return replace(enemy, marks=Marks(), pinned=False) if turns_left(table) > 1 else enemy
