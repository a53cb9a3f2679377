"""Flat-topped hexes, known by their printed number: column, then two digits of row. Even columns sit lower.

A direction is 0 to 5, clockwise from north. A bearing is 0 to 11: twice the direction for a hex that lies
exactly along that row of hexes, and the odd number between for a hex that lies between two such rows.
"""

from collections.abc import Iterator
from functools import cache
from math import prod

COLUMN = 100
# Rows 0 and 99 stay empty, so that a step off the map never lands in another column.
MOST_ROWS = 98
DIRECTIONS = range(6)
# What a step in each direction adds to the number, from an even column and from an odd one.
_STEPS = ((-1, 100, 101, 1, -99, -100), (-1, 99, 100, 1, -100, -101))


def name_of(hex: int) -> str:
    return f"{hex:04}"


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def neighbour(hex: int, direction: int) -> int:
    return hex + _STEPS[hex // COLUMN & 1][direction]


def offset(origin: int, target: int) -> tuple[int, int]:
    """The way from one hex to another, as steps to the south-east and steps to the south."""
    origin_column, column = origin // COLUMN, target // COLUMN
    rows = target % COLUMN - origin % COLUMN
    return column - origin_column, rows - ((column + 1 >> 1) - (origin_column + 1 >> 1))


def distance(origin: int, target: int) -> int:
    # As `offset`, without the call: this is the hottest function of all.
    origin_column, column = origin // COLUMN, target // COLUMN
    q, r = column - origin_column, target % COLUMN - origin % COLUMN - (column + 1 >> 1) + (origin_column + 1 >> 1)
    return abs(q) + abs(r) + abs(q + r) >> 1


def bearing(origin: int, target: int) -> int:
    """Where a different hex lies, as seen from this one."""
    q, r = offset(origin, target)
    if q == 0:
        return 0 if r < 0 else 6
    half, q, r = (0, q, r) if q > 0 else (6, -q, -r)
    if r >= 0:
        return half + (4 if r == 0 else 5)
    return half + (1 if q + r < 0 else 2 if q + r == 0 else 3)


def crossed(origin: int, target: int) -> tuple[int, ...]:
    """The hexes between two centres, in order, as differences from `origin`.

    A line along a hexside crosses both of its hexes; one that only touches a corner crosses neither.
    """
    return _crossed(origin // COLUMN & 1, *offset(origin, target))


def line(origin: int, target: int) -> list[int]:
    """A shortest chain of hexes, ends included, as straight as can be. A tie goes to the lower number."""
    (q, r), chain = offset(origin, target), [origin]

    def stray(hex: int) -> tuple[int, int]:
        hex_q, hex_r = offset(origin, hex)
        return abs(hex_q * r - hex_r * q), hex

    for left in reversed(range(distance(origin, target))):
        around = (neighbour(chain[-1], direction) for direction in DIRECTIONS)
        chain.append(min((hex for hex in around if distance(hex, target) == left), key=stray))
    return chain


class HexGrid:
    """A rectangle of hexes from 0101. A list of `size` items has a place for each, and for all their neighbours."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.size = (columns + 2) * COLUMN

    def __contains__(self, hex: int) -> bool:
        return 0 < hex // COLUMN <= self.columns and 0 < hex % COLUMN <= self.rows

    def __iter__(self) -> Iterator[int]:
        return self.box(COLUMN + 1, self.columns * COLUMN + self.rows)

    def box(self, corner: int, far_corner: int) -> Iterator[int]:
        """The hexes of a rectangle, in number order."""
        first_column, last_column = sorted((corner // COLUMN, far_corner // COLUMN))
        first_row, last_row = sorted((corner % COLUMN, far_corner % COLUMN))
        for column in range(first_column, last_column + 1):
            yield from range(column * COLUMN + first_row, column * COLUMN + last_row + 1)

    def within(self, centre: int, radius: int) -> list[int]:
        """The hexes of the grid at that distance or less, in number order."""
        column, row = divmod(centre, COLUMN)
        corner = max(1, column - radius) * COLUMN + max(1, row - radius)
        far_corner = min(self.columns, column + radius) * COLUMN + min(self.rows, row + radius)
        return [hex for hex in self.box(corner, far_corner) if distance(centre, hex) <= radius]


@cache
def _crossed(is_odd: int, q: int, r: int) -> tuple[int, ...]:
    # A hex is where three strips overlap. Along the line, time runs from 0 to `end`, which keeps it whole.
    rates = _strips(q, r)
    end = prod(abs(rate) for rate in rates if rate)
    found, seen, frontier = [], {(0, 0), (q, r)}, [(0, 0)]
    for near_q, near_r in frontier:
        for step_q, step_r in ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)):
            place = hex_q, hex_r = near_q + step_q, near_r + step_r
            if place not in seen:
                seen.add(place)
                if (time := _entry_time(rates, _strips(hex_q, hex_r), end)) is not None:
                    frontier.append(place)
                    found.append((time, hex_q * COLUMN + hex_r + (hex_q + 1 - is_odd >> 1)))
    return tuple(difference for _, difference in sorted(found))


def _strips(q: int, r: int) -> tuple[int, int, int]:
    return q - r, 2 * q + r, q + 2 * r


def _entry_time(rates: tuple[int, int, int], middles: tuple[int, int, int], end: int) -> int | None:
    """When the line enters a hex, if it stays there for more than an instant."""
    enters, leaves = 0, end
    for rate, middle in zip(rates, middles, strict=True):
        if rate:
            first, last = sorted(((middle - 1) * end // rate, (middle + 1) * end // rate))
            enters, leaves = max(enters, first), min(leaves, last)
        elif abs(middle) > 1:
            return None
    return enters if enters < leaves else None
