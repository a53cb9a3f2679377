"""The weapons, templates, charts, vehicles and map sheets, as the data files give them."""

from typing import Annotated, Literal

from msgspec import Meta

from holotable.engine.reference import Origin
from holotable.engine.triggers import Data
from holotable.engine.typed import Code
from holotable.geometry.hexes import MOST_ROWS

Side = Literal["renegade", "tog"]
RENEGADE: Side = "renegade"
TOG: Side = "tog"
SIDES = (RENEGADE, TOG)
ENEMY: dict[Side, Side] = {RENEGADE: TOG, TOG: RENEGADE}
# A side from its name as the engine holds it.
SIDE: dict[str, Side] = {side: side for side in SIDES}
SIDE_NAMES = {"renegade": "Renegades", "tog": "TOG"}
PLAYER_NAMES = {"renegade": "Renegade player", "tog": "TOG player"}

Section = Literal["turret", "stern", "left", "front", "right", "bottom"]
SECTIONS: tuple[Section, ...] = ("turret", "stern", "left", "front", "right", "bottom")
Place = Literal["turret", "hull-1", "hull-2"]
Shell = Literal["heap", "apds", "hh"]
# What an internal box belongs to. A shield and the sensors each have two locations.
Part = Literal[
    "ballistic",
    "destroyed",
    "comm",
    "targeting",
    "gunner",
    "commander",
    "driver",
    "turret",
    "hull-1",
    "hull-2",
    "infantry",
    "thrust-1",
    "thrust-2",
    "thrust-3",
    "left-vane",
    "right-vane",
    "stern-ammo",
    "bottom-ammo",
    "digging",
    "helm",
    "drive",
    "mobility",
    "engine",
    "stern-shield-1",
    "stern-shield-2",
    "left-shield-1",
    "left-shield-2",
    "front-shield-1",
    "front-shield-2",
    "right-shield-1",
    "right-shield-2",
    "bottom-shield-1",
    "bottom-shield-2",
    "sensors-1",
    "sensors-2",
]
WeaponKind = Literal[
    "laser",
    "mdc",
    "gauss",
    "smlm",
    "tvlg",
    "ap-laser",
    "vulcan",
    "small-arms",
    "mortar",
    "engineering",
    "artillery",
    "air-defence",
    "hardpoint",
]
# Normal, tree-top and low-altitude flight.
Mode = Literal["nf", "ttf", "laf"]
Grade = Literal["green", "regular", "elite"]
Ordnance = Literal["hafe-i", "glad", "hell", "adm", "ama", "smoke", "crater"]
# What a fighter's hardpoint may hold.
Load = Literal["hafe-i", "glad", "hell", "adm", "smoke", "dfm", "sss", "pod"]
# What a hit through the armor of an aircraft or the satellite does.
Breakdown = Literal[
    "damaged",
    "destroyed",
    "sensors",
    "scanner",
    "locking",
    "tracking",
    "range-finder",
    "computer",
    "comm",
    "short",
    "controls",
]
TerrainId = Literal["clear", "light-woods", "heavy-woods", "river", "lake", "building", "rubble"]

Id = Code
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Small = Annotated[int, Meta(ge=0, le=100)]
# Over ground that cost nothing, a move would never end.
EntryCost = Annotated[int, Meta(ge=1, le=100)]
Amount = Annotated[int, Meta(ge=0, le=100_000_000)]
Armor = Annotated[int, Meta(ge=0, le=100, multiple_of=10)]
Rating = Annotated[int, Meta(ge=0, le=140, multiple_of=10)]
Rows = Annotated[tuple[Annotated[str, Meta(max_length=19)], ...], Meta(min_length=1, max_length=20)]
# A hex ("1511"), all within a distance ("1511 r2"), a line ("1501-1408-1714") or a rectangle ("0101:0522").
Area = Annotated[tuple[Annotated[str, Meta(max_length=300)], ...], Meta(max_length=200)]
MOST_COLUMNS = 300


class Marked(Data, frozen=True, kw_only=True):
    """`origin` holds for every value that `origins` does not name."""

    origin: Origin = "stand-in"
    origins: dict[str, Origin] = {}  # noqa: RUF012


class Template(Marked, frozen=True, kw_only=True):
    """The top row strikes first, and the middle column is the arrow. `#` is a box."""

    id: Id
    name: Name
    rows: Rows


class Weapon(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    kind: WeaponKind
    range: Annotated[int, Meta(ge=0, le=1000)] = 0
    # How deep a laser burns.
    damage: Small = 0
    template: str = ""
    # A Gauss cannon's template for each shell.
    shells: dict[Shell, str] = {}  # noqa: RUF012
    # A Gauss cannon's, in millimetres.
    calibre: Amount = 0
    # Its line on the Infantry Damage Table.
    casualties: str = ""
    missiles: Small = 0
    # The guided missile on a hardpoint.
    holds: Literal["sss", "hell"] | None = None
    # A Vulcan's number when it engages 1, 2, 3 ... missiles.
    numbers: Annotated[tuple[Small, ...], Meta(max_length=10)] = ()
    power: Amount = 0
    tons: Amount = 0
    cost: Amount = 0


class CasualtyLine(Marked, frozen=True, kw_only=True):
    id: Id
    # For modified rolls of -1 to 10.
    dead: Annotated[tuple[Small, ...], Meta(min_length=12, max_length=12)]


class Diagram(Marked, frozen=True, kw_only=True):
    """The internal boxes under each section's armor, one letter a box."""

    sections: dict[Section, Rows]
    legend: dict[str, Part]


class Terrain(Marked, frozen=True, kw_only=True):
    id: TerrainId
    name: Name
    # The cost to enter; left out where it is prohibited.
    grav: EntryCost | None = None
    ground: EntryCost | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 20
    cover: Annotated[int, Meta(ge=-10, le=0)] = 0
    height: Small = 0


class Vehicle(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    # Begins the id of each such unit, as in L1.
    letter: Annotated[str, Meta(pattern=r"^[A-Z]{1,2}\Z")]
    role: Name
    # Left out if either side may field it.
    side: Side | None = None
    drive: Literal["grav", "ground"] = "grav"
    engine: Amount
    # Or a ground vehicle's movement points.
    thrust: Annotated[int, Meta(ge=0, le=30)]
    tons: Amount
    shields: dict[Section, Rating] = {}  # noqa: RUF012
    armor: dict[Section, Armor]
    weapons: dict[Place, Annotated[tuple[str, ...], Meta(max_length=8)]]
    carries_squad: bool = False
    digger: bool = False
    cost: Annotated[int, Meta(ge=1, le=100_000_000)]
    # A player made it in the designer.
    home_built: bool = False


class Installation(Marked, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^installation-[a-z0-9-]{1,20}\Z")]
    name: Name
    weapons: Annotated[tuple[str, ...], Meta(max_length=8)]
    launchers: Small
    shield: Rating
    turret: Armor
    # The boxes in each level of the building.
    armor: Annotated[int, Meta(ge=1, le=40)]


class Warship(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    side: Side
    # The damage of each laser bay.
    bays: Annotated[tuple[Annotated[int, Meta(ge=1, le=2000)], ...], Meta(max_length=10)]
    barrage: str = ""
    salvos: Small = 0


class Barrage(Marked, frozen=True, kw_only=True):
    """The outer radius of each ring."""

    id: Id
    destroyed: Small
    hell: Small
    aftershock: Small


class Aircraft(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    kind: Literal["fighter", "carrier", "satellite"]
    guns: Annotated[tuple[str, ...], Meta(max_length=8)] = ()
    hardpoints: Small = 0
    # A landing craft's: the tonnage of each bay, and the men that it has room for.
    bays: Annotated[tuple[Amount, ...], Meta(max_length=10)] = ()
    berths: Amount = 0
    clusters: Small = 0
    # What its ECM takes off the number of a missile that is open to it.
    ecm: Small = 0
    shields: dict[Section, Rating]
    armor: dict[Section, Small]
    # By the die that is rolled for a hit through the armor.
    breakdowns: Annotated[tuple[Breakdown, ...], Meta(min_length=10, max_length=10)]
    points: Small


class Guided(Marked, frozen=True, kw_only=True):
    """A missile that flies on the altitude track."""

    id: Literal["sss", "hell"]
    name: Name
    # What an SSS needs on arrival. A HELL missile bursts without a test.
    intelligence: Small
    thrust: Annotated[int, Meta(ge=2, le=20)]


class Feature(Data, frozen=True, kw_only=True):
    """A level, a terrain or both for some hexes. Later features override earlier ones."""

    area: Area
    level: Annotated[int, Meta(ge=0, le=20)] | None = None
    terrain: TerrainId | None = None
    # For buildings: how many levels, and the boxes in each.
    storeys: Annotated[int, Meta(ge=1, le=10)] = 1
    armor: Annotated[int, Meta(ge=1, le=40)] = 10


class MapSheet(Marked, frozen=True, kw_only=True):
    id: Id
    name: Name
    columns: Annotated[int, Meta(ge=1, le=MOST_COLUMNS)]
    rows: Annotated[int, Meta(ge=1, le=MOST_ROWS)]
    features: Annotated[tuple[Feature, ...], Meta(max_length=200)] = ()
    roads: Area = ()


class Prices(Marked, frozen=True, kw_only=True):
    """Scenario points. Naval fire costs its damage value, and vehicles and fighters go by their cost."""

    cost_per_point: Annotated[int, Meta(ge=1)]
    squad: Amount
    fire_mission: Amount
    thor_turn: Amount
    objective: Amount
    minefield: Amount
    crater: Amount
    installation: Amount


class Components(Data, frozen=True):
    weapons: tuple[Weapon, ...]
    templates: tuple[Template, ...]
    casualties: tuple[CasualtyLine, ...]
    diagram: Diagram
    terrain: tuple[Terrain, ...]
    prices: Prices
    vehicles: tuple[Vehicle, ...]
    sheets: tuple[MapSheet, ...]
    installations: tuple[Installation, ...] = ()
    warships: tuple[Warship, ...] = ()
    barrages: tuple[Barrage, ...] = ()
    aircraft: tuple[Aircraft, ...] = ()
    guided: tuple[Guided, ...] = ()
