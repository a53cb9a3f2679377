"""The terrain chart, weapons, forces and tables, as the data files give them. Lengths are in inches."""

from typing import Annotated, Literal

from msgspec import Meta, field

from holotable.engine import typed
from holotable.engine.triggers import Data

# Where a value comes from. "rulebook" is for an owner who enters the real one.
Mark = Literal["faq", "rulebook", "sourced", "stand-in"]
Die = Literal[6, 8, 10, 12]
Id = typed.Id
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Dice = Annotated[int, Meta(ge=0, le=10)]
Height = Annotated[float, Meta(ge=0, le=24)]
Extent = Annotated[float, Meta(ge=0.5, le=8)]

TerrainKind = Literal[
    "hill",
    "cliff",
    "road",
    "rubble",
    "woods",
    "shallow-water",
    "deep-water",
    "wall",
    "trench",
    "low-building",
    "tall-building",
    "bunker",
]
Surface = Literal["foot", "wheeled", "tracked", "walker"]
Mobility = Literal["wheeled", "tracked", "walker", "noe", "flier"]
Cover = Literal["none", "solid", "improved", "fortified"]
VehicleClass = Literal["soft-skin", "light", "medium", "heavy"]
Gun = Literal["small-arms", "light", "medium", "heavy"]
Arc = Literal["front", "side", "rear", "top"]
Damage = Literal["no-effect", "rattled", "crew-hit", "weapon-out", "immobilised", "destroyed"]
Aid = Literal["dead", "serious", "light", "recovers", "removed"]
Share = Literal["full", "half", "half-rear-or-top", "none"]
Attribute = Literal[
    "stealthy",
    "augmented-senses",
    "advanced-sensors",
    "animal-team",
    "local-guides",
    "weapon-team",
    "positive-leader",
    "negative-leader",
    "medic",
    "jammer",
]
AidColumn = Annotated[tuple[Aid, ...], Meta(min_length=6, max_length=6)]


class Marked(Data, frozen=True, kw_only=True):
    origin: Mark = "stand-in"
    # For a row that mixes origins: which of its values have another.
    note: Annotated[str, Meta(max_length=200)] = ""
    # The values that an owner has entered, until all of the row's are.
    rulebook: tuple[str, ...] = ()


class Terrain(Marked, frozen=True, kw_only=True):
    id: TerrainKind
    name: Name
    height: Height = 0
    # For an inch inside; for a wall, to cross. A way of moving that is left out cannot enter.
    cost: dict[Surface, Annotated[float, Meta(ge=0.25, le=12)]]
    cover: Cover = "none"


class Weapon(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    # Its class as a support weapon; None for small arms.
    support: Literal["light", "medium", "heavy"] | None = None
    squad_dice: Dice = 0
    ap: Dice = 0
    at: Dice = 0
    # The part of the damage table that an AT weapon reads.
    gun: Gun = "light"
    # An ATGM's power.
    power: Dice = 0
    suppressed: bool = False
    # Dice off the target's armour, and the bonus to the damage roll: alone or with the squad.
    piercing: Dice = 0
    damage: Dice = 0
    # Dice off terrain cover, with the squad only.
    blast: Dice = 0
    # Strikes top armour, alone only.
    top_attack: bool = False


class BodyArmour(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    dice: Dice


class Force(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    tech: Annotated[int, Meta(ge=1, le=3)]
    initiative: Die
    grid: Die | None = None
    irregular: bool = False


class UnitType(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    force: Id
    quality: Die
    morale: Die
    attributes: tuple[Attribute, ...] = ()


class Infantry(UnitType, frozen=True, kw_only=True):
    """Roster order is the leader, then a figure for each of `weapons`, then the rest with `small_arms`."""

    figures: Annotated[int, Meta(ge=1, le=12)]
    armour: Id
    small_arms: Id = "rifle"
    weapons: tuple[Id, ...] = ()
    leader: bool = True
    leader_weapon: Id | None = None


class Plate(Data, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=10)]
    die: Die


class Vehicle(UnitType, frozen=True, kw_only=True):
    class_: VehicleClass = field(name="class")
    moves: Mobility
    # Length, width and height.
    size: tuple[Extent, Extent, Extent]
    crew: Annotated[int, Meta(ge=1, le=12)]
    seats: Annotated[int, Meta(ge=0, le=24)] = 0
    armour: dict[Arc, Plate]
    main: Id
    support: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    point_defence: Die | None = None


class DamageRow(Marked, frozen=True, kw_only=True):
    gun: Gun
    class_: VehicleClass = field(name="class")
    # The lowest modified roll that gives each result. Below them all there is no effect.
    results: dict[Damage, Annotated[int, Meta(ge=-20, le=30)]]


class NonAtRow(Marked, frozen=True, kw_only=True):
    """How much of its Firepower a squad throws at a vehicle, without and with a Heavy support weapon."""

    class_: VehicleClass = field(name="class")
    without: Share
    heavy: Share


class FirstAid(Marked, frozen=True, kw_only=True):
    ordinary: AidColumn
    medic: AidColumn
    irregular: AidColumn


class Components(Data, frozen=True):
    terrain: tuple[Terrain, ...]
    weapons: tuple[Weapon, ...]
    body_armour: tuple[BodyArmour, ...]
    forces: tuple[Force, ...]
    infantry: tuple[Infantry, ...]
    vehicles: tuple[Vehicle, ...]
    damage: tuple[DamageRow, ...]
    non_at: tuple[NonAtRow, ...]
    first_aid: FirstAid


class Tables(Data, frozen=True):
    """A scenario's own rows. Each replaces the shipped row of the same name, or adds to them."""

    terrain: Annotated[tuple[Terrain, ...], Meta(max_length=50)] = ()
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=100)] = ()
    body_armour: Annotated[tuple[BodyArmour, ...], Meta(max_length=50)] = ()
    forces: Annotated[tuple[Force, ...], Meta(max_length=50)] = ()
    infantry: Annotated[tuple[Infantry, ...], Meta(max_length=100)] = ()
    vehicles: Annotated[tuple[Vehicle, ...], Meta(max_length=100)] = ()
    damage: Annotated[tuple[DamageRow, ...], Meta(max_length=50)] = ()
    non_at: Annotated[tuple[NonAtRow, ...], Meta(max_length=50)] = ()
    first_aid: FirstAid | None = None
