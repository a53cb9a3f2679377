"""Walls and doors on the edges of a square grid: which lines and steps they allow, and shortest routes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from holotable.geometry.squares import Grid, mask_of

# What stands on an edge: nothing, a wall, or else a door, as that door's own bit.
OPEN = 0
WALL = 1
# Straight steps first, each group clockwise from north.
STEP_ORDER = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


class Line(Struct, frozen=True, gc=False):
    """A centre-to-centre line that no wall stops."""

    # The squares whose interior it enters, without its ends.
    between: int
    # It is stopped if any of these doors is closed,
    doors: int
    # or if, for any of these pairs, a door of each set is.
    pinches: tuple[tuple[int, int], ...]

    def is_clear(self, closed: int) -> bool:
        if self.doors & closed:
            return False
        return not self.pinches or not any(left & closed and right & closed for left, right in self.pinches)


class Walls:
    """`rooms` gives each floor square's room. Walls part rooms, except on the edges in `openings`."""

    def __init__(self, grid: Grid, rooms: Mapping[int, int], openings: Mapping[tuple[int, int], int]) -> None:
        self.grid = grid
        self.rooms = rooms
        self._openings = openings

    def edge(self, one: int, other: int) -> int:
        """What stands between two squares that share a side."""
        if self.rooms.get(one) == self.rooms.get(other):
            return OPEN
        return self._openings.get((min(one, other), max(one, other)), WALL)

    def door_between(self, one: int, other: int) -> int:
        """The door that a step crosses, if any."""
        return self._openings.get((one, other) if one < other else (other, one), OPEN)

    def corner(self, origin: int, to: int) -> tuple[int, int]:
        """What meets the corner of a diagonal step, on either side of it."""
        left, right = (self.edge(origin, via) | self.edge(via, to) for via in self.grid.ways_round(origin, to))
        return left, right

    def line(self, origin: int, to: int, strict: bool) -> Line | None:
        """None if walls stop it. At a corner they must stand on both sides, or on either if `strict`."""
        squares, doors, pinches = self.grid.line(origin, to), 0, []
        for here, there in pairwise(squares):
            if not self.grid.ways_round(here, there):
                doors |= self.edge(here, there)
            else:
                left, right = self.corner(here, there)
                if strict:
                    doors |= left | right
                elif left & WALL or right & WALL:
                    doors |= right if left & WALL else left
                elif left == right:
                    doors |= left
                elif left and right:
                    pinches.append((left, right))
            if doors & WALL:
                return None
        return Line(mask_of(squares[1:-1]), doors, tuple(pinches))

    def steps(self, origin: int, graze: bool) -> list[tuple[int, int]]:
        """The squares one step away, in STEP_ORDER, with the door crossed. `graze` lets a step pass a wall's end."""
        found = []
        for dx, dy in STEP_ORDER:
            to = self.grid.shifted(origin, dx, dy)
            if to is None or to not in self.rooms:
                continue
            if dx and dy:
                if sum(sides := self.corner(origin, to)) == OPEN or (graze and sorted(sides) == [OPEN, WALL]):
                    found.append((to, OPEN))
            elif (edge := self.edge(origin, to)) != WALL:
                found.append((to, edge))
        return found


class Router:
    """Breadth-first search on sets of squares, for one set of barred doors."""

    def __init__(self, steps: Mapping[int, Sequence[tuple[int, int]]], barred: int) -> None:
        self.neighbours = {origin: [to for to, door in ways if not door & barred] for origin, ways in steps.items()}
        origins: dict[int, int] = {}
        for origin, near in self.neighbours.items():
            for to in near:
                if to > origin:
                    origins[to - origin] = origins.get(to - origin, 0) | 1 << origin
        # Steps go both ways, so each of four shifts serves two directions.
        self._shifts = [*origins.items(), *[(0, 0)] * 4][:4]
        self._floor = mask_of(steps)
        self._regions: list[int] = []

    def region(self, square: int) -> int:
        """All the squares that can be reached from this one."""
        for region in self._regions:
            if region >> square & 1:
                return region
        self._regions.append(sum(self.rings(1 << square)))
        return self._regions[-1]

    def rings(self, start: int, blocked: int = 0, goal: int = 0) -> list[int]:
        """The squares at 0, 1, 2... steps from the set `start`, up to the first ring that meets `goal`."""
        (one, ones), (two, twos), (three, threes), (four, fours) = self._shifts
        rings, ring, unseen = [], start, self._floor & ~(start | blocked)
        while ring:
            rings.append(ring)
            if ring & goal:
                break
            onward = (ring & ones) << one | (ring & twos) << two | (ring & threes) << three | (ring & fours) << four
            back = ring >> one & ones | ring >> two & twos | ring >> three & threes | ring >> four & fours
            ring = (onward | back) & unseen
            unseen ^= ring
        return rings
