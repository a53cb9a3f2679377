"""The choices of Centurion. A key reads as a short order: a verb, then what it is done to."""

from functools import cache
from typing import Literal

from holotable.engine.decisions import Choice
from holotable.games.centurion.components import Mode
from holotable.games.centurion.scenario import COMPASS
from holotable.games.centurion.state import NOWHERE, Shot
from holotable.geometry.hexes import name_of

Verb = Literal[
    # Setting up
    "buy",
    "centurion",
    "crater",
    "place",
    # Initiative and leadership
    "commit",
    "move-first",
    "move-last",
    "delay",
    "advance",
    "release",
    # A unit's move, or what it does instead
    "move",
    "hold",
    "watch",
    "mount",
    "ride",
    "conceal",
    "reveal",
    "storey",
    # Within a move
    "enter",
    "step",
    "back",
    "exit",
    "turn",
    "face",
    "dig",
    "stop",
    "brake",
    "hover",
    "ground",
    "hull-down",
    "dismount",
    "split",
    # Combat
    "painter",
    "paint",
    "fire",
    "shoot",
    "declare",
    "resolve",
    "land",
    "engage",
    "intercept",
    "transfer",
    "done",
    "decline",
    # Between the battles of a campaign
    "repair",
    "replace",
    # The optional chapters
    "withdraw",
    "jump",
    "spare",
    "circle",
    "plot",
    "aim",
    "observe",
    "attack",
    "column",
    "grenade",
    "smoke",
    "sortie",
    "fly",
    "pull",
    "dfm",
    "bomb",
    "flak",
    "launch",
    # Leaves the go to the next player of the side.
    "pass",
]


class Pick(Choice, frozen=True, omit_defaults=True):
    verb: Verb
    unit: str = ""
    # A unit, or a building by its hex's name.
    target: str = ""
    hex: int = NOWHERE
    # A velocity, a direction, a level, a platoon or a count, according to the verb.
    number: int = 0
    # A mount's key.
    weapon: str = ""
    detail: str = ""


def plain(verb: Verb) -> Pick:
    return Pick(verb, verb)


def of_text(verb: Verb, text: str) -> Pick:
    return Pick(f"{verb} {text}", verb, detail=text)


@cache
def of_unit(verb: Verb, unit: str) -> Pick:
    return Pick(f"{verb} {unit}", verb, unit)


@cache
def of_number(verb: Verb, number: int) -> Pick:
    return Pick(f"{verb} {number}", verb, number=number)


@cache
def of_hex(verb: Verb, hex: int) -> Pick:
    return Pick(f"{verb} {name_of(hex)}", verb, hex=hex)


def of_way(verb: Verb, unit: str, detail: str) -> Pick:
    return Pick(f"{verb} {unit} {detail}".rstrip(), verb, unit, detail=detail)


def attack(target: str) -> Pick:
    return Pick(f"attack {target}", "attack", target=target)


def of_target(verb: Verb, unit: str, target: str) -> Pick:
    return Pick(f"{verb} {unit} {target}", verb, unit, target)


@cache
def move_at(unit: str, velocity: int, submerged: bool = False, mode: Mode | None = None) -> Pick:
    """A grav vehicle's move, at its velocity after accelerating. Only a change of flight mode is named."""
    detail = "submerged" if submerged else mode or ""
    return Pick(f"move {unit} at {velocity} {detail}".rstrip(), "move", unit, number=velocity, detail=detail)


@cache
def enter(hex: int, direction: int) -> Pick:
    return Pick(f"enter {name_of(hex)} {COMPASS[direction]}", "enter", hex=hex, number=direction)


def shoot(unit: str, weapon: str, target: str, detail: str = "") -> Pick:
    key = f"shoot {unit} {weapon} {target} {detail}" if detail else f"shoot {unit} {weapon} {target}"
    return Pick(key, "shoot", unit, target, NOWHERE, 0, weapon, detail)


def shot_of(pick: Pick) -> Shot:
    return Shot(pick.weapon, pick.target, pick.detail)


MOVE_FIRST = plain("move-first")
MOVE_LAST = plain("move-last")
ADVANCE = plain("advance")
FACE = tuple(Pick(f"face {point}", "face", number=direction) for direction, point in enumerate(COMPASS))
TURN_LEFT = Pick("turn left", "turn", number=-1, detail="left")
TURN_RIGHT = Pick("turn right", "turn", number=1, detail="right")
EXIT = plain("exit")
DIG = plain("dig")
STOP = plain("stop")
HOVER = plain("hover")
GROUND = plain("ground")
HULL_DOWN = plain("hull-down")
DECLARE = plain("declare")
RESOLVE_ALL = of_text("resolve", "all")
LAND_ALL = of_text("land", "all")
INTERCEPT = plain("intercept")
DECLINE = plain("decline")
SPARE_TREES = of_text("spare", "trees")
CIRCLE = plain("circle")
FLY_ON = of_text("fly", "on")
PULL_OUT = of_text("pull", "out")
PASS = plain("pass")
# Each has its own key, so that a plan left over from one decision cannot answer another.
DONE_DISMOUNTING = of_text("done", "dismounting")
DONE_PAINTING = of_text("done", "painting")
DONE_FIRING = of_text("done", "firing")
DONE_RECOMBINING = of_text("done", "recombining")
DONE_REVEALING = of_text("done", "revealing")
DONE_SMOKING = of_text("done", "smoking")
DONE_BOMBING = of_text("done", "bombing")
DONE_MARKING = of_text("done", "marking")
DONE_DEFENDING = of_text("done", "defending")
