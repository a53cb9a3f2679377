"""The choices of Human Interface. A key reads as a short order: a verb, then what it is done to."""

from functools import lru_cache
from typing import Literal

from holotable.engine.decisions import Choice
from holotable.games.human_interface.state import NOWHERE

Verb = Literal[
    # Before the mission
    "team",
    "buy",
    "drop",
    "hire",
    # Anywhere
    "done",
    "pass",
    "decline",
    "stop",
    "use",
    "pay",
    "choose",
    # Cyberwarfare
    "bid",
    "order",
    "discard",
    "install",
    "attach",
    "remove",
    "bank",
    "run",
    "sniff",
    "peek",
    "hack",
    "invade",
    "purge",
    "guard",
    "field",
    "boost",
    "continue",
    "defend",
    "leave",
    # The Real World
    "activate",
    "move",
    "drag",
    "step",
    "attack",
    "aim",
    "throw",
    "at",
    "mine",
    "open",
    "close",
    "lock",
    "unlock",
    "force",
    "hold",
    "release",
    "give",
    "take",
    "swap",
    "loot",
    "secure",
    "exit",
    # Reactions
    "dodge",
    "cover",
    "fast",
    "instinct",
]


class Pick(Choice, frozen=True, omit_defaults=True, gc=False):
    verb: Verb
    # The model that acts, where the decision leaves that open.
    model: str = ""
    # An item, a weapon, a program in hand, or an ability's key.
    card: str = ""
    # A model, a terminal or an objective.
    target: str = ""
    # A second card: a booster, or the item got in a swap.
    other: str = ""
    square: int = NOWHERE
    door: int = 0
    # A Network slot, or a place among a terminal's guards, from 1.
    slot: int = 0
    number: int = 0
    # A list, for the verbs team, pay and order.
    detail: str = ""


@lru_cache(maxsize=20_000)
def pick(
    verb: Verb, model: str = "", card: str = "", target: str = "", other: str = "", door: int = 0, slot: int = 0
) -> Pick:
    """The key gives the parts in this order: model, card, target, slot, other, door."""
    words = (verb, model, card, target, f"slot-{slot}" if slot else "", other, f"door-{door}" if door else "")
    return Pick(" ".join(word for word in words if word), verb, model, card, target, other, NOWHERE, door, slot)


@lru_cache(maxsize=100)
def of_number(verb: Verb, number: int) -> Pick:
    return Pick(f"{verb} {number}", verb, number=number)


def of_text(verb: Verb, text: str) -> Pick:
    return Pick(f"{verb} {text}", verb, detail=text)


DONE = pick("done")
PASS = pick("pass")
DECLINE = pick("decline")
STOP = pick("stop")
MOVE = pick("move")
EXIT = pick("exit")
HOLD = pick("hold")
RELEASE = pick("release")
DODGE = pick("dodge")
COVER = pick("cover")
INSTINCT = pick("instinct")
INVADE = pick("invade")
CONTINUE = pick("continue")
DEFEND = pick("defend")
LEAVE = pick("leave")
