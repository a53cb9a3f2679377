"""The cards, charts, counters and boards, as the data files give them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from holotable.engine.reference import Origin
from holotable.engine.triggers import Data
from holotable.engine.typed import Id

Side = Literal["militia", "killers"]
MILITIA: Side = "militia"
KILLERS: Side = "killers"
SIDES = (MILITIA, KILLERS)
ENEMY: dict[Side, Side] = {MILITIA: KILLERS, KILLERS: MILITIA}
# A side from its name as the engine holds it.
SIDE: dict[str, Side] = {side: side for side in SIDES}
SIDE_NAMES = {"militia": "Militia", "killers": "Killers"}
PLAYER_NAMES = {"militia": "Militia player", "killers": "Killer player"}

Block = Literal[
    "fire",
    "move",
    "fast-move",
    "lets-get-em",
    "move-and-fire",
    "reload-and-fire",
    "rally",
    "rally-2",
    "bloodlust",
    "second-wind",
    "artillery",
    "command-ops",
    "reinforcements",
    "bullet-storm",
    "ambush",
    "aimed-shot",
    "critical-hit",
    "heavy-artillery",
    "glancing-shot",
    "first-fire",
    "light-wounds",
    "countermeasures",
    "end-turn",
]
Ability = Literal[
    "assault",
    "assault-plus",
    "inspirational",
    "command",
    "no-move-and-fire",
    "difficult-target",
    "firebreath",
    "sniper",
    "fixed-weapon",
    "ricochet",
    "suppression",
    "combined-fire",
]
Power = Literal[
    "none",
    "confusion",
    "hot-shot",
    "telekinetic-blast",
    "spiderbot-handler",
    "explosive-rounds",
    "hands-of-time",
    "warper",
]
MoveClass = Literal["L", "W", "O", "T", "H", "K"]
Nature = Literal["ordinary", "character", "walker", "spiderbot", "kaiju"]
TerrainId = Literal[
    "clear",
    "road",
    "rough",
    "woods",
    "building",
    "hill",
    "hill-woods",
    "pond",
    "teleporter",
    "climb",
    "junkyard",
    "wall",
    "wreck",
]
# The silhouette on a counter.
Symbol = Literal[
    "infantry",
    "mg",
    "heavy-mg",
    "missile",
    "sniper",
    "character",
    "mental",
    "mindbender",
    "timekeeper",
    "overseer",
    "handler",
    "meca",
    "spiderbot",
    "bouncer",
    "kaiju",
    "truck",
    "apc",
    "tank",
    "hover-tank",
    "skimmer",
    "light-walker",
    "walker",
]
Name = Id
Title = Annotated[str, Meta(min_length=1, max_length=60)]
Figure = Annotated[int, Meta(ge=-20, le=20)]
Amount = Annotated[int, Meta(ge=0, le=20)]
Price = Annotated[int, Meta(ge=0, le=1000)]


class Marked(Data, frozen=True, kw_only=True):
    """`origin` holds for every value of a row, except those named in the two lists."""

    origin: Origin = "stand-in"
    rulebook: tuple[str, ...] = ()
    sourced: tuple[str, ...] = ()


class Card(Marked, frozen=True):
    number: Annotated[int, Meta(ge=1, le=999)]
    upper: Block
    lower: Block | None = None
    # The upper block is also marked Power.
    power: bool = False
    # An Artillery block's HEF and APF.
    strength: Amount = 0
    tn: Figure | Literal["miss"] = "miss"
    flag: Literal["turret", "mf"] | None = None
    he: Literal["hit", "*hit"] | None = None
    bonus: Figure | Literal["shake", "dud", "destroy"] = "dud"


class Terrain(Marked, frozen=True):
    id: TerrainId
    name: Title
    cost: dict[MoveClass, Amount | Literal["X"]]
    cover: Amount
    # What Militia infantry pay for the first such square of a move.
    militia_first: Annotated[int, Meta(ge=1, le=20)] | None = None


class RangeBand(Marked, frozen=True):
    to: Annotated[int, Meta(ge=1, le=200)]
    modifier: Figure


class Enhancement(Marked, frozen=True):
    id: Name
    name: Title
    category: Literal["targeting", "armor", "weapon", "mobility"]
    cp: Amount
    tm: Figure = 0
    af: Figure = 0
    mf: Amount = 0
    cloak: Amount = 0
    ignores_cover: bool = False
    apf: Figure | None = None
    hef: Amount | None = None
    layer: Literal["coating", "shields", "armor"] | None = None


class Reduced(Data, frozen=True):
    """What changes on the back of a counter."""

    mf: Amount | None = None
    tm: Figure | None = None
    apf: Figure | None = None
    hef: Amount | None = None
    abilities: tuple[Ability, ...] | None = None
    power: Power | None = None


class UnitType(Marked, frozen=True, kw_only=True):
    id: Name
    name: Title
    side: Side
    symbol: Symbol
    move_class: MoveClass = field(name="class")
    mf: Amount
    price: Price
    nature: Nature = "ordinary"
    carrier: bool = False
    af: Figure | None = None
    tm: Figure | None = None
    apf: Figure | None = None
    hef: Amount | None = None
    second_apf: Figure | None = None
    second_hef: Amount | None = None
    abilities: tuple[Ability, ...] = ()
    power: Power = "none"
    reduced: Reduced | None = None
    brings: Annotated[tuple[str, ...], Meta(max_length=10)] = ()
    cp: Amount = 0
    build: Annotated[tuple[str, ...], Meta(max_length=10)] = ()
    max_wounds: Amount = 0
    wound_price: Price = 0


MAX_COLUMNS = 26
MAX_ROWS = 40


class Board(Marked, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[0-9]{1,2}\Z")]
    rows: Annotated[
        tuple[Annotated[str, Meta(min_length=2, max_length=MAX_COLUMNS)], ...],
        Meta(min_length=2, max_length=MAX_ROWS),
    ]
    # Such as "B3 east".
    walls: tuple[str, ...] = ()


class Components(Data, frozen=True):
    cards: tuple[Card, ...]
    terrain: tuple[Terrain, ...]
    he_ranges: Annotated[tuple[RangeBand, ...], Meta(min_length=1)]
    ap_ranges: Annotated[tuple[RangeBand, ...], Meta(min_length=1)]
    enhancements: tuple[Enhancement, ...]
    units: tuple[UnitType, ...]
    boards: tuple[Board, ...]
