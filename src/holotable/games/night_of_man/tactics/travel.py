"""How far it is over the terrain, with nobody in the way."""

from functools import lru_cache
from heapq import heappop, heappush

from holotable.games.night_of_man.battlefield import Battlefield
from holotable.games.night_of_man.components import MoveClass

NO_WAY = 999
# No single move is planned beyond this many MP.
FARTHEST = 12


@lru_cache(maxsize=512)
def costs_to(field: Battlefield, move_class: MoveClass, goals: tuple[int, ...]) -> list[int]:
    """The MP from each square to the nearest goal. A goal that the class cannot enter is reached from beside it."""
    return _spread(_steps_into(field, move_class), _arrivals(field, move_class, goals))


@lru_cache(maxsize=256)
def tolls_to(field: Battlefield, move_class: MoveClass, goals: tuple[int, ...], tolls: bytes) -> list[int]:
    """How many MP dearer the best way from each square becomes when each square also takes its toll."""
    steps = [
        [(origin, cost + tolls[to]) for origin, cost in into] for to, into in enumerate(_steps_into(field, move_class))
    ]
    dearer, plain = _spread(steps, _arrivals(field, move_class, goals)), costs_to(field, move_class, goals)
    return [cost - least for cost, least in zip(dearer, plain, strict=True)]


def _arrivals(field: Battlefield, move_class: MoveClass, goals: tuple[int, ...]) -> list[tuple[int, int]]:
    starts = [(0, goal) for goal in goals]
    for goal in goals:
        if not field.admits(move_class, goal):
            starts += [(1, square) for square in field.grid.neighbours[goal]]
    return starts


@lru_cache(maxsize=512)
def reach(field: Battlefield, move_class: MoveClass, origins: tuple[int, ...], saves: bool) -> list[tuple[int, int]]:
    """The least MP to each square and that square, nearest first. `saves` is for Militia infantry in buildings."""
    costs = _spread(_steps_from(field, move_class, saves), [(0, origin) for origin in origins])
    return sorted((cost, square) for square, cost in enumerate(costs) if cost <= FARTHEST)


@lru_cache(maxsize=64)
def _steps_from(field: Battlefield, move_class: MoveClass, saves: bool) -> list[list[tuple[int, int]]]:
    return [
        [(link.to, link.cost - link.saving * saves) for link in links if link.cost is not None]
        for links in field.links(move_class)
    ]


@lru_cache(maxsize=64)
def _steps_into(field: Battlefield, move_class: MoveClass) -> list[list[tuple[int, int]]]:
    into: list[list[tuple[int, int]]] = [[] for _ in range(field.grid.size)]
    for square, steps in enumerate(_steps_from(field, move_class, False)):
        for to, cost in steps:
            into[to].append((square, cost))
    return into


def _spread(steps: list[list[tuple[int, int]]], starts: list[tuple[int, int]]) -> list[int]:
    costs, queue = [NO_WAY] * len(steps), sorted(starts, reverse=True)
    for cost, square in queue:
        costs[square] = cost
    queue.reverse()
    while queue:
        cost, square = heappop(queue)
        if cost == costs[square]:
            for to, step in steps[square]:
                if cost + step < costs[to]:
                    costs[to] = cost + step
                    heappush(queue, (cost + step, to))
    return costs
