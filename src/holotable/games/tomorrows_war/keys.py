"""Keys that are not listed: what they mean in an open decision, or why they are refused."""

import re
from collections.abc import Callable

from holotable.engine.decisions import Decision, Refusal
from holotable.games.tomorrows_war import (
    arrival,
    asking,
    declarations,
    deployment,
    movement,
    orders,
    overwatch,
    reactions,
    shots,
)
from holotable.games.tomorrows_war.picks import (
    SUPPRESS,
    TO_SUPPRESS,
    Aim,
    Opening,
    Pick,
    Trip,
    path_key,
    to_point,
    to_shoot,
)
from holotable.games.tomorrows_war.profiles import fine
from holotable.games.tomorrows_war.state import SQUAD, Shot, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point

MOST_WAYPOINTS = 40
LONGEST_KEY = 1500
_NUMBER = r"-?[0-9]{1,3}(?:\.[0-9]{1,20})?"
_POINT = rf"{_NUMBER},{_NUMBER}"
_FACE = r"(?: face ([0-9]{1,3}))?"
PATH = re.compile(rf"path((?: {_POINT})*){_FACE}(?: figures((?: {_POINT})+))?")
HEADING_FOR = re.compile(rf"(toward|sneak) ({_POINT})")
PLACE = re.compile(rf"place ({_POINT}){_FACE}( open)?")
SHOOT = re.compile(r"shoot (\S+) (\S+)(?: (?!at )(\S+) (\S+))?(?: at ([0-9]{1,4}))?")
REACT = re.compile(r"(\S+) (\S+)(?: noe)?(?: at ([0-9]{1,4}))?")
NOT_OFFERED = Refusal("table.choice", "That is not one of the choices here.")
Meaning = Pick | Refusal | None


def interpret(table: Table, decision: Decision[Pick], key: str) -> Pick | Refusal:
    reader = _READERS.get(decision.kind) if len(key) <= LONGEST_KEY else None
    return (reader(table, decision, key) if reader else None) or NOT_OFFERED


def _points(text: str) -> list[Point]:
    pairs = (word.split(",") for word in text.split())
    return [(fine(float(x)), fine(float(y))) for x, y in pairs]


def _facing(text: str | None) -> int | None:
    return None if text is None else int(text) % 360


def _shot(weapon: str, target: str) -> Shot:
    if weapon == SUPPRESS:
        return Shot(SQUAD, target, is_suppressive=True)
    return Shot(weapon.removeprefix(TO_SUPPRESS), target, is_suppressive=weapon.startswith(TO_SUPPRESS))


def _own(table: Table, decision: Decision[Pick], name: str) -> Unit | None:
    unit = table.units.get(name)
    return unit if unit and unit.side == decision.side else None


def _deploy(table: Table, decision: Decision[Pick], key: str) -> Meaning:
    if not (match := PLACE.fullmatch(key)):
        return Refusal("house.set-up", "Give a place in inches, such as `place 12,3.5`.")
    unit, (point,), facing, in_view = decision.about, _points(match[1]), _facing(match[2]), bool(match[3])
    spots = deployment.check(table, unit, point, facing)
    is_hidden = deployment.may_hide(table, unit) and not in_view
    return spots if isinstance(spots, Refusal) else deployment.to_place(point, facing, is_hidden, in_view)


def _activate(table: Table, decision: Decision[Pick], key: str) -> Meaning:
    verb, _, name = key.partition(" ")
    if verb in ("activate", "overwatch") and (unit := _own(table, decision, name)):
        return orders.activation_refusal(table, unit) or overwatch.refusal(table, unit)
    return None


def _order(table: Table, decision: Decision[Pick], key: str) -> Meaning:
    action, unit = table.action, table.active
    match key.split(" "):
        case ["move", "tactical" | "rapid" as pace, *mode] if mode in ([], ["noe"]):
            trip = movement.trip(table, unit, "rapid" if pace == "rapid" else "tactical", "noe" if mode else None)
            return orders.move_refusal(table, action, trip)
        case ["assault", name] if name in table.units:
            return orders.part_refusal(table, action, "assault", table.units[name])
        case [verb] if verb in orders.DEEDS:
            return orders.part_refusal(table, action, verb)
    return None


def _path(table: Table, decision: Decision[Pick], key: str) -> Meaning:
    trip: Trip = decision.about
    if match := HEADING_FOR.fullmatch(key):
        (goal,) = _points(match[2])
        if not table.world.is_on_table(goal):
            return Refusal("move.path", "That is off the table.")
        return to_point(match[1], goal)
    if not (match := PATH.fullmatch(key)):
        return Refusal("move.path", "Give the waypoints in inches, such as `path 12,3.5 14,6`.")
    waypoints, facing, figures = _points(match[1]), _facing(match[2]), _points(match[3]) if match[3] else None
    if len(waypoints) > MOST_WAYPOINTS:
        return Refusal("move.path", f"A path has at most {MOST_WAYPOINTS} waypoints.")
    move = movement.check(table, trip, waypoints, facing, figures)
    if isinstance(move, Refusal):
        return move
    return Pick(path_key(waypoints, facing, figures or ()), "path", point=move.path[-1], move=move)


def _target(table: Table, decision: Decision[Pick], key: str) -> Meaning:
    aim: Aim = decision.about
    if key == "outrun" and decision.kind == "answer":
        return Refusal("reaction.outrun", "Only a unit that wins the test with some of its move left can carry on.")
    if not (match := SHOOT.fullmatch(key)):
        return None
    fire = shots.joined(aim.unit, [_shot(match[n], match[n + 1]) for n in (1, 3) if match[n]])
    if not aim.targets:
        return Refusal("reaction.one-shot-each", f"{aim.unit.name} has no shot to answer with.")
    if not aim.steps:
        refusal = shots.refusal(table, aim.unit, fire, aim.targets) or asking.spread_refusal(aim, fire)
        return None if match[5] else refusal or to_shoot(fire)
    step = aim.steps[0] if match[5] is None else int(match[5])
    if step not in aim.steps:
        return Refusal("reaction.trigger", f"{aim.unit.name} cannot react at that point of the move.")
    return shots.refusal(table, aim.unit, fire, [reactions.mover_at(table, step)]) or to_shoot(fire, step)


def _react(table: Table, decision: Decision[Pick], key: str) -> Meaning:
    if not (match := REACT.fullmatch(key)) or not (unit := _own(table, decision, match[2])):
        return None
    openings: list[Opening] = decision.about if decision.kind == "react" else []
    verb, step = match[1], int(match[3] or -1)
    for opening in openings:
        if (opening.kind, opening.unit.id, verb) == (verb, unit.id, "move") and step in opening.steps:
            return next((pick for pick in declarations.picks_for(table, opening, step) if pick.key == key), None)
    if verb == "intercept":
        return Refusal("point-defence.roll", "Point defence meets a missile aimed at the vehicle or within 6″ of it.")
    if verb not in ("fire", *reactions.MOVING, *reactions.WATCHING):
        return None
    return reactions.refusal(table, unit) or _no_opening(table, unit, verb)


def _no_opening(table: Table, unit: Unit, verb: str) -> Refusal:
    if verb == "retreat":
        return Refusal("atgm.retreat", "Only a vehicle that can move may retreat, and only from an ATGM.")
    if verb in reactions.WATCHING and reactions.watch_kind(table, unit) != verb:
        if verb == "overwatch":
            return Refusal("overwatch.set", f"{unit.name} is not on overwatch.")
        return Refusal("reaction.opportunity", "Opportunity fire is for an initiative unit that has yet to activate.")
    is_free = unit.side != table.state.initiative or reactions.is_fired_on(table, unit)
    if verb not in reactions.WATCHING and not is_free:
        return Refusal("reaction.end-phase", f"{unit.name} has the initiative, and is not being fired on.")
    return Refusal("reaction.trigger", f"{unit.name} has no sight of the enemy there, or no such reaction to it.")


def _arrive(table: Table, decision: Decision[Pick], key: str) -> Meaning:
    verb, _, name = key.partition(" ")
    return arrival.refusal(table, decision.about, verb, name)


_READERS: dict[str, Callable[[Table, Decision[Pick], str], Meaning]] = {
    "deploy": _deploy,
    "activate": _activate,
    "order": _order,
    "path": _path,
    "target": _target,
    "answer": _target,
    "react": _react,
    "watch": _react,
    "arrive": _arrive,
}
