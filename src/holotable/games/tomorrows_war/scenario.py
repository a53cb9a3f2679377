"""The scenario file. Places are [x, y] in inches from the table's north-west corner."""

from typing import Annotated, Literal

from msgspec import Meta

from holotable.engine.scenario import BaseScenario
from holotable.engine.triggers import Data
from holotable.games.tomorrows_war.components import Height, Id, Name, Tables, TerrainKind

MAX_UNITS = 60
TableEdge = Literal["north", "east", "south", "west"]
Inches = Annotated[float, Meta(ge=0, le=96)]
TableSide = Annotated[int, Meta(ge=12, le=96)]
Place = tuple[Inches, Inches]
# Up to 40 corners, and the first again.
Outline = Annotated[tuple[Place, ...], Meta(max_length=41)]
Count = Literal["kills", "held", "exited", "vehicles-exited", "evacuated", "able", "hidden", "score", "turn", "final"]
Turn = Annotated[int, Meta(ge=1, le=30)]


class Measure(Data, frozen=True):
    """Something that goals and lessons count. `objectives` narrows "held"; "final" is 1 once play is to stop."""

    count: Count
    side: Id | None = None
    objectives: tuple[Id, ...] = ()


class Army(Data, frozen=True):
    """One side. It takes its initiative die and Grid from `force`."""

    id: Id
    name: Name
    force: Id
    home: TableEdge
    # The edge by which its units may leave.
    exit: TableEdge | None = None
    grid: Literal["on", "off"] = "on"
    # An objective that switches its Grid on.
    grid_from: Id | None = None
    # A zone that serves as its home edge does.
    evacuation: Outline = ()


class Shape(Data, frozen=True):
    """A piece of terrain. It stands on the hills listed before it."""

    kind: TerrainKind
    points: Outline
    name: Annotated[str, Meta(max_length=60)] = ""
    # Left out, it has the chart's.
    height: Height | None = None
    # For a cliff: the edges that are slopes. Edge 0 runs from the first point to the second.
    slopes: tuple[int, ...] = ()


class Marker(Data, frozen=True):
    """An objective."""

    id: Id
    name: Name
    at: Place


class Bystander(Marker, frozen=True):
    """A civilian."""

    side: Annotated[Id | None, Meta(description="It goes along with this side only. Left out, with either.")] = None


class Recruit(Data, frozen=True):
    type: Id
    count: Annotated[int, Meta(ge=1, le=MAX_UNITS)] = 1
    at: Place | None = None
    # Degrees clockwise from north. Left out, away from the home edge.
    facing: Annotated[int, Meta(ge=0, le=359)] | None = None
    hidden: bool = False
    # A flier that starts as an NOE flier.
    noe: bool = False
    carries: Annotated[tuple[Id, ...], Meta(max_length=12)] = ()


class Group(Data, frozen=True):
    """Units that arrive together. Their owner places those without `at` in the zone."""

    side: Id
    units: Annotated[tuple[Recruit, ...], Meta(min_length=1, max_length=MAX_UNITS)]
    zone: Outline = ()
    # Reinforcements come on this turn. Left out, the group sets up before play.
    turn: Turn | None = None


class Scenario(BaseScenario[Measure], frozen=True, kw_only=True):
    turns: Turn
    # West to east, and north to south.
    size: tuple[TableSide, TableSide]
    initiative: Id
    sides: Annotated[tuple[Army, ...], Meta(min_length=2, max_length=2)]
    forces: Annotated[tuple[Group, ...], Meta(max_length=MAX_UNITS)]
    terrain: Annotated[tuple[Shape, ...], Meta(max_length=150)] = ()
    objectives: Annotated[tuple[Marker, ...], Meta(max_length=12)] = ()
    civilians: Annotated[tuple[Bystander, ...], Meta(max_length=12)] = ()
    tables: Tables = Tables()
