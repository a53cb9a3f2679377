"""The scenario file and the options."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from holotable.engine.scenario import BaseScenario, Option
from holotable.engine.triggers import MOST_CONDITIONS, Condition, Data
from holotable.games.centurion.components import Area, MapSheet, Name, Side

Edge = Literal["north", "east", "south", "west"]
Compass = Literal["n", "ne", "se", "s", "sw", "nw"]
# By direction.
COMPASS: tuple[Compass, ...] = ("n", "ne", "se", "s", "sw", "nw")
COMPASS_NAMES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
SquadType = Literal["tvlg-squad", "mortar-squad"]
SQUAD_TYPES: tuple[SquadType, ...] = ("tvlg-squad", "mortar-squad")
MOST_PLATOONS = 100
MOST_VELOCITY = 75
STANDARD_GUNNERY = 4
FULL_SQUAD = 8


class Measure(Data, frozen=True):
    """Something that goals and lessons count, for or of one side.

    `standing` counts its vehicles and squads in the area; `lost` those that score as kills; `exited` those that
    have left the map from the area; `crippled` its vehicles with a component hit. `types` narrows units, and
    `by_price` adds up their scenario points instead.
    """

    count: Literal["standing", "lost", "exited", "crippled", "unspent", "score", "turn"]
    side: Side | None = None
    area: Area = ()
    types: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    by_price: bool = False


class Recruit(Data, frozen=True):
    # A vehicle, "tvlg-squad" or "mortar-squad".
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
    gunnery: Annotated[int, Meta(ge=1, le=8)] = STANDARD_GUNNERY
    # For a squad: its strength, and the level of the building that it starts in.
    men: Annotated[int, Meta(ge=1, le=FULL_SQUAD)] = FULL_SQUAD
    storey: Annotated[int, Meta(ge=0, le=10)] = 0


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


class Budget(Data, frozen=True):
    """A points battle. Only the defender may buy craters, or the right to set up on the objective."""

    points: Annotated[int, Meta(ge=20, le=1000)]
    edges: dict[Side, Edge]
    velocity: Annotated[int, Meta(ge=1, le=MOST_VELOCITY)] = 6
    defender: Side | None = None
    objective: Area = ()


class Scenario(BaseScenario[Measure], frozen=True, kw_only=True):
    turns: Annotated[int, Meta(ge=1, le=50)]
    # Rows of map sheets, north to south, each from west to east.
    sheets: Annotated[
        tuple[Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)], ...], Meta(min_length=1, max_length=10)
    ]
    # Sheets of the scenario's own, beside the printed ones.
    maps: Annotated[tuple[MapSheet, ...], Meta(max_length=12)] = ()
    platoons: Annotated[tuple[Platoon, ...], Meta(max_length=MOST_PLATOONS)] = ()
    budget: Budget | None = None
    craters: Area = ()
    leadership: dict[Side, Annotated[int, Meta(ge=-5, le=10)]] = {}  # noqa: RUF012
    # The game ends early, at the end of a turn, if there are such conditions and all hold.
    ends_if: Annotated[tuple[Condition[Measure], ...], Meta(max_length=MOST_CONDITIONS)] = ()
    # Defaults of the scenario's own for the game's options.
    options: dict[str, str] = {}  # noqa: RUF012


OPTIONS = (
    Option(
        "leadership",
        "Leadership ratings",
        {"fixed": "As the scenario gives them", "rolled": "Rolled before the battle"},
        "leader.rating",
    ),
    Option(
        "gunnery",
        "Gunnery skill",
        {"no": "Every gunner is average", "yes": "Each gunner's skill counts"},
        "fire.gunnery",
    ),
    Option(
        "straight_hexes_carry",
        "Straight hexes before a turn",
        {"no": "Counted afresh each turn", "yes": "Carried over from the last turn"},
        "ruling.turn-count",
    ),
    Option(
        "laser_skips_gaps",
        "A laser meets a cavity",
        {"no": "Missing boxes use up its depth", "yes": "It skips missing boxes"},
        "ruling.laser-gaps",
    ),
    Option(
        "remove_squad_at_five",
        "A squad with five dead",
        {"no": "Scores as a kill and fights on", "yes": "Is removed"},
        "ruling.broken-squad",
    ),
)


def options_for(scenario: Scenario) -> list[Option]:
    options = list(OPTIONS)
    if scenario.budget:
        budgets = dict.fromkeys((scenario.budget.points, *range(150, 301, 50)))
        options.insert(
            0, Option("points", "Scenario points", {str(n): f"{n} a side" for n in budgets}, "points.budget")
        )
    return [_with_default(option, scenario.options.get(option.name)) for option in options]


def _with_default(option: Option, value: str | None) -> Option:
    if value is None or value not in option.values:
        return option
    return replace(option, values={value: option.values[value], **option.values})
