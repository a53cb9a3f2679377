"""A scenario's map, with the tables that are built from it once."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from msgspec import Struct

from holotable.engine.errors import Fault, no_such
from holotable.engine.faults import noting
from holotable.games.human_interface.components import Tile
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.scenario import MAX_COLUMNS, MAX_ROWS, Area, Colour, Decor, Door, Gap
from holotable.geometry.squares import grid, mask_of, sign
from holotable.geometry.walls import OPEN, Line, Router, Walls

SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Room(Struct, frozen=True):
    """An area as it lies on the grid."""

    name: str
    decor: Decor
    tac: int
    x: int
    y: int
    width: int
    height: int

    def touches(self, other: "Room") -> bool:
        across = self.x <= other.x + other.width and other.x <= self.x + self.width
        return across and self.y <= other.y + other.height and other.y <= self.y + self.height


class Doorway(Struct, frozen=True):
    number: int
    bit: int
    colour: Colour
    lift: bool
    # The pairs of squares that it parts, the north or west one first.
    edges: tuple[tuple[int, int], ...]
    squares: int

    @property
    def name(self) -> str:
        return f"door {self.number}"


class Floor:
    """Raises Fault if the areas make no map. Overlaps, and doors and gaps that fit no wall, are noted in `faults`."""

    def __init__(
        self,
        areas: Sequence[Area],
        doors: Sequence[Door],
        gaps: Sequence[Gap],
        tiles: Mapping[str, Tile],
        options: Mapping[str, str],
    ) -> None:
        self.faults: list[Fault] = []
        self.rooms = [_room(area, tiles, f"areas[{number}]") for number, area in enumerate(areas)]
        self.grid = grid(max(r.x + r.width for r in self.rooms), max(r.y + r.height for r in self.rooms))
        self.distance = self.grid.distance
        self.names = [f"{ascii_uppercase[x]}{y + 1}" for x, y in self.grid.xy]
        self.area_of = self._lay_tiles()
        self.area_squares = [
            mask_of(square for square, area in self.area_of.items() if area == number) for number in range(len(areas))
        ]
        self._openings: dict[tuple[int, int], int] = {}
        self.doors: dict[int, Doorway] = {}
        for number, door in enumerate(doors, 1):
            with noting(self.faults):
                self.doors[number] = self._hang(number, door)
        for number, gap in enumerate(gaps):
            with noting(self.faults):
                self._cut(gap.edge, gap.width, OPEN, f"gaps[{number}].edge")
        self.walls = Walls(self.grid, self.area_of, self._openings)
        # For each square: the steps from it, with the bit of the door crossed; and the doors that it stands at.
        graze = options["diagonal_corner"] == "graze"
        self.steps = {square: self.walls.steps(square, graze) for square in sorted(self.area_of)}
        self.doors_at = {
            square: [door for door in self.doors.values() if door.squares >> square & 1 and not door.lift]
            for square in self.area_of
        }
        self.step_picks = {square: Pick(f"step {self.names[square]}", "step", square=square) for square in self.steps}
        self.lines = _Lines(self.walls, options["los_corner"] == "strict")
        self._routers: dict[int, Router] = {}
        self._beside: dict[int, tuple[int, list[tuple[int, Line]]]] = {}
        self._within: dict[tuple[int, int], list[int]] = {}
        self._away: dict[tuple[int, int], int | None] = {}
        self._tacs: dict[tuple[int, int], int] = {}

    def square(self, name: str, place: str = "") -> int:
        """The floor square of this name."""
        x, y = _xy(name, place)
        square = x + y * self.grid.width
        if x >= self.grid.width or square not in self.area_of:
            raise Fault(place, f"{name.strip().upper()} is on no tile.")
        return square

    def router(self, barred: int) -> Router:
        if barred not in self._routers:
            self._routers[barred] = Router(self.steps, barred)
        return self._routers[barred]

    def tac(self, origin: int, to: int) -> int:
        """The largest TAC among the tiles that a line enters."""
        if (origin, to) not in self._tacs:
            crossed = [self.area_of[square] for square in self.grid.line(origin, to) if square in self.area_of]
            self._tacs[origin, to] = max(self.rooms[area].tac for area in crossed)
        return self._tacs[origin, to]

    def bearing(self, origin: int, to: int) -> tuple[int, int]:
        """The nearest of the eight directions."""
        dx, dy = self.grid.offset(origin, to)
        larger = max(abs(dx), abs(dy))
        if (abs(dx) + abs(dy)) ** 2 > 2 * larger**2:
            return sign(dx), sign(dy)
        return (sign(dx), 0) if abs(dx) == larger else (0, sign(dy))

    def away(self, threat: int, square: int) -> int | None:
        """The next square along the bearing from a threat."""
        if (threat, square) not in self._away:
            self._away[threat, square] = self.grid.shifted(square, *self.bearing(threat, square))
        return self._away[threat, square]

    def beside(self, square: int, closed: int) -> int:
        """The squares adjacent to this one, with these doors closed."""
        if square not in self._beside:
            lines = [(to, self.lines[square, to]) for to in self.grid.neighbours[square] if to in self.area_of]
            gated = [(to, line) for to, line in lines if line and not line.is_clear(~0)]
            self._beside[square] = mask_of(to for to, line in lines if line and line.is_clear(~0)), gated
        squares, gated = self._beside[square]
        for to, line in gated:
            squares |= line.is_clear(closed) << to
        return squares

    def within(self, origin: int, reach: int) -> list[int]:
        """The floor squares no farther than `reach`, in reading order."""
        if (origin, reach) not in self._within:
            self._within[origin, reach] = [square for square in self.steps if self.distance[origin][square] <= reach]
        return self._within[origin, reach]

    def _lay_tiles(self) -> dict[int, int]:
        area_of: dict[int, int] = {}
        for number, room in enumerate(self.rooms):
            rows, columns = range(room.y, room.y + room.height), range(room.x, room.x + room.width)
            squares = [x + y * self.grid.width for y in rows for x in columns]
            if shared := [square for square in squares if area_of.setdefault(square, number) != number]:
                other = self.rooms[area_of[shared[0]]].name
                self.faults.append(Fault(f"areas[{number}].at", f"It overlaps {other} at {self.names[shared[0]]}."))
        return area_of

    def _hang(self, number: int, door: Door) -> Doorway:
        edges = self._cut(door.edge, door.width, 1 << number, f"doors[{number - 1}].edge")
        squares = mask_of(square for edge in edges for square in edge)
        return Doorway(number, 1 << number, door.colour, door.lift, edges, squares)

    def _cut(self, edge: str, width: int, filling: int, place: str) -> tuple[tuple[int, int], ...]:
        name, _, side = " ".join(edge.lower().split()).partition(" ")
        if side not in SIDES:
            raise Fault(place, f'Give a square and its side, such as "C4 east". {no_such("side", side, SIDES)}')
        first, (dx, dy), edges = self.square(name, place), SIDES[side], []
        for along in range(width):
            here = self.grid.shifted(first, along * abs(dy), along * abs(dx))
            there = None if here is None else self.grid.shifted(here, dx, dy)
            if here not in self.area_of or there not in self.area_of or self.area_of[here] == self.area_of[there]:
                raise Fault(place, "All of it must lie in a wall between two tiles.")
            edges.append((min(here, there), max(here, there)))
            if edges[-1] in self._openings:
                raise Fault(place, "Another door or gap is already there.")
        self._openings |= dict.fromkeys(edges, filling)
        return tuple(edges)


class _Lines(dict[tuple[int, int], Line | None]):
    """The line between two squares, traced when first asked for; None if a wall stops it."""

    def __init__(self, walls: Walls, strict: bool) -> None:
        self._walls, self._strict = walls, strict
        # For each square, those that walls have not yet been found to hide. It only ever saves looking.
        self.maybe = [(1 << walls.grid.size) - 1] * walls.grid.size

    def __missing__(self, ends: tuple[int, int]) -> Line | None:
        line = self[ends] = self[ends[1], ends[0]] = self._walls.line(*ends, self._strict)
        if line is None:
            self.maybe[ends[0]] &= ~(1 << ends[1])
            self.maybe[ends[1]] &= ~(1 << ends[0])
        return line


def _xy(name: str, place: str) -> tuple[int, int]:
    found = re.fullmatch(r"([A-Z])([1-9][0-9]?)", name.strip().upper())
    if found is None:
        raise Fault(place, f'{name!r} is no square. Give a column letter and a row number, such as "C4".')
    return ascii_uppercase.index(found[1]), int(found[2]) - 1


def _room(area: Area, tiles: Mapping[str, Tile], place: str) -> Room:
    if area.tile not in tiles:
        raise Fault(f"{place}.tile", no_such("tile", area.tile, tiles))
    tile, (x, y) = tiles[area.tile], _xy(area.at, f"{place}.at")
    width, height = (tile.height, tile.width) if area.turned else (tile.width, tile.height)
    if x + width > MAX_COLUMNS or y + height > MAX_ROWS:
        raise Fault(f"{place}.at", f"A map has at most {MAX_COLUMNS} columns and {MAX_ROWS} rows.")
    return Room(area.name, area.decor, tile.tac_a if area.face == "a" else tile.tac_b, x, y, width, height)
