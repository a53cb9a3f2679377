"""What it is worth to one unit to stand in each square: its task, its targets, its danger and its company."""

from collections.abc import Sequence
from math import expm1

from holotable.games.night_of_man import totals
from holotable.games.night_of_man.facing import OUTWARD, facing_toward, is_in_front
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.spiderbots import LEASH, brood
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.tactics import goals, harm, splash, tasks, travel, weights
from holotable.games.night_of_man.tactics.appraisal import Appraisal
from holotable.games.night_of_man.tactics.tasks import Journey
from holotable.games.night_of_man.targeting import is_character


class Ground:
    def __init__(self, appraisal: Appraisal, unit: Unit, friends: Sequence[Unit] | None = None) -> None:
        """`friends` stands in for the rest of the side while it is being set up."""
        table = self.table = appraisal.table
        self.appraisal, self.unit, self.profile = appraisal, unit, table.profile(unit)
        self.rider = table.state.units[unit.passenger] if unit.passenger else None
        self.task = appraisal.task(self.rider or unit)
        self.journey = Journey(table, self.task, unit, self.rider is not None) if self.task else None
        self._caution = table.weights.danger * appraisal.caution(unit)
        if not appraisal.turns_left:
            self._caution *= weights.LAST_DANGER * (table.state.phase != "reserve")
        self._keenness = (
            table.weights.firepower * bool(appraisal.turns_left) * (weights.SHAKEN_ENEMY if unit.shaken else 1)
        )
        self._saturation = weights.SATURATION if self.profile.is_hard else weights.SOFT_SATURATION
        self._worth = appraisal.own_worth(unit) + (appraisal.cargo(self.rider) if self.rider else 0.0)
        self._friends = [each for each in friends or table.on_map[unit.side] if each.id != unit.id]
        self._shared = {friend.square: friend for friend in self._friends}
        self._is_character = is_character(table, unit)
        self._is_fixed = "fixed-weapon" in self.profile.abilities
        # Filling the square that a friend is assaulting from would leave it no retreat.
        self._ways_back = {
            entry: appraisal.worth(table.state.units[attacker])
            for assault in table.assaults.values()
            for attacker, entry in assault.entries.items()
        }
        self._stowed = [bot for bot in brood(table, unit) if bot.status == "stowed"]
        self._tethers = self._find_tethers()
        self._cover = appraisal.fields.cover()
        self._gauntlet = self._find_gauntlet()
        self._threats: dict[Facing | None, list[tuple[float, list[float], float]]] = {}
        self._targets: dict[bool, list[tuple[float, list[float], int]]] = {}
        self._values: dict[tuple[int, Facing | None], float] = {}

    def here(self) -> float:
        unit = self.unit
        if unit.square != NOWHERE:
            return self.value(unit.square, unit.facing)
        if self.journey is None:
            return -weights.WAITING
        square = min(tasks.starts(self.table, unit), key=self.journey.costs.__getitem__)
        return self.journey.pull(self.journey.costs[square] + 1) - self._ahead(square) - weights.WAITING

    def value(self, square: int, facing: Facing | None) -> float:
        value = self._values.get((square, facing))
        if value is None:
            value = self.pull(square, facing) + self.table.weights.cover * self._cover[square]
            if self._keenness:
                value += self._keenness * self.firepower(square, facing)
            danger = self.danger(square, facing) * self._worth
            if friend := self._shared.get(square):
                if self._is_character == is_character(self.table, friend):
                    value -= self.table.weights.crowding
                elif self._is_character:
                    danger *= weights.SCREENED
                else:
                    value += self.table.weights.crowding
            for distance, reach, worth in self._tethers:
                value += worth * (distance[square] <= reach)
            if friend and square in self._ways_back:
                value -= self._ways_back[square]
            if self._stowed:
                around = self.table.field.grid.neighbours[square]
                move_class = self.table.profile(self._stowed[0]).type.move_class
                value += weights.ROOM_TO_DEPLOY * any(self.table.field.admits(move_class, n) for n in around)
            if square in self.table.state.fires:
                danger += self._worth * harm.ladder(self.table, self.unit)[1]
            value = self._values[square, facing] = value - danger - self._ahead(square)
        return value

    def pull(self, square: int, facing: Facing | None) -> float:
        journey = self.journey
        if journey is None:
            return 0.0
        task, cost = journey.task, journey.costs[square]
        if facing and cost > task.standoff:
            edge = self.table.state.exits[self.unit.side] if task.kind == "exit" else None
            way = OUTWARD[edge] if edge else self.table.field.grid.offset(square, task.squares[0])
            cost += not is_in_front(facing, *way)
        if cost or self.rider or task.kind not in ("stand", "guard"):
            return journey.pull(cost)
        return journey.pull(0) + task.worth * (self.table.weights.stand if self.appraisal.turns_left else 1)

    def danger(self, square: int, facing: Facing | None) -> float:
        """The share of the unit that it should expect to lose there."""
        threats = self._threats.get(facing)
        if threats is None:
            appraisal, unit, worth = self.appraisal, self.unit, max(1.0, self._worth)
            threats = self._threats[facing] = [
                (_readiness(foe), appraisal.fields.threat(foe, unit, facing), appraisal.diversion(foe, unit) / worth)
                for foe in appraisal.foes
            ]
            threats += [(chance, shares, 0.0) for chance, shares in splash.threats(appraisal, unit, facing)]
        share = 0.0
        for readiness, shares, diverted in threats:
            fire = shares[square]
            share += readiness * (max(weights.UNDIVERTED * fire, fire - diverted) if diverted else fire)
        return self._caution * share / (1 + self._saturation * share)

    def firepower(self, square: int, facing: Facing | None, moving: bool = False) -> float:
        """The worth of the best attack from there."""
        targets = self._targets.get(moving)
        if targets is None:
            appraisal = self.appraisal
            targets = self._targets[moving] = [
                (appraisal.worth(foe), appraisal.fields.outgoing(self.unit, foe, moving), foe.square)
                for foe in appraisal.foes
                if foe.status == "on-map" or not moving
            ]
        best = 0.0
        for worth, shares, there in targets:
            if worth * shares[square] > best:
                is_blind = self._is_fixed and facing and not is_in_front(facing, *self._offset(square, there))
                best = max(best, worth * shares[square] * (weights.UNSEEN * (not moving) if is_blind else 1))
        return best

    def leaving(self, square: int) -> float:
        """The worth of going over the edge. Early on, a unit may have better things to do first."""
        prize = sum(goals.fate(self.table, each, "exited") for each in (self.unit, self.rider) if each)
        if prize <= 0:
            return self.here() - self._worth - weights.WAITING
        return self.pull(square, None) + prize / (1 + self.appraisal.turns_left)

    def _offset(self, square: int, there: int) -> tuple[int, int]:
        return self.table.field.grid.offset(square, there)

    def _ahead(self, square: int) -> float:
        if not (self.task and self._gauntlet):
            return 0.0
        most = weights.WORST_GAUNTLET
        return self.task.worth * most * -expm1(-weights.GAUNTLET * self._gauntlet[square] / most)

    def _find_gauntlet(self) -> list[int]:
        """For a runner, the fire still to be passed from each square: hanging back escapes none of it."""
        appraisal, unit = self.appraisal, self.unit
        if not (self.task and self.task.kind == "exit" and appraisal.turns_left and appraisal.foes):
            return []
        facing = facing_toward(*OUTWARD[self.table.state.exits[unit.side]]) if self.profile.is_hard else None
        maps = [appraisal.fields.incoming(foe, unit, facing) for foe in appraisal.foes]
        tolls = bytes(int(weights.TOLL * min(1.0, share)) for share in map(sum, zip(*maps, strict=True)))
        return travel.tolls_to(self.table.field, self.profile.type.move_class, self.task.squares, tolls)

    def _find_tethers(self) -> list[tuple[bytes, int, float]]:
        """Friends that it pays to keep within reach of: their distances, the reach and the worth."""
        table, unit = self.table, self.unit
        tied = [table.state.units[unit.handler]] if unit.handler else brood(table, unit)
        found = [(table.distance[each.square], LEASH, weights.OFF_LEASH) for each in tied if each.square != NOWHERE]
        if "inspirational" in self.profile.abilities:
            found += [(table.distance[f.square], totals.INSPIRATION_REACH, weights.INSPIRING) for f in self._friends]
        return found


def _readiness(foe: Unit) -> float:
    return weights.SHAKEN_ENEMY if foe.shaken else weights.MARKED_ENEMY if foe.marker else 1.0
