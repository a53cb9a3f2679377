"""The scenario file."""

from typing import Annotated, Literal

from msgspec import Meta

from holotable.engine.scenario import BaseScenario
from holotable.engine.triggers import MOST_CONDITIONS, Condition, Data
from holotable.games.centurion.campaign.ledger import Carried, Depot
from holotable.games.centurion.components import Area, Grade, MapSheet, Mode, Name, Side, Vehicle
from holotable.games.centurion.support import STANDARD_GUNNERY as STANDARD_GUNNERY
from holotable.games.centurion.support import Gunnery, Support

Edge = Literal["north", "east", "south", "west"]
Compass = Literal["n", "ne", "se", "s", "sw", "nw"]
# By direction.
COMPASS: tuple[Compass, ...] = ("n", "ne", "se", "s", "sw", "nw")
COMPASS_NAMES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
SquadType = Literal["tvlg-squad", "mortar-squad"]
SQUAD_TYPES: tuple[SquadType, ...] = ("tvlg-squad", "mortar-squad")
MOST_PLATOONS = 100
MOST_VELOCITY = 75
FULL_SQUAD = 8
# Begins the id of each type of installation.
INSTALLATION = "installation-"
Arrival = Annotated[
    Literal["drop", "landing"],
    Meta(description="A landing craft drops it, or lands. Without the air rules it enters."),
]


class Measure(Data, frozen=True):
    """Something that goals and lessons count, for or of one side.

    `standing` counts its vehicles and squads in the area; `lost` those that score as kills; `exited` those that
    have left the map from the area; `crippled` its vehicles with a component hit; `shields` its installations
    whose shield is up. `types` narrows units, and `by_price` adds up their scenario points instead.
    """

    count: Literal["standing", "lost", "exited", "crippled", "shields", "unspent", "score", "turn"]
    side: Side | None = None
    area: Area = ()
    types: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    by_price: bool = False


class Recruit(Data, frozen=True):
    # A vehicle, an installation, "tvlg-squad" or "mortar-squad".
    type: str
    count: Annotated[int, Meta(ge=1, le=3)] = 1
    at: str | None = None
    facing: Compass | None = None
    velocity: Annotated[int, Meta(ge=-MOST_VELOCITY, le=MOST_VELOCITY)] = 0
    grounded: bool = False
    # It starts in a crater of its own.
    hull_down: bool = False
    carrying: SquadType | None = None
    centurion: bool = False
    gunnery: Gunnery = STANDARD_GUNNERY
    # For a squad: its strength, and the level of the building that it starts in.
    men: Annotated[int, Meta(ge=1, le=FULL_SQUAD)] = FULL_SQUAD
    storey: Annotated[int, Meta(ge=0, le=10)] = 0
    mode: Annotated[Mode, Meta(title="Flight mode")] = "nf"
    hidden: Annotated[bool, Meta(description="It starts unseen, in a crater or indoors.")] = False
    officer: Annotated[bool, Meta(title="Naval fire control officer")] = False


class Platoon(Data, frozen=True):
    """Units without `at` set up freely in the zone, or enter by an edge: within the zone, if there is one."""

    side: Side
    units: Annotated[tuple[Recruit, ...], Meta(min_length=1, max_length=9)]
    name: Name | None = None
    zone: Area = ()
    enters: Edge | None = None
    # The turn on which it enters, and the most velocity that it may bring.
    arrives: Annotated[int, Meta(ge=1, le=50)] = 1
    velocity: Annotated[int, Meta(ge=1, le=MOST_VELOCITY)] = 6
    by: Arrival | None = None
    grade: Annotated[Grade | None, Meta(description="For a platoon attached from another Century.")] = None


class Budget(Data, frozen=True):
    """A points battle. Only the defender may buy craters, mines, installations or a start on the objective."""

    points: Annotated[int, Meta(ge=20, le=1000)]
    edges: dict[Side, Edge]
    velocity: Annotated[int, Meta(ge=1, le=MOST_VELOCITY)] = 6
    defender: Side | None = None
    objective: Area = ()
    by: dict[Side, Arrival] = {}  # noqa: RUF012
    home_built: Annotated[bool, Meta(description="A side that has brought designs must field one.")] = False


class Scenario(BaseScenario[Measure], frozen=True, kw_only=True):
    turns: Annotated[int, Meta(ge=1, le=50)]
    # Rows of map sheets, north to south, each from west to east.
    sheets: Annotated[
        tuple[Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)], ...], Meta(min_length=1, max_length=10)
    ]
    # Sheets of the scenario's own, beside the printed ones.
    maps: Annotated[tuple[MapSheet, ...], Meta(max_length=12)] = ()
    # Home-built vehicles of the scenario's own, beside the stock ones.
    designs: Annotated[tuple[Vehicle, ...], Meta(max_length=40)] = ()
    platoons: Annotated[tuple[Platoon, ...], Meta(max_length=MOST_PLATOONS)] = ()
    budget: Budget | None = None
    craters: Area = ()
    leadership: dict[Side, Annotated[int, Meta(ge=-5, le=10)]] = {}  # noqa: RUF012
    grades: Annotated[dict[Side, Grade], Meta(description="Each Century's troop quality.")] = {}  # noqa: RUF012
    support: dict[Side, Support] = {}  # noqa: RUF012
    home: Annotated[dict[Side, Edge], Meta(description="The edge that each side withdraws by.")] = {}  # noqa: RUF012
    counts_from_landing: Annotated[bool, Meta(description="Turns count from the first dropped vehicle's landing.")] = (
        False
    )
    # In a campaign: what may be made good before the next battle, and what the last one has handed on.
    depot: Depot = Depot()
    carried: Carried | None = None
    # The game ends early, at the end of a turn, if there are such conditions and all hold.
    ends_if: Annotated[tuple[Condition[Measure], ...], Meta(max_length=MOST_CONDITIONS)] = ()
    # Defaults of the scenario's own for the game's options.
    options: dict[str, str] = {}  # noqa: RUF012
