"""The four corners that a Hard Target can face."""

from holotable.games.night_of_man.scenario import Edge, Facing

CORNERS: dict[Facing, tuple[int, int]] = {"ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1)}
# A facing from its word in a key.
FACING: dict[str, Facing] = {facing: facing for facing in CORNERS}
OUTWARD: dict[Edge, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def is_in_front(facing: Facing, dx: int, dy: int) -> bool:
    fx, fy = CORNERS[facing]
    return dx * fx >= 0 and dy * fy >= 0


def is_behind(facing: Facing, dx: int, dy: int) -> bool:
    return is_in_front(facing, -dx, -dy)


def facing_toward(dx: int, dy: int) -> Facing:
    return next(facing for facing in CORNERS if is_in_front(facing, dx, dy))
