"""One side's view of the position, from public facts alone: what units are worth and where they should stand."""

from collections.abc import Hashable
from functools import cached_property, lru_cache

import msgspec
from msgspec.structs import replace

from holotable.games.night_of_man import damage, victory
from holotable.games.night_of_man.components import ENEMY, SIDES, Side
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics import goals, matchups, tasks, weights
from holotable.games.night_of_man.tactics.fields_of_fire import FieldsOfFire
from holotable.games.night_of_man.tactics.tasks import Task
from holotable.games.night_of_man.world import World


@lru_cache(maxsize=32)
def _notes(world: World, weighing: weights.Weights, position: bytes) -> dict[Hashable, tuple[float, str]]:
    return {}


class Appraisal:
    """Good for one decision. It works out only what is asked of it."""

    def __init__(self, table: Table, side: Side) -> None:
        self.table = table
        self.side = side
        self.turns_left = tasks.turns_left(table)
        self._worths: dict[str, float] = {}
        self._stakes: dict[Side, list[tuple[matchups.Kind, float]]] = {}
        self._exposed: dict[str, list[tuple[float, str]]] = {}

    @cached_property
    def notes(self) -> dict[Hashable, tuple[float, str]]:
        """Moves already weighed in this very position, which a draw, a card and its order all ask about."""
        state = self.table.state
        can_react = bool(state.hands[ENEMY[self.side]].cards)
        board = state.boards, state.units, state.wrecks, state.fires, state.stashes, state.exits
        score = state.turn, state.phase, state.entered, state.held, state.banked, state.unspent
        assaults = [each.entries for each in self.table.assaults.values()]
        position = msgspec.msgpack.encode((self.side, can_react, board, score, assaults))
        return _notes(self.table.world, self.table.weights, position)

    @cached_property
    def leader(self) -> str | None:
        return victory.verdict(self.table).winner

    @cached_property
    def is_winning(self) -> bool:
        return self.leader == self.side

    @cached_property
    def fields(self) -> FieldsOfFire:
        return FieldsOfFire(self.table)

    @cached_property
    def posts(self) -> dict[Side, list[goals.Post]]:
        return {side: goals.posts(self.table, side) for side in SIDES}

    @cached_property
    def claims(self) -> dict[int, float]:
        """What is gained by passing through each square."""
        share, found = self.table.weights.claim if self.turns_left else 1, dict[int, float]()
        for post in self.posts[self.side]:
            if post.kind == "claim":
                found[post.square] = found.get(post.square, 0) + post.worth * share
        return found

    @cached_property
    def foes(self) -> list[Unit]:
        """The enemies on the map, and those still to come, each in the middle of where it will."""
        table = self.table
        found = [*table.on_map[ENEMY[self.side]]]
        for unit in table.forces[ENEMY[self.side]]:
            if unit.status in ("unplaced", "waiting"):
                squares = tasks.starts(table, unit)
                found.append(replace(unit, square=squares[len(squares) // 2]))
        return found

    @cached_property
    def _tasks(self) -> dict[str, Task]:
        return tasks.assign(self.table, self.side, self.posts[self.side])

    def task(self, unit: Unit) -> Task | None:
        return self._tasks.get(unit.id) or self._hunt(unit)

    def worth(self, unit: Unit) -> float:
        """What losing a unit would cost its side, with its passenger."""
        if unit.id not in self._worths:
            self._worths[unit.id] = self.own_worth(unit)
            if unit.passenger:
                self._worths[unit.id] += weights.PASSENGER * self.worth(self.table.state.units[unit.passenger])
        return self._worths[unit.id]

    def caution(self, unit: Unit) -> float:
        """A side that is not winning takes more risks, but not with a unit whose loss is defeat."""
        is_vital = goals.fate(self.table, unit, "eliminated") <= -weights.WIN
        return 1.0 if self.is_winning or is_vital else self.table.weights.bold

    def cargo(self, rider: Unit) -> float:
        """What a friend puts at stake by riding. A runner has no better way to go."""
        task, worth = self.task(rider), weights.PASSENGER * self.worth(rider)
        if task and task.kind == "exit":
            return worth
        return self.table.weights.cargo * (worth + (self.table.weights.obstacle * task.worth if task else 0.0))

    def own_worth(self, unit: Unit) -> float:
        table = self.table
        price = table.state.units[unit.handler].price * weights.SPIDERBOT if unit.handler else unit.price
        to_come = min(1, self.turns_left / weights.MATERIAL_TURNS)
        worth = price * (table.weights.last_material + (1 - table.weights.last_material) * to_come)
        if table.weights.menace:
            worth += table.weights.menace * to_come * self._menace(unit)
        worth *= weights.REDUCED if unit.reduced else 1
        if unit.side in table.state.exits and tasks.could_exit(table, unit):
            worth += weights.RUNNER * max(0.0, goals.fate(table, unit, "exited"))
        if unit.side != self.side and unit.square != NOWHERE:
            worth += table.weights.obstacle * self._nuisance(unit)
        elif unit.side == self.side and (task := self._tasks.get(unit.id)) and task.kind in ("claim", "stand"):
            worth += table.weights.mission * task.worth
        return worth - goals.fate(table, unit, "eliminated")

    def stakes_on(self, side: Side) -> list[tuple[matchups.Kind, float]]:
        """A side's units in play, each with what a wound to it is worth by its price and the goals alone."""
        if side not in self._stakes:
            table, found = self.table, []
            for unit in table.forces[side]:
                if unit.status in tasks.IN_PLAY:
                    rungs = damage.lives(table, unit) + (not table.profile(unit).is_hard)
                    worth = unit.price - goals.fate(table, unit, "eliminated")
                    found.append(((unit.type, *(unit.build or ())), worth / rungs))
            self._stakes[side] = found
        return self._stakes[side]

    def _menace(self, unit: Unit) -> float:
        kind, world = (unit.type, *(unit.build or ())), self.table.world
        prey = self.stakes_on(ENEMY[unit.side])
        return max((worth * matchups.wounds(world, kind, target) for target, worth in prey), default=0.0)

    def diversion(self, foe: Unit, unit: Unit) -> float:
        """What an enemy could do to our other units, which it must forgo to fire at this one."""
        if not self.table.weights.decoy:
            return 0.0
        if foe.id not in self._exposed:
            losses = [
                (self.worth(each) * self.fields.incoming(foe, each, each.facing)[each.square], each.id)
                for each in self.table.on_map[self.side]
            ]
            self._exposed[foe.id] = sorted(losses, reverse=True)
        return self.table.weights.decoy * next((loss for loss, other in self._exposed[foe.id] if other != unit.id), 0.0)

    @cached_property
    def _best_prize(self) -> float:
        return max((task.worth for task in self._tasks.values() if task.kind == "exit"), default=0.0)

    def _nuisance(self, enemy: Unit) -> float:
        """The most that an enemy keeps from us, by its square or its fire on a runner, or is about to take."""
        distance, pace = self.table.distance[enemy.square], max(1, self.table.profile(enemy).mf)
        worths = [post.worth for post in self.posts[self.side] if post.square == enemy.square]
        if self.table.profile(enemy).weapons:
            worths.append(self._best_prize)
        for post in self.posts[enemy.side]:
            turns = distance[post.square] / pace
            if post.kind != "guard" and turns <= self.turns_left + 1 and enemy.type in (post.types or (enemy.type,)):
                worths.append(post.worth / (1 + turns))
        return max(worths, default=0.0)

    def _hunt(self, unit: Unit) -> Task | None:
        """Closing with the enemy that a unit could hurt most, for want of a better task."""
        table = self.table
        if unit.passenger or tasks.is_hunted(table, unit):
            return None
        squares = tasks.starts(table, unit) if unit.status != "stowed" else [0]
        distance, best, quarry = table.distance[squares[len(squares) // 2]], 0.0, None
        for foe in self.foes:
            appeal = self.worth(foe) * max(self.fields.outgoing(unit, foe))
            appeal /= 1 + table.weights.distant * distance[foe.square]
            if appeal > best:
                best, quarry = appeal, foe
        if quarry is None:
            return None
        worth = table.weights.hunt * self.worth(quarry) * (table.weights.content if self.is_winning else 1)
        # A unit with a price on its head lets the enemy come to it.
        worth /= 1 + max(0.0, -goals.fate(table, unit, "eliminated")) / weights.WIN
        closes = table.profile(unit).can_assault and not table.profile(unit).is_hard
        standoff = weights.ASSAULT_STANDOFF if closes else weights.FIRE_STANDOFF
        return Task("hunt", (quarry.square,), worth * bool(self.turns_left), standoff)
