"""The choices of Night of Man. A key reads as a short order: a verb, then what it is done to."""

from typing import Literal

from holotable.engine.decisions import Choice
from holotable.games.night_of_man.state import NOWHERE

Verb = Literal[
    # Setting up
    "buy",
    "build",
    "boards",
    "stash",
    "edge",
    "set-up",
    # Cards
    "bid",
    "draw",
    "no-draw",
    "play",
    "command",
    "discard",
    "keep",
    "pass",
    "done",
    "decline",
    # Orders
    "move",
    "move-and-fire",
    "fire",
    "rally",
    "second-wind",
    "strike",
    "confuse",
    "clear",
    "warp",
    "handle",
    "deploy",
    # Within a move
    "enter",
    "step",
    "pivot",
    "load",
    "unload",
    "exit",
    "stop",
    # Within a combat
    "join",
    "resolve",
    "first",
    "hit",
    "ricochet",
    "retreat",
]


class Pick(Choice, frozen=True, omit_defaults=True):
    verb: Verb
    unit: str = ""
    target: str = ""
    square: int = NOWHERE
    card: int = 0
    # A block, a facing, an edge, a way of firing or a list, according to the verb.
    detail: str = ""
    weapon: str = ""


def plain(verb: Verb) -> Pick:
    return Pick(verb, verb)


def of_unit(verb: Verb, unit: str) -> Pick:
    return Pick(f"{verb} {unit}", verb, unit)


def of_text(verb: Verb, text: str) -> Pick:
    return Pick(f"{verb} {text}".rstrip(), verb, detail=text)


DRAW = plain("draw")
NO_DRAW = plain("no-draw")
PASS = plain("pass")
DONE = plain("done")
DECLINE = plain("decline")
UNLOAD = plain("unload")
EXIT = plain("exit")
STOP = plain("stop")
RESOLVE = plain("resolve")
