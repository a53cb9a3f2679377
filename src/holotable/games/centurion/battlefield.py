"""The map: sheets joined into one grid, and what it costs to go from hex to hex."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from itertools import pairwise

from msgspec import Struct

from holotable.engine.errors import Fault
from holotable.engine.files import within
from holotable.games.centurion.components import MapSheet, Terrain, TerrainId
from holotable.games.centurion.scenario import Edge
from holotable.geometry.hexes import COLUMN, DIRECTIONS, HexGrid, line, name_of, neighbour

ROAD_COST, ROAD_LIMIT = 1, 20
STEEP, STEEP_LIMIT = 4, 16
# What dropping 0 to 5 levels takes off the cost.
DOWNHILL = (0, 0, 1, 1, 2, 3)
# The directions in which a unit can come in over each edge.
INWARD: dict[Edge, tuple[int, ...]] = {"north": (2, 3, 4), "east": (4, 5), "south": (5, 0, 1), "west": (1, 2)}
# How many hexes, repeats and all, the areas of one sheet or one scenario may name.
MOST_NAMED = 300_000
_NUMBER = r"\d{3,5}"


class Building(Struct, frozen=True):
    storeys: int
    armor: int


class Step(Struct, frozen=True):
    """Going into a hex from a neighbour. A cost is None where that is prohibited."""

    hex: int
    grav: int | None
    ground: int | None
    limit: int
    by_road: bool
    # The cost and the limit at tree-top flight.
    tree_top: int
    tree_top_limit: int


class Changes(Struct, frozen=True):
    """To a map, hex by hex."""

    # The levels and armor of installations; the levels left of buildings, of which none is rubble; new terrain.
    forts: tuple[tuple[int, tuple[int, int]], ...] = ()
    storeys: tuple[tuple[int, int], ...] = ()
    ground: tuple[tuple[int, TerrainId], ...] = ()
    smoke: tuple[int, ...] = ()
    # The steps, from one hex to another, that an engineer has cut.
    paths: tuple[tuple[int, int], ...] = ()


class Battlefield:
    """Lists are by hex number. Off the map, the ground is clear and at level 0."""

    def __init__(self, sheets: Sequence[Sequence[MapSheet]], chart: Mapping[TerrainId, Terrain]) -> None:
        self.chart = chart
        self.grid = HexGrid(sum(sheet.columns for sheet in sheets[0]), sum(row[0].rows for row in sheets))
        self.terrain = [chart["clear"]] * self.grid.size
        self.levels = [0] * self.grid.size
        self.buildings: dict[int, Building] = {}
        self.roads: list[list[int]] = []
        self.rivers: list[list[int]] = []
        self.smoke: frozenset[int] = frozenset()
        self._paths: frozenset[tuple[int, int]] = frozenset()
        # The sheet on which each road begins or ends in a hex.
        ends: dict[int, int] = {}
        top = 0
        for row in sheets:
            left = 0
            for sheet in row:
                shift, laid = left * COLUMN + top, len(self.roads)
                self._lay(sheet, shift)
                ends |= {hex: shift for road in self.roads[laid:] for hex in (road[0], road[-1])}
                left += sheet.columns
            top += row[0].rows
        self.on_road = frozenset(hex for road in self.roads for hex in road)
        # Roads link hex to hex along their length, and end to end where two sheets join.
        self._links = {pair for road in self.roads for way in (road, road[::-1]) for pair in pairwise(way)}
        around = ((hex, neighbour(hex, direction)) for hex in ends for direction in DIRECTIONS)
        self._links |= {(hex, to) for hex, to in around if ends.get(to, ends[hex]) != ends[hex]}
        self._survey()

    def changed(self, changes: Changes) -> "Battlefield":
        field = copy(self)
        field.terrain, field.buildings = [*self.terrain], {**self.buildings}
        for hex, (storeys, armor) in changes.forts:
            field.terrain[hex], field.buildings[hex] = self.chart["building"], Building(storeys, armor)
        for hex, standing in changes.storeys:
            field.buildings[hex] = Building(standing, field.buildings[hex].armor)
            if not standing:
                del field.buildings[hex]
                field.terrain[hex] = self.chart["rubble"]
        for hex, terrain in changes.ground:
            field.terrain[hex] = self.chart[terrain]
        field.smoke, field._paths = frozenset(changes.smoke), frozenset(changes.paths)
        field._survey()
        return field

    def steps_from(self, hex: int) -> tuple[Step | None, ...]:
        """By direction; None leads off the map."""
        if (steps := self._steps.get(hex)) is None:
            around = [neighbour(hex, direction) for direction in DIRECTIONS]
            steps = self._steps[hex] = tuple(
                self._step(to, self.levels[to] - self.levels[hex], (hex, to) in self._links, (hex, to) in self._paths)
                if to in self.grid
                else None
                for to in around
            )
        return steps

    def entry(self, hex: int) -> Step:
        """Coming on to the map, where the ground and any road are taken to run on beyond the edge."""
        return self._step(hex, 0, hex in self.on_road)

    def edge(self, edge: Edge) -> list[int]:
        first, last = COLUMN + 1, self.grid.columns * COLUMN + self.grid.rows
        corners = {
            "north": (first, self.grid.columns * COLUMN + 1),
            "east": (self.grid.columns * COLUMN + 1, last),
            "south": (COLUMN + self.grid.rows, last),
            "west": (first, COLUMN + self.grid.rows),
        }
        return list(self.grid.box(*corners[edge]))

    def area(self, parts: Iterable[str]) -> list[int]:
        return area(self.grid, parts)

    def _step(self, hex: int, rise: int, by_road: bool, by_path: bool = False) -> Step:
        terrain = self.terrain[hex]
        grav, ground, limit = (terrain.grav, terrain.ground, terrain.limit)
        if by_road:
            grav, ground, limit = ROAD_COST, ROAD_COST, ROAD_LIMIT
        elif by_path:
            grav, limit = ROAD_COST, ROAD_LIMIT
        clear, is_tall = self.chart["clear"], hex in self.buildings and self.buildings[hex].storeys > 1
        aloft, aloft_limit = (grav, limit) if is_tall else (clear.grav, clear.limit)
        if abs(rise) >= STEEP:
            ground, limit, aloft_limit = None, min(limit, STEEP_LIMIT), min(aloft_limit, STEEP_LIMIT)
        if hex in self.smoke:
            limit, aloft_limit = halved(limit), halved(aloft_limit)
        slope = rise if rise > 0 else -DOWNHILL[min(-rise, len(DOWNHILL) - 1)]
        grav, ground = (None if cost is None else max(0, cost + slope) for cost in (grav, ground))
        return Step(hex, grav, ground, limit, by_road, max(0, (aloft or 1) + slope), aloft_limit)

    def _survey(self) -> None:
        self._steps: dict[int, tuple[Step | None, ...]] = {}
        # What a line of sight has to clear.
        self.heights = [level + terrain.height for level, terrain in zip(self.levels, self.terrain, strict=True)]
        for hex, building in self.buildings.items():
            self.heights[hex] += building.storeys
        for hex in self.smoke:
            self.heights[hex] = max(self.heights[hex], self.levels[hex] + 1)

    def _lay(self, sheet: MapSheet, shift: int) -> None:
        grid, named = HexGrid(sheet.columns, sheet.rows), 0
        for number, feature in enumerate(sheet.features):
            with within(f"features[{number}].area"):
                hexes = [hex + shift for hex in area(grid, feature.area)]
                check_named(named := named + len(hexes))
            for hex in hexes:
                if feature.level is not None:
                    self.levels[hex] = feature.level
                if feature.terrain is not None:
                    self.terrain[hex] = self.chart[feature.terrain]
                    self.buildings.pop(hex, None)
                if feature.terrain == "building":
                    self.buildings[hex] = Building(feature.storeys, feature.armor)
            if feature.terrain == "river":
                self.rivers += [[hex + shift for hex in _part(grid, part)] for part in feature.area]
        with within("roads"):
            check_named(named + len(area(grid, sheet.roads)))
            self.roads += [[hex + shift for hex in _part(grid, part)] for part in sheet.roads]


def halved(limit: int) -> int:
    return (limit + 1) // 2


def area(grid: HexGrid, parts: Iterable[str]) -> list[int]:
    """The hexes that a file names, with any repeats. Raises Fault."""
    named: list[int] = []
    for part in parts:
        named += _part(grid, part)
        check_named(len(named))
    return named


def check_named(hexes: int) -> None:
    if hexes > MOST_NAMED:
        raise Fault("", f"The areas name more than the limit of {MOST_NAMED:,} hexes, counting repeats.")


def hex_named(grid: HexGrid, name: str) -> int:
    if not re.fullmatch(_NUMBER, name.strip(), re.ASCII) or int(name) not in grid:
        last = name_of(grid.columns * COLUMN + grid.rows)
        raise Fault("", f"There is no hex {name[:20]!r}: the hexes here run from 0101 to {last}, column then row.")
    return int(name)


def _part(grid: HexGrid, part: str) -> list[int]:
    text = "".join(part.lower().split()).replace("\N{EN DASH}", "-")
    if found := re.fullmatch(rf"({_NUMBER})r(\d{{1,3}})", text):
        return grid.within(hex_named(grid, found[1]), int(found[2]))
    if found := re.fullmatch(rf"({_NUMBER}):({_NUMBER})", text):
        return list(grid.box(hex_named(grid, found[1]), hex_named(grid, found[2])))
    if not re.fullmatch(rf"{_NUMBER}(-{_NUMBER})*", text):
        raise Fault("", f"{part[:40]!r} is no area. Write it like '1511', '1511 r2', '0111-3011' or '0101:0522'.")
    points = [hex_named(grid, name) for name in text.split("-")]
    legs = (hex for start, end in pairwise(points) for hex in line(start, end)[1:])
    # A line along the top or bottom edge may swing outside it.
    return [points[0], *(hex if hex in grid else hex + (1 if hex % COLUMN == 0 else -1) for hex in legs)]
