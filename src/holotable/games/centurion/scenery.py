"""What a game shows that never changes: the map as it began, the components and the designs."""

from msgspec import Struct

from holotable.games.centurion import criticals
from holotable.games.centurion.battlefield import Battlefield
from holotable.games.centurion.components import Components, Part, TerrainId
from holotable.games.centurion.designs import Design
from holotable.games.centurion.scenario import Budget
from holotable.games.centurion.world import World


class Tile(Struct, frozen=True):
    hex: int
    terrain: TerrainId
    level: int


class Map(Struct, frozen=True):
    """As the game began. Hexes that are not among the tiles are clear, at level 0."""

    columns: int
    rows: int
    tiles: list[Tile]
    roads: list[list[int]]
    rivers: list[list[int]]


class Scenery(Struct):
    components: Components
    designs: dict[str, Design]
    # The name and rule of each internal component.
    parts: dict[Part, tuple[str, str]]
    map: Map
    objectives: list[int]
    # With the points that the options give.
    budget: Budget | None
    # The optional chapters that are in play.
    chapters: list[str]


def scenery(world: World) -> Scenery:
    field, chapters = _map(world.field), sorted(world.chapters)
    return Scenery(world.components, world.designs, criticals.PARTS, field, world.objectives, world.budget, chapters)


def _map(field: Battlefield) -> Map:
    tiles = [Tile(hex, field.terrain[hex].id, field.levels[hex]) for hex in field.grid]
    notable = [tile for tile in tiles if tile.terrain != "clear" or tile.level]
    return Map(field.grid.columns, field.grid.rows, notable, field.roads, field.rivers)
