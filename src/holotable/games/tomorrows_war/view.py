"""What a side may know, and the scenery that a screen needs once. Lengths are in hundredths of an inch."""

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.tomorrows_war import victory
from holotable.games.tomorrows_war.components import Components, Cover, TerrainKind
from holotable.games.tomorrows_war.cues import Piece
from holotable.games.tomorrows_war.scenario import Army
from holotable.games.tomorrows_war.state import Action, Civilian, Grid, Move, Order, Phase, Reaction, Shot
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.world import World
from holotable.geometry.plane import Edge, Point


class Activity(Struct):
    """The activation in hand. The enemy is shown it once it is declared, and nothing of a hidden unit's part."""

    unit: str
    order: Order
    shots: tuple[Shot, ...]
    quarry: str | None
    move: Move | None
    fire_first: bool
    is_declared: bool
    step: int
    end: int
    reactions: list[Reaction]


class View(Struct):
    side: str | None
    phase: Phase
    turn: int
    initiative: str
    grids: dict[str, Grid]
    scores: dict[str, int]
    # The side that holds each objective, if any.
    held: dict[str, str | None]
    pieces: list[Piece]
    civilians: dict[str, Civilian]
    activity: Activity | None


class Area(Struct):
    """A piece of terrain. `base` and `top` are heights above the table."""

    kind: TerrainKind
    name: str
    points: tuple[Point, ...]
    base: int
    top: int
    cover: Cover
    # Edges that nothing on the ground can cross, and those that stop an NOE flier.
    cliffs: tuple[Edge, ...]
    faces: tuple[Edge, ...]


class Site(Struct):
    id: str
    name: str
    at: Point


class Zone(Struct):
    side: str
    points: tuple[Point, ...]
    # The turn on which reinforcements arrive there; None for setting up.
    turn: int | None


class Scenery(Struct):
    size: Point
    turns: int
    sides: tuple[Army, ...]
    areas: list[Area]
    objectives: list[Site]
    civilians: list[Site]
    zones: list[Zone]
    # With the scenario's own rows in. These lengths are in inches.
    components: Components


def view(table: Table, side: str | None, is_open: bool = False) -> View:
    """An open view shows each unit as its own side knows it."""
    state = table.state
    return View(
        side=side,
        phase=state.phase,
        turn=state.turn,
        initiative=state.initiative,
        grids=dict(state.grids),
        scores=victory.scores(table),
        held={name: victory.holder(table, name) for name in table.world.objectives},
        pieces=[table.piece(unit, unit.side if is_open else side) for unit in state.units.values()],
        civilians={name: replace(civilian) for name, civilian in state.civilians.items()},
        activity=_activity(table, state.action, table.active.side if is_open else side) if state.action else None,
    )


def _activity(table: Table, action: Action, side: str | None) -> Activity | None:
    units = table.state.units
    unit = units[action.unit]
    if unit.side != side and (unit.is_secret or not action.is_declared):
        return None
    # A glimpse shows where a hidden unit is, but not where it is going.
    is_path_known = unit.side == side or not unit.hidden
    return Activity(
        unit=action.unit,
        order=action.order,
        shots=action.shots,
        quarry=action.quarry,
        move=action.move if is_path_known else None,
        fire_first=action.fire_first and is_path_known,
        is_declared=action.is_declared,
        step=action.step if is_path_known else 0,
        end=action.end if is_path_known else 0,
        reactions=[replace(each) for each in action.reactions if table.knows(side, units[each.unit])],
    )


def scenery(world: World) -> Scenery:
    scenario = world.scenario
    areas = [
        Area(each.kind, each.name, each.shape.corners, each.base, each.top, each.cover, each.cliffs, each.faces)
        for each in world.ground.features
    ]
    return Scenery(
        size=world.size,
        turns=scenario.turns,
        sides=scenario.sides,
        areas=areas,
        objectives=[Site(each.id, each.name, world.objectives[each.id]) for each in scenario.objectives],
        civilians=[Site(each.id, each.name, world.civilians[each.id]) for each in scenario.civilians],
        zones=[
            Zone(group.side, zone.corners, group.turn)
            for group, zone in zip(scenario.forces, world.zones, strict=True)
            if zone
        ],
        components=world.components,
    )
