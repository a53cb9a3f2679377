"""What a decision is about: the activation, Move, attack, test or battle in hand. None outlives its step."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.decisions import Term
from holotable.games.human_interface.components import DeckName, Equipment, Location
from holotable.games.human_interface.effects import Trigger
from holotable.games.human_interface.state import NOWHERE, Boon, Model, Stack

Reaction = Literal["instinct", "dodge", "cover", "fast"]


class Activation(Struct):
    model: Model
    # The team that it began on: psychosis ends an activation.
    team: str
    spent: int = 0
    actions: int = 0
    moves: int = 0
    has_attacked: bool = False
    # The doors worked and the items handled since the last step or AP.
    handled: list[str | int] = field(default_factory=list)
    # The modifiers of the extra attack in hand.
    boons: list[Boon] = field(default_factory=list)


class Move(Struct):
    activation: Activation
    # Squares still to go.
    left: int
    last_free: int
    dragged: Model | None = None
    # The models that have had their doorway attack.
    ambushers: list[str] = field(default_factory=list)
    # For OPFOR: the square that it has just opened a door to reach.
    towards: int = NOWHERE


class Attack(Struct):
    """From `origin` at `square`, which a preview may set to where the models are not."""

    attacker: Model
    target: Model
    weapon: Equipment
    origin: int
    square: int
    distance: int
    # Bits from `effects`.
    circumstances: int
    # Modifiers bought for this attack alone, by either model.
    boons: list[Boon] = field(default_factory=list)
    reaction: Reaction = "instinct"
    # The target's own attack, when its reaction is a Fast Attack.
    reply: "Attack | None" = None


class Hit(Struct):
    attack: Attack
    location: Location
    # The location card's value.
    card: int


class Throw(Struct):
    thrower: Model
    grenade: Equipment
    square: int
    boons: list[Boon] = field(default_factory=list)


class Party(Struct):
    """One side of a test. `model` may use card text; None for OPFOR's programs and mines."""

    name: str
    team: str
    model: Model | None
    terms: list[Term]
    # The CanDo card, and what it counts as.
    card: int = 0
    value: int = 0


class Test(Struct):
    """In a standard test the card must not exceed the terms; to beat, terms and card must exceed `against`."""

    kind: Literal["standard", "beat", "opposed"]
    title: str
    rule: str
    parties: list[Party]
    against: int = 0
    reshuffles: bool = False


class Fighter(Struct):
    """One side of a cyber battle."""

    team: str
    # Whether a Hacker runs it. Terminals' guards and infections fight unattended.
    attended: bool
    stack: Stack | None = None
    # Whether the booster was paid for, and so takes part.
    boosted: bool = False
    boost: int = 0
    boons: list[Boon] = field(default_factory=list)
    # Whether the program was paid for at its running cost.
    running: bool = False


class Battle(Struct):
    kind: Literal["terminal", "network", "counter", "purge"]
    attacker: Fighter
    defender: Fighter
    terminal: str = ""
    remote: bool = False
    # Battles already fought in this chain.
    fought: int = 0


class Occasion(Struct):
    """A moment at which abilities of one trigger may act."""

    trigger: Trigger
    # None for a card that nobody holds, such as an Unexpected Event.
    holder: Model | None
    about: Activation | Attack | Hit | Throw | Test | Battle | None = None
    circumstances: int = 0
    weapon: str = ""
    victim: Model | None = None
    # For `test`: the stats that this test reads.
    stats: tuple[str, ...] = ()
    # Where modifiers with no duration go.
    boons: list[Boon] = field(default_factory=list)
    # The keys of abilities already used.
    used: list[str] = field(default_factory=list)
    # For `drawn`: whose card it is.
    party: Party | None = None
    # For a hostile program: the side that picks its victim, if a player does.
    chooser: str | None = None
    # For a card that stays in force: its deck.
    deck: DeckName | None = None
    # For a card that a team holds, not a model.
    side: str = ""
    # For a door effect: the door chosen.
    door: int = 0
    # For `@area`: where it happened, if not where the holder stands.
    square: int = NOWHERE

    @property
    def team(self) -> str:
        return self.side or (self.holder.team if self.holder else "")
