"""Boards joined into one map: squares, terrain, walls, cover and what each step costs."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from holotable.engine.decisions import Term
from holotable.engine.errors import Fault
from holotable.games.night_of_man.components import Board, MoveClass, Terrain, TerrainId
from holotable.games.night_of_man.facing import CORNERS, OUTWARD, is_behind, is_in_front
from holotable.games.night_of_man.picks import Pick, Verb
from holotable.games.night_of_man.scenario import Edge, Facing
from holotable.geometry.squares import grid, mask_of

LEGEND: dict[str, tuple[TerrainId, ...]] = {
    ".": ("clear",),
    "=": ("road",),
    "r": ("rough",),
    "w": ("woods",),
    "b": ("building",),
    "h": ("hill",),
    "W": ("hill-woods",),
    "p": ("pond",),
    "t": ("teleporter",),
    "j": ("clear", "junkyard"),
    "J": ("rough", "junkyard"),
}
WALL = re.compile(r"([A-Z])(\d{1,2}) (north|east|south|west)")


class Link(Struct, frozen=True):
    """A step into a square for one movement class. A cost of None is prohibited."""

    to: int
    cost: int | None
    # What Militia infantry save if this is their move's first building square.
    saving: int
    # The extra MP for each facing that can take the step: 0 forward, 1 in reverse.
    by_facing: dict[Facing, int]
    pick: Pick


class Battlefield:
    def __init__(self, boards: Sequence[Board], chart: Mapping[TerrainId, Terrain]) -> None:
        self.boards = boards
        self.chart = chart
        self.rows = ["".join(parts) for parts in zip(*(board.rows for board in boards), strict=True)]
        self.grid = grid(len(self.rows[0]), len(self.rows))
        self.columns = [f"{board.id}{chr(65 + x)}" for board in boards for x in range(len(board.rows[0]))]
        self.names = [f"{self.columns[x]}{y + 1}" for x, y in self.grid.xy]
        self.squares = {name: square for square, name in enumerate(self.names)}
        self.terrain = [LEGEND[letter] for row in self.rows for letter in row]
        self.is_hill = [kinds[0] in ("hill", "hill-woods") for kinds in self.terrain]
        # Each wall twice, as the pair of squares that it parts.
        self.walls = {pair for board in boards for wall in board.walls for pair in self._wall(board, wall)}
        self.cover = [tuple(self.cover_term(kind) for kind in kinds if chart[kind].cover) for kinds in self.terrain]
        self._links: dict[MoveClass, list[list[Link]]] = {}
        self._picks: dict[Verb, list[Pick]] = {}

    def cover_term(self, kind: TerrainId) -> Term:
        rule = {"wall": "cover.wall", "junkyard": "cover.additive", "wreck": "ruling.wreck"}
        return Term(f"{self.chart[kind].name} cover", self.chart[kind].cover, rule.get(kind, "fire.he-total"))

    def picks(self, verb: Verb) -> list[Pick]:
        """This verb's choice for every square, made once."""
        if verb not in self._picks:
            self._picks[verb] = [Pick(f"{verb} {name}", verb, square=n) for n, name in enumerate(self.names)]
        return self._picks[verb]

    def area(self, parts: Iterable[str]) -> list[int]:
        """The squares of names and rectangles such as "4A1-4G11". Raises Fault."""
        found: set[int] = set()
        for part in parts:
            corners = [self.square(name) for name in re.split(r"[-\N{EN DASH}]", part, maxsplit=1)]
            xs, ys = zip(*(self.grid.xy[corner] for corner in corners), strict=True)
            across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
            found.update(x + y * self.grid.width for x in across for y in down)
        return sorted(found)

    def square(self, name: str) -> int:
        if (square := self.squares.get(name.strip().upper())) is None:
            raise Fault("", f"{name[:20]!r} is not on the map, which runs {self.names[0]} to {self.names[-1]}.")
        return square

    @cached_property
    def edges(self) -> dict[Edge, list[int]]:
        squares = range(self.grid.size)
        return {
            edge: [square for square in squares if self.grid.shifted(square, *outward) is None]
            for edge, outward in OUTWARD.items()
        }

    @cached_property
    def teleporters(self) -> list[int]:
        return [square for square, kinds in enumerate(self.terrain) if "teleporter" in kinds]

    @cached_property
    def walled(self) -> int:
        return mask_of(square for square, _ in self.walls)

    def cost(self, move_class: MoveClass, kinds: Iterable[TerrainId]) -> int | None:
        costs = [self.chart[kind].cost[move_class] for kind in kinds]
        return None if "X" in costs else sum(cost for cost in costs if cost != "X")

    def admits(self, move_class: MoveClass, square: int) -> bool:
        return all(self.chart[kind].cost[move_class] != "X" for kind in self.terrain[square])

    def links(self, move_class: MoveClass) -> list[list[Link]]:
        """The steps out of every square."""
        if move_class not in self._links:
            self._links[move_class] = [
                [self._link(move_class, square, to) for to in around]
                for square, around in enumerate(self.grid.neighbours)
            ]
        return self._links[move_class]

    def entry(self, move_class: MoveClass, to: int, facing: Facing | None) -> Link:
        """The step from off the map into an edge square."""
        pick = Pick(f"enter {self.names[to]} {facing or ''}".rstrip(), "enter", square=to, detail=facing or "")
        return Link(to, self.cost(move_class, self.terrain[to]), self._saving(to), {}, pick)

    def is_behind_wall(self, origin: int, target: int) -> bool:
        if origin == target or not self.walled >> target & 1:
            return False
        last = self.grid.line(origin, target)[-2]
        return any((side, target) in self.walls for side in self.grid.ways_round(last, target) or (last,))

    def _link(self, move_class: MoveClass, square: int, to: int) -> Link:
        kinds = list(self.terrain[to])
        if self.is_hill[to] and not self.is_hill[square]:
            kinds.append("climb")
        if self._crosses_wall(square, to):
            kinds.append("wall")
        dx, dy = self.grid.offset(square, to)
        by_facing = {f: 0 for f in CORNERS if is_in_front(f, dx, dy)} | {f: 1 for f in CORNERS if is_behind(f, dx, dy)}
        return Link(to, self.cost(move_class, kinds), self._saving(to), by_facing, self.picks("step")[to])

    def _saving(self, square: int) -> int:
        ground = self.chart[self.terrain[square][0]]
        usual = ground.cost["L"]
        return 0 if ground.militia_first is None or usual == "X" else usual - ground.militia_first

    def _crosses_wall(self, square: int, to: int) -> bool:
        if ways := self.grid.ways_round(square, to):
            return all((square, by) in self.walls or (by, to) in self.walls for by in ways)
        return (square, to) in self.walls

    def _wall(self, board: Board, wall: str) -> list[tuple[int, int]]:
        name, edge = wall.split()
        square = self.squares[board.id + name]
        beyond = self.grid.shifted(square, *next(way for side, way in OUTWARD.items() if side == edge))
        return [] if beyond is None else [(square, beyond), (beyond, square)]
