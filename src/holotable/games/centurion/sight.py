"""Line of sight, firing arcs and the side that an attack strikes."""

from functools import lru_cache

from holotable.games.centurion.battlefield import Battlefield
from holotable.games.centurion.components import Section
from holotable.games.centurion.state import NOWHERE, RISE, Unit
from holotable.geometry import hexes

# For each bearing, the facings whose 120-degree arc holds it, as bits.
ARCS = tuple(
    sum(1 << facing for facing in hexes.DIRECTIONS if (bearing - 2 * facing + 2) % 12 <= 4) for bearing in range(12)
)
# By the attacker's bearing, counted from the target's facing.
SIDES_BY_BEARING: tuple[Section, ...] = (
    *("front", "front", "right", "right", "right", "stern"),
    *("stern", "stern", "left", "left", "left", "front"),
)


def blocker(field: Battlefield, origin: int, target: int, origin_up: int = 0, target_up: int = 0) -> int:
    """The first hex that blocks the line, or NOWHERE. Each end may stand some levels above its ground."""
    heights = field.heights
    origin_level, target_level = field.levels[origin] + origin_up, field.levels[target] + target_up
    higher, lower_end = (origin_level, target) if origin_level > target_level else (target_level, origin)
    for difference in hexes.crossed(origin, target):
        hex = origin + difference
        if heights[hex] >= higher:
            if heights[hex] > higher:
                return hex
            if origin_level != target_level and hexes.distance(hex, lower_end) == 1:
                return hex
    return NOWHERE


@lru_cache(maxsize=50_000)
def line_between(field: Battlefield, origin: int, target: int, origin_up: int, target_up: int) -> tuple[int, int, bool]:
    """For two different hexes: the range, the facings whose arc holds the target, and whether it is seen."""
    is_seen = blocker(field, origin, target, origin_up, target_up) == NOWHERE
    return hexes.distance(origin, target), ARCS[hexes.bearing(origin, target)], is_seen


def is_dead_zone(field: Battlefield, blocking: int, origin: int, target: int, up: int = 0, target_up: int = 0) -> bool:
    """Whether a blocking hex does so only by being next to the lower end."""
    return field.heights[blocking] == max(field.levels[origin] + up, field.levels[target] + target_up)


def sees(field: Battlefield, unit: Unit, hex: int, up: int = 0) -> bool:
    return blocker(field, unit.hex, hex, unit.height, up) == NOWHERE


def bearing_to(unit: Unit, other: Unit) -> int:
    """Within one hex, the later arrival has the other ahead, and lies towards the hexside that it came in by."""
    if unit.hex != other.hex:
        return hexes.bearing(unit.hex, other.hex)
    if unit.arrival > other.arrival:
        return 2 * unit.facing
    # Turning after the other came in does not change the side that it is on.
    turned = unit.facing - other.now.found.get(unit.id, unit.facing)
    return 2 * ((hexes.opposite(other.heading) + turned) % 6)


def arcs_within_hex(unit: Unit, other: Unit) -> int:
    """As in ARCS, but a vehicle that came in on a flank is not in the forward arc."""
    bearing = bearing_to(unit, other)
    return ARCS[bearing] if side_towards(unit.facing, bearing) == "front" else ARCS[bearing] & ~(1 << unit.facing)


def is_in_arc(facing: int, bearing: int) -> bool:
    return bool(ARCS[bearing] >> facing & 1)


def side_towards(facing: int, bearing: int) -> Section:
    """The side that a vehicle shows to an attacker on that bearing."""
    return SIDES_BY_BEARING[(bearing - 2 * facing) % 12]


def attacked_side(attacker: Unit, target: Unit) -> Section:
    return side_towards(target.facing, bearing_to(target, attacker))


def is_from_below(attacker: Unit, target: Unit) -> bool:
    return RISE[target.mode] > RISE[attacker.mode]
