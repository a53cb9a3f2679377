"""All that changes in a game."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.table import BaseState
from holotable.games.night_of_man.components import KILLERS, MILITIA, Side
from holotable.games.night_of_man.scenario import Edge, Facing

NOWHERE = -1
HAND_SIZE = 4
STACK_LIMIT = 2

Marker = Literal["", "moved", "fired", "ops-complete"]
# "stowed" is a Spiderbot that its Handler has yet to deploy.
Status = Literal["unplaced", "waiting", "stowed", "on-map", "riding", "eliminated", "exited"]
Phase = Literal["purchase", "battlefield", "build", "set-up", "initiative", "impulse", "reserve", "clean-up"]


class Unit(Struct, omit_defaults=True):
    id: str
    name: str
    type: str
    side: Side
    price: int
    status: Status
    # NOWHERE unless the status is "on-map".
    square: int = NOWHERE
    facing: Facing | None = None
    marker: Marker = ""
    shaken: bool = False
    reduced: bool = False
    passenger: str | None = None
    # Its carrier while it rides.
    carrier: str | None = None
    # A Spiderbot's Handler.
    handler: str | None = None
    # The scenario's force that it sets up with, and the edge that it enters by.
    force: int = 0
    edge: Edge | None = None
    # A walker's remaining enhancements, armor layers top first; None until the player has built it.
    build: list[str] | None = field(default_factory=list)
    charging: bool = False
    wounds: int = 0
    # Whom each weapon last shot at this turn, for Reload and Fire.
    targets: dict[str, str] = field(default_factory=dict)


class Hand(Struct):
    cards: list[int] = field(default_factory=list)
    # Those that the enemy has seen as bids.
    known: list[int] = field(default_factory=list)
    # Face down, and still among `cards`.
    bid: int | None = None
    # Bids that tied and lie face up.
    tied: list[int] = field(default_factory=list)


class Pile(Struct):
    """One pile of a stacked deck."""

    size: int
    has_end_turn: bool = True


class Purchase(Struct):
    type: str
    wounds: int = 0
    build: list[str] = field(default_factory=list)


class State(BaseState, kw_only=True):
    phase: Phase
    boards: list[str]
    units: dict[str, Unit]
    # In number order: the deck has no order to keep secret, as each draw picks from it at random.
    deck: list[int]
    piles: list[Pile] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    end_turns: list[int] = field(default_factory=list)
    hands: dict[Side, Hand] = field(default_factory=lambda: {MILITIA: Hand(), KILLERS: Hand()})
    turn: int = 1
    initiative: Side | None = None
    active: Side = MILITIA
    passes: int = 0
    # Running counts, by which standing orders name "this impulse" and "this move".
    impulses: int = 0
    moves: int = 0
    # The units that began this Reserve Phase within 3 squares of an enemy. None outside that phase.
    began_near: list[str] | None = None
    wrecks: list[int] = field(default_factory=list)
    fires: list[int] = field(default_factory=list)
    exits: dict[Side, Edge] = field(default_factory=dict)
    # Kept for objective squares only.
    entered: dict[Side, list[int]] = field(default_factory=lambda: {MILITIA: [], KILLERS: []})
    held: dict[int, Side] = field(default_factory=dict)
    banked: dict[Side, int] = field(default_factory=lambda: {MILITIA: 0, KILLERS: 0})
    # The skirmish: purchases are secret, and gone from here once the units are mustered.
    purchases: dict[Side, list[Purchase]] = field(default_factory=dict)
    unspent: dict[Side, int] = field(default_factory=dict)
    stashes: list[int] = field(default_factory=list)
