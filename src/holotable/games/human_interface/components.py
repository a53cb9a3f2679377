"""The cards and tiles, as the data files give them."""

from typing import Annotated, Literal

from msgspec import Meta

from holotable.engine.reference import Origin
from holotable.engine.triggers import Data
from holotable.engine.typed import Id
from holotable.games.human_interface.effects import Ability, Amount, Title

Name = Id
Names = Annotated[tuple[Name, ...], Meta(max_length=20)]
Price = Annotated[int, Meta(ge=0, le=1000)]
Abilities = Annotated[tuple[Ability, ...], Meta(max_length=6)]

Role = Literal["leader", "hacker", "ronin", "skimmer", "uberboy", "drone", "heavy-drone"]
DRONES: tuple[Role, ...] = ("drone", "heavy-drone")
ROLE_NAMES: dict[Role, str] = {
    "leader": "Team Leader",
    "hacker": "Hacker",
    "ronin": "Ronin",
    "skimmer": "Skimmer",
    "uberboy": "Uberboy",
    "drone": "Drone",
    "heavy-drone": "Heavy Assault Drone",
}
Keyword = Literal["cc", "reach", "heavy", "grenade", "mine", "implant", "cyberarm", "cyberlegs", "medical", "deck"]
# The silhouette that stands for a model.
Symbol = Literal[
    "hacker",
    "pistol",
    "runner",
    "bat",
    "brute",
    "sword",
    "skater",
    "claws",
    "quad-drone",
    "tracked-drone",
    "agent",
    "officer",
    "mantis",
    "hulk",
    "katana",
    "hybrid",
    "civilian",
]
Location = Literal["head", "chest", "arms", "legs"]
ProgramType = Literal["virus", "worm", "ice", "bastion", "ids", "booster", "sr-booster", "sniffer", "blank"]
OFFENSIVE: tuple[ProgramType, ...] = ("virus", "worm")
DEFENSIVE: tuple[ProgramType, ...] = ("ice", "bastion", "ids")
FIGHTERS = OFFENSIVE + DEFENSIVE
DeckName = Literal["adrenaline", "responses", "agendas", "collateral", "events", "hidden"]
DECKS: tuple[DeckName, ...] = ("adrenaline", "responses", "agendas", "collateral", "events", "hidden")


class Row(Data, frozen=True, kw_only=True):
    """`origin` holds for every value but those whose fields are named under `rulebook` or `sourced`."""

    id: Name
    name: Title
    origin: Origin = "stand-in"
    rulebook: tuple[str, ...] = ()
    sourced: tuple[str, ...] = ()


class Faction(Row, frozen=True, kw_only=True):
    # Whether any team may hire its models, within the mercenary allowance.
    for_hire: bool = False
    # Whether terminals draw their guards from a copy of its programs.
    guards_terminals: bool = False


class Skills(Data, frozen=True):
    """One side of an ID card."""

    physical: Amount
    speed: Amount
    mental: Amount
    wounds: Annotated[int, Meta(ge=1, le=20)]


class Armour(Data, frozen=True):
    head: Amount
    chest: Amount
    arms: Amount
    legs: Amount
    # With split limbs, where the right one differs from the left.
    right_arm: Amount | None = None
    right_leg: Amount | None = None


class Profile(Row, frozen=True, kw_only=True):
    """An ID card."""

    # For the board and the log.
    short: Title
    symbol: Symbol = "agent"
    faction: Name
    roles: Annotated[tuple[Role, ...], Meta(max_length=2)] = ()
    # Whether a team takes just one of its two classes.
    one_role: bool = False
    unique: bool = False
    cost: Price
    healthy: Skills
    crippled: Skills
    # The bracketed Wounds.
    opfor_wounds: Annotated[int, Meta(ge=1, le=20)] = 1
    armour: Armour
    # Added to its starting Cybershock.
    shock: Annotated[int, Meta(ge=-9, le=9)] = 0
    skill: Ability | None = None
    adrenaline_skill: Ability | None = None
    kit: Names = ()


class Band(Data, frozen=True):
    range: Annotated[int, Meta(ge=0, le=40)]
    # None for a weapon that does no damage.
    damage: Amount | None = None


class Equipment(Row, frozen=True, kw_only=True):
    kind: Literal["weapon", "gear", "chip"]
    keywords: tuple[Keyword, ...] = ()
    # The classes that may carry it; none for all.
    roles: tuple[Role, ...] = ()
    cost: Price
    shock: Amount = 0
    # It is discarded with its last charge. 0 for an item that never runs out.
    charges: Amount = 0
    effective: Band | None = None
    maximum: Band | None = None
    # A mine's attack value.
    attack: Amount = 0
    abilities: Abilities = ()


class Card(Row, frozen=True, kw_only=True):
    """A card of one of the DECKS, or a text printed on CanDo cards."""

    count: Amount = 1
    # Adrenaline points.
    points: Amount = 0
    abilities: Abilities = ()


class CanDo(Data, frozen=True):
    value: Annotated[int, Meta(ge=1, le=10)]
    count: Amount
    # One entry for each of these cards that bears a text.
    texts: Names = ()
    origin: Origin = "stand-in"
    rulebook: tuple[str, ...] = ()


class ProgramCard(Row, frozen=True, kw_only=True):
    # None for blanks, which join every deck.
    faction: Name | None = None
    count: Amount
    type: ProgramType
    strength: Amount = 0
    install: Amount = 0
    # None for a card that is used once and discarded.
    run: Amount | None = None
    abilities: Abilities = ()


class Tile(Row, frozen=True, kw_only=True):
    count: Amount
    width: Annotated[int, Meta(ge=1, le=12)]
    height: Annotated[int, Meta(ge=1, le=12)]
    tac_a: Amount
    tac_b: Amount


Cards = Annotated[tuple[Card, ...], Meta(max_length=100)]


class Components(Data, frozen=True):
    factions: Annotated[tuple[Faction, ...], Meta(max_length=20)]
    profiles: Annotated[tuple[Profile, ...], Meta(max_length=200)]
    equipment: Annotated[tuple[Equipment, ...], Meta(max_length=400)]
    cando: Annotated[tuple[CanDo, ...], Meta(max_length=10)]
    cando_texts: Annotated[tuple[Card, ...], Meta(max_length=9)]
    programs: Annotated[tuple[ProgramCard, ...], Meta(max_length=200)]
    adrenaline: Cards
    responses: Cards
    agendas: Cards
    collateral: Cards
    events: Cards
    hidden: Cards
    tiles: Annotated[tuple[Tile, ...], Meta(max_length=50)]

    def deck(self, name: DeckName) -> tuple[Card, ...]:
        cards: tuple[Card, ...] = getattr(self, name)
        return cards


# Its damage comes from the user's Physical.
BARE_HANDS = Equipment(
    id="hands", name="bare hands", kind="weapon", keywords=("cc",), cost=0, effective=Band(1, 0), origin="rulebook"
)
