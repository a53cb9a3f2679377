"""The scenario file."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr, replace

from holotable.engine.scenario import BaseScenario
from holotable.engine.triggers import Data
from holotable.games.night_of_man.components import Amount, Board, Side, TerrainId

Edge = Literal["north", "east", "south", "west"]
Facing = Literal["ne", "se", "sw", "nw"]
MAX_SQUARES = 1200
MAX_UNITS = 120
# Squares and rectangles, such as "4B1" and "4A1-4G11".
Area = Annotated[tuple[str, ...], Meta(max_length=200)]


class Measure(Data, frozen=True):
    """Something that goals and lessons count. `area` and `terrain` narrow squares; `types` narrows units."""

    count: Literal["entered", "held", "standing", "eliminated", "exited", "unspent", "stashes", "score", "turn"]
    side: Side | None = None
    area: Area = ()
    terrain: TerrainId | None = None
    types: tuple[str, ...] = ()
    by_price: bool = False


class Recruit(Data, frozen=True):
    type: str
    count: Annotated[int, Meta(ge=1, le=MAX_UNITS)] = 1
    at: str | None = None
    facing: Facing | None = None
    reduced: bool = False
    carrying: str | None = None
    wounds: Amount = 0
    # For a walker: its enhancements, or "player". Left out, it has its type's own build.
    build: tuple[str, ...] | Literal["player"] | None = None


class Force(Data, frozen=True):
    """Units without `at` set up freely in the zone, or wait off the map to enter."""

    side: Side
    units: Annotated[tuple[Recruit, ...], Meta(min_length=1, max_length=MAX_UNITS)]
    zone: Area = ()
    enters: Edge | None = None


class Skirmish(Data, frozen=True):
    points: Annotated[int, Meta(ge=50, le=300)]


class Scenario(BaseScenario[Measure], frozen=True, kw_only=True):
    turns: Annotated[int, Meta(ge=1, le=30)]
    end_turns: Annotated[int, Meta(ge=1, le=4)] = 3
    # West to east.
    boards: Annotated[tuple[str, ...], Meta(max_length=12)] = ()
    # Boards of the scenario's own, beside the printed ones.
    maps: Annotated[tuple[Board, ...], Meta(max_length=12)] = ()
    forces: Annotated[tuple[Force, ...], Meta(max_length=MAX_UNITS)] = ()
    exits: dict[Side, Edge] = {}  # noqa: RUF012
    skirmish: Skirmish | None = None
    # Defaults of its own for the game's options.
    options: dict[str, str] = {}  # noqa: RUF012

    def __post_init__(self) -> None:
        # "b3 East" will do for "B3 east".
        maps = [replace(each, walls=tuple(" ".join(w.split()).capitalize() for w in each.walls)) for each in self.maps]
        force_setattr(self, "maps", tuple(maps))
