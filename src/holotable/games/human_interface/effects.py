"""The closed vocabulary in which every card, skill and program says what it does."""

from typing import Annotated, Literal

from msgspec import Meta, field

from holotable.engine.triggers import Data, Number

Figure = Annotated[int, Meta(ge=-20, le=20)]
Amount = Annotated[int, Meta(ge=0, le=20)]
Title = Annotated[str, Meta(max_length=60)]

Skill = Literal["physical", "speed", "mental"]
Stat = Literal[
    "physical",
    "speed",
    "mental",
    "attack",
    "defence",
    "move",
    "damage",
    "armour",
    "armour-head",
    "armour-chest",
    "armour-arms",
    "armour-legs",
    "ap",
    "sr",
    "hand",
    "strength",
    "tac",
    "throw",
    "force",
    "protocol",
]
Resource = Literal["sr", "adrenaline", "alarm", "vp", "credits"]
Status = Literal["stunned", "disconnected", "ready"]
Extra = Literal["attack", "move"]
DoorOp = Literal["open", "lock", "unlock"]
EffectKind = Literal[
    "mod",
    "gain",
    "wound",
    "heal",
    "shock",
    "test",
    "status",
    "redraw",
    "set-card",
    "extra",
    "door",
    "peek",
    "disable",
    "spawn",
]
Trigger = Literal[
    "always", "action", "cyber", "test", "drawn", "hit", "struck", "attacked", "won", "startup", "now", "end"
]
Circumstance = Literal[
    "ranged",
    "close",
    "aimed",
    "fast",
    "dodge",
    "cover",
    "instinct",
    "effective",
    "vs-terminal",
    "vs-virus",
    "remote",
    "purge",
    "drone",
    "conscious",
]
Counter = Literal["kills", "close-kills", "captures", "cripples", "alarms", "turns"]
Target = Literal["holder", "victim", "ally", "one", "team", "characters", "opfor", "area", "all", "doors"]
Duration = Literal["turn", "mission"]


class Effect(Data, frozen=True):
    do: EffectKind
    # By `do`: a Stat for mod, a Resource for gain, a Skill for test, a Status, an Extra or a DoorOp.
    what: Title = ""
    n: Figure = 0
    # For a test: what a failure brings.
    failure: "Effect | None" = None
    # For a peek: `n` for each SR that the player chooses to pay.
    per_sr: bool = False


class Cost(Data, frozen=True):
    adrenaline: Amount = 0
    ap: Amount = 0
    sr: Amount = 0
    discard: bool = False
    charge: bool = False
    shocktest: bool = False
    once: Duration | None = None


class Count(Data, frozen=True):
    """A condition on one of the team's counters."""

    counter: Counter
    at_least: Number | None = None
    at_most: Number | None = None


class Ability(Data, frozen=True, kw_only=True):
    """With a cost it is optional, once for each occasion; without one it is compulsory."""

    name: Title = ""
    when: Trigger
    cost: Cost | None = None
    if_: Annotated[tuple[Circumstance, ...], Meta(max_length=8)] = field(name="if", default=())
    counts: Annotated[tuple[Count, ...], Meta(max_length=8)] = ()
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=8)]
    target: Target = "holder"
    lasts: Duration | None = None


# The circumstances of a test are a set of these bits. Saved games hold them, so none may change its place.
RANGED, CLOSE, AIMED, FAST, DODGE, COVER, INSTINCT = (1 << bit for bit in range(7))
EFFECTIVE, VS_TERMINAL, VS_VIRUS, REMOTE, PURGE, DRONE, CONSCIOUS = (1 << bit for bit in range(7, 14))
BITS: dict[Circumstance, int] = {
    "ranged": RANGED,
    "close": CLOSE,
    "aimed": AIMED,
    "fast": FAST,
    "dodge": DODGE,
    "cover": COVER,
    "instinct": INSTINCT,
    "effective": EFFECTIVE,
    "vs-terminal": VS_TERMINAL,
    "vs-virus": VS_VIRUS,
    "remote": REMOTE,
    "purge": PURGE,
    "drone": DRONE,
    "conscious": CONSCIOUS,
}
# How a stat reads after a signed number, where that is not its own name.
STAT_WORDS = {
    "physical": "Physical",
    "speed": "Speed",
    "mental": "Mental",
    "move": "to the first Move",
    "armour-head": "head armour",
    "armour-chest": "chest armour",
    "armour-arms": "arm armour",
    "armour-legs": "leg armour",
    "ap": "AP",
    "sr": "SR a turn",
    "hand": "hand size",
    "strength": "strength",
    "tac": "TAC",
    "throw": "to throw a grenade",
    "force": "to force a door",
    "protocol": "to the Security Protocol",
}
# These count once for a team, however many members a card reaches.
TEAM_WIDE = ("sr", "hand", "vp", "credits")


def needs_of(ability: Ability) -> int:
    return sum(BITS[circumstance] for circumstance in set(ability.if_))
