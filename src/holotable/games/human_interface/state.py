"""All that changes in a game."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.table import BaseState
from holotable.games.human_interface.components import DeckName, Role
from holotable.games.human_interface.effects import Duration
from holotable.games.human_interface.scenario import Veteran

NOWHERE = -1
# The two teams that no player runs. Every other team is a side.
OPFOR = "opfor"
NEUTRAL = "neutral"
SLOTS = 4
ITEM_SLOTS = 4
OPFOR_ITEM_SLOTS = 2
CHIP_SLOTS = 2
PSYCHOSIS = 10
OVERDOSE = 8

Status = Literal["standing", "unconscious", "exited", "removed"]
Phase = Literal[
    "build",
    "shop",
    "opening",
    "startup",
    "initiative",
    "refill",
    "cyber",
    "first-doors",
    "activation",
    "last-doors",
    "response",
    "opfor",
    "clean-up",
]
Difficulty = Literal["normal", "protocol_1", "protocol_2", "guards"]


class Item(Struct, omit_defaults=True):
    card: str
    charges: int = 0
    # Face down, and for how long.
    off: Duration | None = None


class Model(Struct, omit_defaults=True):
    id: str
    name: str
    profile: str
    # A side, OPFOR or NEUTRAL.
    team: str
    roles: list[Role]
    # The dial: Wounds left on this side of the card.
    wounds: int
    # NOWHERE once it has exited or been removed.
    square: int
    status: Status = "standing"
    crippled: bool = False
    shock: int = 0
    # Its starting level.
    least_shock: int = 0
    items: list[Item] = field(default_factory=list)
    chips: list[Item] = field(default_factory=list)
    adrenaline: list[str] = field(default_factory=list)
    # Which of its side's seats runs it.
    player: int = 1
    # The roster entry whose place it holds in a campaign.
    place: str = ""
    # OPFOR: the model number, and its post in the Security Protocol, counted from 1.
    number: int = 0
    post: int = 0
    psychotic: bool = False
    activated: bool = False
    reacted: bool = False
    stunned: bool = False
    disconnected: bool = False
    holds_doors: bool = False
    laid_mine: bool = False
    # Once-only abilities used this turn and this mission, by key, and the kinds of alarm raised this turn.
    used: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    noises: list[str] = field(default_factory=list)


class Boon(Struct, frozen=True, omit_defaults=True):
    """A modifier in force, for good or ill."""

    name: str
    stat: str
    n: int
    # Whom it reaches: one model, or else a group, which is a team, "characters" or "all".
    model: str = ""
    group: str = ""
    # The circumstances that it needs, as bits.
    needs: int = 0
    # The turn whose clean-up ends it; 0 for none.
    until: int = 0
    # The deck whose next card ends it.
    deck: DeckName | None = None
    # Whether it is one of the mission's special rules.
    special: bool = False


class Program(Struct, omit_defaults=True):
    """One program card. While it is hidden, `card` may be redrawn in place: read it only when it is needed."""

    card: str
    face_up: bool = False
    # The sides, other than its owner, that know it while it is hidden.
    seen_by: list[str] = field(default_factory=list)


class Stack(Struct, omit_defaults=True):
    """A program with its booster: in a Network, at a terminal or in a battle."""

    # A side, or OPFOR for the terminals' own.
    owner: str
    program: Program
    booster: Program | None = None
    banked: int = 0
    # For an SR booster: the last turn on which it paid out.
    paid_out: int = 0


class Library(Struct):
    """A deck of programs. Draws pick from `pile` at random, once the sniffed cards in `top` are gone."""

    pile: list[str]
    top: list[Program] = field(default_factory=list)
    # Face up.
    discards: list[str] = field(default_factory=list)


class Deck(Struct):
    """Draws pick from `pile` at random, once the scenario's stacked cards in `top` are gone."""

    pile: list[str]
    top: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)


class Agenda(Struct):
    card: str
    player: int
    revealed: bool = False
    met: bool = False


class Team(Struct):
    side: str
    library: Library
    hand: list[Program] = field(default_factory=list)
    network: list[Stack | None] = field(default_factory=lambda: [None] * SLOTS)
    sr: int = 0
    # The Main Hacker; "" while there is none.
    hacker: str = ""
    # Secret until both sides have bid.
    bid: int | None = None
    # Blanks that came back to the hand this turn.
    rested_blanks: int = 0
    # Alarms to cancel in the Hacker's area once presence is counted.
    hush: int = 0
    vp: int = 0
    credits: int = 0
    agendas: list[Agenda] = field(default_factory=list)
    # By effects.Counter, and "fallen" for its own members knocked out.
    counters: dict[str, int] = field(default_factory=dict)


class TerminalState(Struct):
    holder: str | None = None
    # The guards dealt against each side, oldest first.
    guards: dict[str, list[Stack]] = field(default_factory=dict)
    # The holder's own.
    garrison: list[Stack] = field(default_factory=list)


class Mine(Struct):
    card: str
    square: int
    team: str
    layer: str
    live: bool = False


class Pile(Struct):
    letter: str
    square: int
    items: list[Item]
    # Who dropped it.
    owner: str = ""


class State(BaseState, kw_only=True):
    phase: Phase
    turn: int = 1
    teams: dict[str, Team]
    # Characters in roster order, then the others as they came.
    models: dict[str, Model]
    # CanDo cards: a card is its value, plus 100 times the number of its text.
    deck: list[int]
    discards: list[int] = field(default_factory=list)
    decks: dict[DeckName, Deck]
    # The Tactical Response, Collateral Damage and Unexpected Event that lie face up.
    in_force: dict[DeckName, str] = field(default_factory=dict)
    guard_library: Library
    terminals: dict[str, TerminalState]
    # Objectives and Basic Terminals, with the side that took each.
    secured: dict[str, str] = field(default_factory=dict)
    # Sets of doors, with bit n for door n. Smashed doors and lift entrances count as open.
    closed: int
    locked: int
    smashed: int = 0
    # By area.
    alarms: list[int]
    boons: list[Boon] = field(default_factory=list)
    mines: list[Mine] = field(default_factory=list)
    piles: list[Pile] = field(default_factory=list)
    # Those of a campaign's squad who sit this mission out.
    bench: list[Veteran] = field(default_factory=list)
    difficulty: Difficulty = "normal"
    initiative: str | None = None
    # Sides still to act in this phase, the active one first; and the order for the Real World.
    queue: list[str] = field(default_factory=list)
    real_order: list[str] = field(default_factory=list)
    passes: int = 0
    # Running counts: OPFOR model numbers, and loot piles.
    numbered: int = 0
    piled: int = 0
