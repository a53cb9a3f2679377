"""What a screen sends about an order that is being drawn up, and what it is shown. Lengths are in hundredths."""

from typing import Annotated

from msgspec import Meta, Struct, field

from holotable.engine.decisions import Outcome, Plan, Refusal, Term
from holotable.games.tomorrows_war.state import Altitude, Pace
from holotable.geometry.plane import Point
from holotable.geometry.ways import Region

MOST_WAYPOINTS = 12
MOST_FIGURES = 100
Coordinate = Annotated[int, Meta(ge=0, le=9600)]
Place = tuple[Coordinate, Coordinate]


class Route(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Where the player has dragged a unit. The last waypoint is its goal; with none it turns on the spot."""

    waypoints: Annotated[tuple[Place, ...], Meta(max_length=MOST_WAYPOINTS)]
    # The least-seen way instead of the cheapest.
    sneak: bool = False
    facing: Annotated[int, Meta(ge=0, le=359)] | None = None
    # Every figure's end, once the player has adjusted one.
    figures: Annotated[tuple[Place, ...], Meta(max_length=MOST_FIGURES)] = ()


class Risk(Struct):
    """A known enemy that sees part of a move."""

    unit: str
    length: int
    # Its chances with its best reaction: to fire first, and to do harm. The note says why it has none.
    first: float | None = None
    harm: float | None = None
    note: str = ""


class Course(Struct):
    """A legal move, or a placing, as it is drawn."""

    path: tuple[Point, ...]
    spots: tuple[Point, ...]
    facing: int
    altitude: Altitude
    pace: Pace | None = None
    cost: int = 0
    # Why it stops short of the goal.
    short: Refusal | None = None
    # The rest is left out of a quick answer: the stretches that known enemies see, and the cover at the end.
    seen: list[list[Point]] = field(default_factory=list)
    risks: list[Risk] = field(default_factory=list)
    standing: str = ""


class Dice(Struct):
    """A pool, whose terms add up to its count; or, with no count, one die and what modifies its score."""

    label: str
    side: str
    die: int
    count: int | None
    terms: tuple[Term, ...]


class Preview(Struct):
    title: str
    chance: float
    caption: str
    dice: list[Dice]
    outcomes: list[Outcome] = field(default_factory=list)
    note: str = ""


class Offer(Plan):
    """A whole order or reaction, ready to confirm. One with a refusal has no choices, and says why."""

    # The same while the route changes. Offers that differ only in their `moment` share it.
    id: str = ""
    moment: str = ""
    confirm: str = ""
    unit: str = ""
    target: str = ""
    chance: float | None = None
    previews: list[Preview] = field(default_factory=list)
    refusal: Refusal | None = None
    # The move that it makes, if any.
    course: Course | None = None
    # A shot's ends, or where the enemy will be when the reaction comes.
    origin: Point | None = None
    aim: Point | None = None
    range: int | None = None


class Guide(Struct):
    """A range, drawn round a unit."""

    label: str
    rule: str
    region: Region
