"""Line of sight: red borders, hills and shadows."""

from itertools import pairwise

from msgspec import Struct

from holotable.games.night_of_man.battlefield import Battlefield
from holotable.geometry.squares import mask_of

GROUND = -1


class Obstacle(Struct, frozen=True):
    """The square that blocks a line, and the neighbour across the border at fault (none for a shadow)."""

    rule: str
    square: int
    across: int | None = None


class Sight:
    def __init__(self, field: Battlefield, strict_corners: bool) -> None:
        self._field = field
        self._blocked_by = any if strict_corners else all
        self._ground = [kinds[0] for kinds in field.terrain]
        self._hills = self._number_hills()
        self._seen = [0] * field.grid.size

    def seen_from(self, square: int) -> int:
        """The set of squares in sight, the square itself included. Worked out on first use."""
        seen = self._seen[square]
        if not seen:
            others = range(len(self._seen))
            seen = self._seen[square] = mask_of(other for other in others if self._is_clear(square, other))
        return seen

    def obstacle(self, origin: int, target: int) -> Obstacle | None:
        grid = self._field.grid
        if grid.distance[origin][target] <= 1:
            return None
        # A hill is always the line's first end, which makes sight mutual.
        if self._hills[origin] == GROUND and self._hills[target] != GROUND:
            origin, target = target, origin
        line = grid.line(origin, target)
        for here, there in pairwise(line):
            if ways := grid.ways_round(here, there):
                found = [
                    self._crossing(here, by, origin, target) or self._crossing(by, there, origin, target) for by in ways
                ]
                if self._blocked_by(found):
                    return found[0] or found[1]
            elif crossed := self._crossing(here, there, origin, target):
                return crossed
        looks_down = self._hills[origin] != GROUND and self._hills[target] == GROUND
        if looks_down and self._ground[line[-2]] in ("woods", "building"):
            return Obstacle("los.shadow", line[-2])
        return None

    def has_border(self, square: int, across: int | None) -> bool:
        """Whether a square owns a red border on its side toward a neighbour (None at the map's edge)."""
        ground = self._ground[square]
        if ground == "building":
            return across is None or self._ground[across] != "building"
        if ground == "hill":
            return across is None or self._hills[across] == GROUND
        return ground in ("woods", "hill-woods")

    def _is_clear(self, origin: int, target: int) -> bool:
        known = self._seen[target]
        return bool(known >> origin & 1) if known else self.obstacle(origin, target) is None

    def _crossing(self, here: int, there: int, origin: int, target: int) -> Obstacle | None:
        for owner, across in ((here, there), (there, here)):
            if owner in (origin, target) or not self.has_border(owner, across):
                continue
            if self._hills[origin] == GROUND:
                return Obstacle("los.red-border", owner, across)
            looks_down = self._hills[target] == GROUND
            if self._ground[owner] == "hill-woods":
                return Obstacle("ruling.los-levels" if looks_down else "los.plateau", owner, across)
            if looks_down and self._hills[owner] not in (GROUND, self._hills[origin]):
                return Obstacle("los.from-hill", owner, across)
        return None

    def _number_hills(self) -> list[int]:
        """For each square, which hill it is part of."""
        grid, is_hill = self._field.grid, self._field.is_hill
        hills = [GROUND] * grid.size
        for first in range(grid.size):
            frontier = [first]
            while frontier:
                square = frontier.pop()
                if is_hill[square] and hills[square] == GROUND:
                    hills[square] = first
                    frontier += [to for to in grid.neighbours[square] if not grid.ways_round(square, to)]
        return hills
