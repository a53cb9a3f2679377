"""Where an OPFOR model wants to go, and why. The procedure and the alarm preview both ask here."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from holotable.games.human_interface import doors, movement
from holotable.games.human_interface.state import NOWHERE, OPFOR, Model
from holotable.games.human_interface.table import Table
from holotable.geometry.walls import Router


class Intent(Struct):
    kind: Literal["attack", "advance", "hunt", "stay"]
    target: Model | None = None
    # For a hunt: the area, and its alarms.
    area: int = NOWHERE
    alarms: int = 0
    # The squares at 0, 1, 2... steps from the goal, out to the model's own.
    rings: Sequence[int] = ()
    # The squares of the enemies whom that route goes round.
    scene: int = 0


class Forecast(Struct):
    """What a model would do as things stand: its first Move, unless it sights someone on the way."""

    intent: Intent
    squares: list[int]
    reason: str
    rule: str


def nearest_seen(table: Table, model: Model) -> list[Model]:
    """The Characters in sight at the least distance, in seat and roster order."""
    if not table.may_see_strangers(model):
        return []
    distance, least = table.distance[model.square], 0
    found: list[Model] = []
    for character in table.characters:
        far = distance[character.square]
        if (not found or far <= least) and table.sees(OPFOR, model.square, character.square):
            if far != least:
                least, found = far, []
            found.append(character)
    return found


def intend(table: Table, model: Model, target: Model | None, alarms: Sequence[int]) -> Intent:
    if target is None:
        return _hunt(table, model, alarms)
    if table.distance[model.square][target.square] <= table.loadouts[model.id].effective_range:
        return Intent("attack", target)
    return advance(table, model, target)


def advance(table: Table, model: Model, target: Model) -> Intent:
    rings = _rings_to(table, model, _beside(table, model, target), 1 << target.square)
    return Intent("advance", target, NOWHERE, 0, rings, table.strangers(OPFOR))


def next_steps(table: Table, intent: Intent, square: int) -> list[int]:
    """The equally short steps from a square, in the order N, E, S, W, NE, SE, SW, NW."""
    for number, ring in enumerate(intent.rings):
        if ring >> square & 1:
            near = _router(table).neighbours[square]
            return [to for to in near if intent.rings[number - 1] >> to & 1] if number else []
    return []


def course(table: Table, model: Model, intent: Intent, first: int, squares: int) -> list[int]:
    """The route that begins with the step `first`."""
    return [] if table.strangers(OPFOR) >> first & 1 else _follow(table, model, intent, first, [first], squares)


def route(table: Table, model: Model, intent: Intent, squares: int) -> list[int]:
    """By the first of the equally short steps at each square."""
    return _follow(table, model, intent, model.square, [], squares)


def explain(table: Table, model: Model, intent: Intent, is_moving: bool) -> tuple[str, str]:
    """The one-line reason, to follow the model's name, and its rule."""
    target, room = intent.target, table.floor.rooms[intent.area].name
    if intent.kind == "attack" and target:
        return f"sees {target.name}, the nearest Character, in effective range.", "opfor.in-range"
    if intent.kind == "advance" and target:
        if is_moving:
            return f"sees {target.name} out of effective range, and closes in.", "opfor.advance"
        return f"sees {target.name}, but can get no closer.", "ruling.opfor-stop"
    if intent.kind == "stay":
        return "sees nobody and has no alarm that it can reach, so it stays.", "ruling.opfor-alarm"
    if is_moving:
        return f"sees nobody, and heads for {room}, which has most alarms ({intent.alarms}).", "opfor.hunt"
    if table.floor.area_of[model.square] == intent.area:
        return f"sees nobody, and waits in {room}, which has most alarms ({intent.alarms}).", "ruling.opfor-alarm"
    return f"sees nobody, and its way to {room} is blocked.", "ruling.opfor-stop"


def forecast(table: Table, model: Model, alarms: Sequence[int]) -> Forecast:
    """Of Characters equally near, this takes the first; in play a card decides."""
    if model.stunned:
        return Forecast(Intent("stay"), [], f"{model.name} is stunned, and does nothing.", "state.stunned")
    intent = intend(table, model, next(iter(nearest_seen(table, model)), None), alarms)
    squares = route(table, model, intent, movement.allowance(table, model, 0))
    reason, rule = explain(table, model, intent, bool(squares))
    return Forecast(intent, squares, f"{model.name} {reason}", rule)


def _follow(table: Table, model: Model, intent: Intent, square: int, route: list[int], squares: int) -> list[int]:
    """On from a square: up to the first enemy, and back to the last free square within the allowance."""
    neighbours, strangers, is_past = _router(table).neighbours, table.strangers(OPFOR), False
    for ring in reversed(intent.rings):
        if not is_past:
            is_past = bool(ring >> square & 1)
            continue
        for step in neighbours[square]:
            if ring >> step & 1:
                square = step
                break
        if len(route) >= squares or strangers >> square & 1:
            break
        route.append(square)
    others = table.others(model)
    while route and others >> route[-1] & 1:
        route.pop()
    return route


def _router(table: Table) -> Router:
    return table.floor.router(doors.barred(table, OPFOR))


def _beside(table: Table, model: Model, target: Model) -> int:
    """The free squares adjacent to a Character."""
    return table.floor.beside(target.square, table.state.closed) & ~table.others(model)


def _rings_to(table: Table, model: Model, goal: int, otherwise: int) -> list[int]:
    """Round the enemies if there is a way; else as if they were absent."""
    router, here = _router(table), 1 << model.square
    rings = router.rings(goal, table.strangers(OPFOR), here)
    if not rings or not rings[-1] & here:
        rings = router.rings(goal or otherwise, 0, here)
    return rings if rings[-1] & here else []


def _hunt(table: Table, model: Model, alarms: Sequence[int]) -> Intent:
    floor, router = table.floor, _router(table)
    region = router.region(model.square)
    loud = [area for area, count in enumerate(alarms) if count and floor.area_squares[area] & region]
    if not loud:
        return Intent("stay")
    most = max(alarms[area] for area in loud)
    areas = [area for area in loud if alarms[area] == most]
    area = areas[_nearest(table, model, [floor.area_squares[area] for area in areas])]
    squares = floor.area_squares[area]
    if quarry := [character for character in table.characters if squares >> character.square & 1]:
        free, closed = ~table.others(model), table.state.closed
        goals = [floor.beside(character.square, closed) & free for character in quarry]
        place = _nearest(table, model, goals)
        goal, otherwise = goals[place], 1 << quarry[place].square
    else:
        goal, otherwise = squares & ~table.others(model), squares
    return Intent("hunt", None, area, most, _rings_to(table, model, goal, otherwise), table.strangers(OPFOR))


def _nearest(table: Table, model: Model, goals: list[int]) -> int:
    """The place of the goal with the shortest route; the first of those that are level."""
    if len(goals) > 1:
        anywhere = 0
        for goal in goals:
            anywhere |= goal
        for blocked in (table.strangers(OPFOR), 0):
            last = _router(table).rings(1 << model.square, blocked, anywhere)[-1]
            if last & anywhere:
                return next(place for place, goal in enumerate(goals) if goal & last)
    return 0
