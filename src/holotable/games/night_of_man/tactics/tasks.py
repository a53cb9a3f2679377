"""Giving each unit somewhere to go, and the pull that this has on it."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import log1p
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.night_of_man import deployment
from holotable.games.night_of_man.components import ENEMY, Side
from holotable.games.night_of_man.movement import RESERVE_MP_LEG, RESERVE_MP_VEHICLE
from holotable.games.night_of_man.profiles import Profile
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics import goals, travel, weights
from holotable.games.night_of_man.targeting import is_character

IN_PLAY = ("unplaced", "waiting", "on-map", "riding")


class Task(Struct, frozen=True):
    kind: Literal["claim", "stand", "guard", "exit", "block", "hunt"]
    squares: tuple[int, ...]
    worth: float
    # The MP from its squares at which it is as good as there.
    standoff: int = 0
    types: tuple[str, ...] = ()


def turns_left(table: Table) -> int:
    """After this one."""
    return table.world.scenario.turns - table.state.turn


def starts(table: Table, unit: Unit) -> Sequence[int]:
    """Where a unit is, or else everywhere that it may come onto the map."""
    unit = table.state.units[unit.carrier] if unit.carrier else unit
    return [unit.square] if unit.square != NOWHERE else deployment.zone_of(table, unit)


def pace(table: Table, profile: Profile) -> float:
    """The MP that a unit makes good in a turn."""
    reserve = RESERVE_MP_VEHICLE if profile.is_vehicle else RESERVE_MP_LEG
    return table.weights.card_pace * profile.mf + weights.RESERVE_PACE * reserve


class Journey:
    """A unit's way to its task, on its own feet or in a carrier."""

    def __init__(self, table: Table, task: Task, mover: Unit, is_riding: bool) -> None:
        profile = table.profile(mover)
        self.task = task
        self.costs = travel.costs_to(table.field, profile.type.move_class, task.squares)
        self._pace, self._pull = pace(table, profile), table.weights.pull
        self._pull *= (weights.USUAL_TASK / max(task.worth, weights.LEAST_TASK)) ** table.weights.restraint
        self._extra = 1 / self._pace if task.kind == "exit" else weights.UNLOADING_TURNS * is_riding
        self._turns_left = turns_left(table)

    def turns(self, cost: int) -> float:
        return max(0, cost - self.task.standoff) / self._pace + self._extra

    def pull(self, cost: int) -> float:
        """The worth of being so many MP away. It grows steeper as the time to spare runs out."""
        if self.task.kind == "hunt":
            return -self.task.worth * self.turns(cost)
        spare = self._turns_left - self.turns(cost)
        return self._pull * self.task.worth * (log1p(spare) if spare > 0 else spare)


def assign(table: Table, side: Side, posts: Sequence[goals.Post]) -> dict[str, Task]:
    """The best pair of unit and task goes first, so a unit that nears its task keeps it. Followers count for less."""
    units = [unit for unit in table.forces[side] if unit.status in IN_PLAY and _is_free(table, unit)]
    shared = [*_nearest(table, units, posts), *_blocks(table, side)]
    bids = [(unit.id, *bid) for unit in units for bid in _bids(table, unit, shared)]
    followers = [1.0] * (len(shared) + 1)
    queue = sorted((-appeal, place) for place, (_, appeal, _, _) in enumerate(bids))
    tasks: dict[str, Task] = {}
    # With more squares than units they cannot all be manned, and a unit on its own is beaten in detail.
    is_stretched = table.world.objectives.bit_count() > sum(not unit.handler for unit in table.forces[side])
    follower = 1.0 if is_stretched and table.weights.concentrates else table.weights.follower
    while queue and -queue[0][0] >= weights.LEAST_TASK:
        offered, place = heappop(queue)
        bidder, appeal, number, task = bids[place]
        if bidder in tasks:
            continue
        if appeal * followers[number] < -offered:
            heappush(queue, (-appeal * followers[number], place))
        else:
            tasks[bidder] = replace(task, worth=task.worth * followers[number])
            followers[number] *= 1 if task.kind == "exit" else follower
    return tasks


def could_exit(table: Table, unit: Unit) -> bool:
    """Whether it would reach its exit in time with a card every turn."""
    if unit.status not in IN_PLAY:
        return False
    profile = table.profile(table.state.units[unit.carrier] if unit.carrier else unit)
    costs = travel.costs_to(
        table.field, profile.type.move_class, tuple(table.field.edges[table.state.exits[unit.side]])
    )
    return min(costs[square] for square in starts(table, unit)) < (profile.mf + 1) * (turns_left(table) + 1)


def is_hunted(table: Table, unit: Unit) -> bool:
    """Whether it is a Character whose loss would go far to lose the game."""
    return is_character(table, unit) and goals.fate(table, unit, "eliminated") <= -weights.WIN / 2


def _is_free(table: Table, unit: Unit) -> bool:
    """A loaded carrier goes where its passenger is wanted, and a Spiderbot keeps to its Handler."""
    return not (unit.passenger or unit.handler or is_hunted(table, unit))


def _nearest(table: Table, units: Sequence[Unit], posts: Sequence[goals.Post]) -> list[Task]:
    if len(posts) > weights.MOST_POSTS:
        squares = [starts(table, unit)[0] for unit in units] or [0]
        posts = sorted(posts, key=lambda post: min(table.distance[post.square][n] for n in squares) / post.worth)
    return [Task(post.kind, (post.square,), post.worth, 0, post.types) for post in posts[: weights.MOST_POSTS]]


def _blocks(table: Table, side: Side) -> Iterator[Task]:
    """In front of the exit that each runner is heading for, unless the side has its own race to run."""
    if side not in table.state.exits:
        for runner, prize in goals.runners(table, side):
            squares = starts(table, runner)
            x, y = table.field.grid.xy[squares[len(squares) // 2]]
            edge = table.state.exits[ENEMY[side]]
            square = table.field.edges[edge][y if edge in ("east", "west") else x]
            yield Task("block", (square,), prize * table.weights.block, weights.BLOCK_RANGE)


def _bids(table: Table, unit: Unit, shared: Sequence[Task]) -> Iterator[tuple[float, int, Task]]:
    """Each task that a unit could reach in time, with its appeal and its number."""
    mover = table.state.units[unit.carrier] if unit.carrier else unit
    profile, squares, tasks = table.profile(unit), starts(table, unit), [*shared]
    edge = table.state.exits.get(unit.side)
    if edge and (prize := goals.fate(table, unit, "exited")) > 0:
        prize += max(0.0, goals.fate(table, mover, "exited")) if unit.carrier else 0
        tasks.append(Task("exit", tuple(table.field.edges[edge]), prize))
    enemies = [enemy.square for enemy in table.on_map[ENEMY[unit.side]]]
    latest = turns_left(table) + weights.LATE
    for number, task in enumerate(tasks):
        if task.types and unit.type not in task.types:
            continue
        if task.kind not in ("exit", "block") and not table.field.admits(profile.type.move_class, task.squares[0]):
            continue
        journey = Journey(table, task, mover, mover is not unit)
        turns = journey.turns(min(journey.costs[square] for square in squares))
        # With nothing else to play for, a late runner still hopes for Fast Moves.
        if turns <= latest or (task.kind == "exit" and not shared):
            appeal = task.worth / (1 + table.weights.distant * turns)
            is_barred = task.kind != "exit" and task.squares[0] in enemies and (unit.shaken or not profile.can_assault)
            yield appeal * (weights.UNSUITED if is_barred else 1), number, task
