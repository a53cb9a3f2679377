"""Where a unit may pass and stand, among the models that its side knows of."""

from collections.abc import Sequence
from functools import lru_cache

from holotable.engine.decisions import Refusal
from holotable.games.tomorrows_war.measure import bases, hull
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS, FIGURE_WIDTH
from holotable.games.tomorrows_war.state import Altitude, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.going import Barrier, Going
from holotable.geometry.plane import INCH, Point, Polygon, box, distance

STAND_OFF = INCH
# Between the centres of two figures whose bases are 1" apart.
COHESION = INCH + FIGURE_WIDTH
OFF_THE_TABLE = Refusal("move.path", "That is off the table.")

_hull_barrier = lru_cache(maxsize=512)(Barrier.solid)
_crowd_barrier = lru_cache(maxsize=512)(Barrier.discs)


def is_cohesive(spots: Sequence[Point]) -> bool:
    """Whether the figures form one chain, with no link over 1"."""
    linked, apart = list(spots[:1]), list(spots[1:])
    for figure in linked:
        if not apart:
            break
        near = [other for other in apart if distance(figure, other) <= COHESION]
        linked += near
        apart = [other for other in apart if other not in near]
    return not apart


def overlaps(point: Point, others: Sequence[Point]) -> bool:
    x, y = point
    return any((x - u) * (x - u) + (y - v) * (y - v) < FIGURE_WIDTH * FIGURE_WIDTH for u, v in others)


def going_for(table: Table, unit: Unit, altitude: Altitude) -> Going:
    """A model's centre keeps half its width clear of what it cannot cross."""
    profile = table.profile(unit)
    return table.ground.going(
        profile.moves if altitude == "ground" else altitude, min(profile.width, profile.length) / 2
    )


class Room:
    def __init__(
        self, table: Table, unit: Unit, altitude: Altitude, quarry: Unit | None = None, is_lenient: bool = False
    ) -> None:
        """It may come within 1" of its `quarry`; if lenient, of any enemy, as an assault may have left it."""
        self.table = table
        self.unit = unit
        self.profile = table.profile(unit)
        self.altitude = altitude
        self.going = going_for(table, unit, altitude)
        # The models that it cannot cross; and every model that it cannot stand on, with whether it must keep 1" off.
        self.barriers: list[Barrier] = []
        self._crowds: list[tuple[Unit, Barrier, bool]] = []
        self._hulls: list[tuple[Unit, Polygon, bool]] = []
        for other in table.units.values():
            if not other.spots or other.id == unit.id or (other.altitude == "high") != (altitude == "high"):
                continue
            is_enemy = other.side != unit.side
            # A unit in view ignores even its hidden friends, or the gap that it left would show them.
            if other.is_secret and (is_enemy or not unit.hidden):
                continue
            is_waived = is_lenient or (quarry is not None and other.id == quarry.id)
            keeps_off = is_enemy and other.is_fighting and not is_waived
            if other.figures:
                barrier = _crowd_barrier(other.name, other.spots, FIGURE_RADIUS)
                self._crowds.append((other, barrier, keeps_off))
                if is_enemy:
                    self.barriers.append(barrier)
            else:
                shape = hull(table, other)
                self._hulls.append((other, shape, keeps_off))
                if altitude != "high":
                    self.barriers.append(_hull_barrier(other.name, shape))

    @property
    def terrain_rule(self) -> str:
        return "noe.face" if self.altitude == "noe" else "vehicle.ground" if self.profile.vehicle else "terrain.shapes"

    def leg_refusal(self, a: Point, b: Point) -> Refusal | None:
        if not self.going.is_on_table(b):
            return OFF_THE_TABLE
        if barrier := self.going.blocker(a, b):
            if self.altitude == "noe":
                return Refusal("noe.face", f"{barrier.name} is too sheer for NOE flight.")
            return Refusal(self.terrain_rule, f"{barrier.name} is in the way, and {self.unit.name} cannot cross it.")
        if barrier := self.going.blocker(a, b, self.barriers):
            return Refusal("move.path", f"{barrier.name} is in the way.")
        return None

    def figure_refusal(self, point: Point) -> Refusal | None:
        """Why a figure cannot stand here, its own unit's figures apart."""
        going, (x, y) = self.going, point
        if not going.is_on_table(point):
            return OFF_THE_TABLE
        for group in (going.barriers.near(point, point), self.table.ground.walls.near(point, point)):
            for barrier in group:
                if barrier.covers(point, FIGURE_RADIUS):
                    return Refusal("terrain.shapes", f"A figure cannot stand there: {barrier.name} is in the way.")
        reach = STAND_OFF + FIGURE_RADIUS
        for other, barrier, keeps_off in self._crowds:
            west, north, east, south = barrier.bounds
            if west - reach <= x <= east + reach and north - reach <= y <= south + reach:
                if overlaps(point, other.spots):
                    return _taken(other)
                if keeps_off and any(distance(point, each) <= COHESION for each in bases(other)):
                    return _too_close(other)
        for other, shape, keeps_off in self._hulls:
            west, north, east, south = shape.bounds
            if west - reach <= x <= east + reach and north - reach <= y <= south + reach:
                gap = shape.distance(point) - FIGURE_RADIUS
                if gap < 0 or (keeps_off and gap <= STAND_OFF):
                    return _taken(other) if gap < 0 else _too_close(other)
        return None

    def hull_refusal(self, centre: Point, facing: int) -> Refusal | None:
        own = box(centre, facing, self.profile.length, self.profile.width)
        west, north, east, south = map(int, own.bounds)
        if west < 0 or north < 0 or east > self.going.size[0] or south > self.going.size[1]:
            return OFF_THE_TABLE
        for barrier in self.going.barriers.near((west, north), (east, south)):
            if any(own.meets(a, b) for a, b in barrier.edges) or (barrier.shape and barrier.shape.contains(centre)):
                return Refusal(self.terrain_rule, f"{self.unit.name} does not fit there: {barrier.name} is in the way.")
        for other, barrier, keeps_off in self._crowds:
            if own.is_near(barrier.bounds, STAND_OFF):
                if min(map(own.distance, other.spots)) < FIGURE_RADIUS:
                    return _taken(other)
                if keeps_off and min(map(own.distance, bases(other))) - FIGURE_RADIUS <= STAND_OFF:
                    return _too_close(other)
        for other, shape, keeps_off in self._hulls:
            if own.is_near(shape.bounds, STAND_OFF * keeps_off):
                gap = own.gap(shape)
                if gap == 0 or (keeps_off and gap <= STAND_OFF):
                    return _taken(other) if gap == 0 else _too_close(other)
        return None

    def refusal(self, spots: Sequence[Point], facing: int) -> Refusal | None:
        """Why the whole unit cannot stand so."""
        if self.profile.vehicle:
            return self.hull_refusal(spots[0], facing)
        for number, point in enumerate(spots):
            if overlaps(point, spots[:number]):
                return Refusal("unit.models", "Two of its figures would overlap.")
            if refusal := self.figure_refusal(point):
                return refusal
        if not is_cohesive(spots):
            return Refusal("unit.cohesion", "Its figures must form one chain, each within 1″ of the next.")
        return None


def _taken(other: Unit) -> Refusal:
    return Refusal("unit.models", f"{other.name} is standing there.")


def _too_close(other: Unit) -> Refusal:
    return Refusal("unit.models", f"Only an assault may end within 1″ of {other.name}.")
