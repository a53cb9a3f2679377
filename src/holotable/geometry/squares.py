"""A square grid. Squares are numbered row by row; a set of squares is an integer with one bit for each."""

from collections.abc import Iterable, Iterator
from functools import cache

# Clockwise from north, with y growing southward.
DIRECTIONS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
# A distance is kept in one byte.
LONGEST_SIDE = 256


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def mask_of(squares: Iterable[int]) -> int:
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.size = width * height
        self.xy = [(square % width, square // width) for square in range(self.size)]
        # distance[a][b], with a diagonal counting 1.
        self.distance = [bytes(max(abs(x - ox), abs(y - oy)) for ox, oy in self.xy) for x, y in self.xy]
        self.neighbours = [
            [to for dx, dy in DIRECTIONS if (to := self.shifted(square, dx, dy)) is not None]
            for square in range(self.size)
        ]
        self._within: dict[tuple[int, int], int] = {}

    def within(self, square: int, reach: int) -> int:
        """The set of squares no farther than `reach`."""
        if (square, reach) not in self._within:
            near = (other for other, distance in enumerate(self.distance[square]) if distance <= reach)
            self._within[square, reach] = mask_of(near)
        return self._within[square, reach]

    def shifted(self, square: int, dx: int, dy: int) -> int | None:
        x, y = self.xy[square]
        inside = 0 <= x + dx < self.width and 0 <= y + dy < self.height
        return square + dx + dy * self.width if inside else None

    def offset(self, origin: int, to: int) -> tuple[int, int]:
        (x, y), (to_x, to_y) = self.xy[origin], self.xy[to]
        return to_x - x, to_y - y

    def line(self, origin: int, to: int) -> list[int]:
        """The squares that the centre-to-centre line passes through, both ends included.

        Where it runs exactly through a corner, the next square is diagonal to the last.
        """
        return [origin + dx + dy * self.width for dx, dy in _line(*self.offset(origin, to))]

    def ways_round(self, origin: int, to: int) -> tuple[int, ...]:
        """The two squares beside a diagonal step; none for a straight one."""
        dx, dy = self.offset(origin, to)
        return (origin + dx, origin + dy * self.width) if dx and dy else ()


@cache
def grid(width: int, height: int) -> Grid:
    return Grid(width, height)


@cache
def _line(dx: int, dy: int) -> list[tuple[int, int]]:
    across, down = abs(dx), abs(dy)
    x = y = 0
    passed = [(0, 0)]
    while x < across or y < down:
        # Compares how far along the line its next vertical and horizontal grid lines are.
        lead = (2 * x + 1) * down - (2 * y + 1) * across
        x += lead <= 0
        y += lead >= 0
        passed.append((x * sign(dx), y * sign(dy)))
    return passed
