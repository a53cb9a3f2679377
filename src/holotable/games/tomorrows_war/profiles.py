"""A unit type's values in the form that the rules use. Lengths are in hundredths of an inch."""

from msgspec import Struct

from holotable.games.tomorrows_war.components import Attribute, Force, Infantry, Mobility, Surface, Vehicle
from holotable.games.tomorrows_war.state import Figure
from holotable.geometry.plane import INCH

FIGURE_WIDTH = 75
FIGURE_RADIUS = FIGURE_WIDTH / 2
FIGURE_HEIGHT = 60


class Profile(Struct, frozen=True):
    name: str
    quality: int
    morale: int
    tech: int
    optimum: int
    attributes: frozenset[Attribute]
    moves: Mobility | Surface
    is_irregular: bool = False
    body_armour: int = 0
    roster: tuple[Figure, ...] = ()
    vehicle: Vehicle | None = None
    length: int = FIGURE_WIDTH
    width: int = FIGURE_WIDTH
    height: int = FIGURE_HEIGHT


def fine(inches: float) -> int:
    return round(inches * INCH)


def of_infantry(kind: Infantry, force: Force, body_armour: int) -> Profile:
    leadership = ("positive-leader" in kind.attributes) - ("negative-leader" in kind.attributes)
    carried = [*([kind.leader_weapon or kind.small_arms] if kind.leader else []), *kind.weapons]
    carried += [kind.small_arms] * (kind.figures - len(carried))
    roster = tuple(
        Figure(
            weapon,
            leader=kind.leader and number == 0,
            leadership=leadership if number == 0 else 0,
            medic="medic" in kind.attributes and number == kind.figures - 1,
        )
        for number, weapon in enumerate(carried)
    )
    ratings = (kind.name, kind.quality, kind.morale, force.tech, kind.quality * INCH, frozenset(kind.attributes))
    return Profile(*ratings, "foot", force.irregular, body_armour, roster)


def of_vehicle(kind: Vehicle, force: Force) -> Profile:
    length, width, height = map(fine, kind.size)
    ratings = (kind.name, kind.quality, kind.morale, force.tech, kind.quality * INCH, frozenset(kind.attributes))
    return Profile(*ratings, kind.moves, vehicle=kind, length=length, width=width, height=height)
