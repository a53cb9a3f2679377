"""What a screen may ask between choices. No answer depends on a secret."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Decision, Refusal
from holotable.games.tomorrows_war import measure, sight
from holotable.games.tomorrows_war.ground import NOE_HOVER
from holotable.games.tomorrows_war.picks import Pick
from holotable.games.tomorrows_war.profiles import FIGURE_HEIGHT
from holotable.games.tomorrows_war.screen import courses, guides, offers
from holotable.games.tomorrows_war.screen.forms import Course, Guide, Offer, Place, Route
from holotable.games.tomorrows_war.screen.words import about
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH
from holotable.geometry.ways import Region

# The sight tool takes a vehicle to be as tall as most are.
HULL_HEIGHT = INCH
OFF_TABLE = Refusal("move.path", "That is off the table.")
UNKNOWN = Refusal("table.choice", "There is no such unit in view.")


class Tagged(Struct, tag_field="ask", forbid_unknown_fields=True):
    pass


class AskReach(Tagged, tag="reach"):
    unit: str
    noe: bool = False


class AskRoute(Tagged, tag="route"):
    """The quick answer, while a unit is being dragged."""

    unit: str
    route: Route
    noe: bool = False


class AskOffers(Tagged, tag="offers"):
    """All that a unit can do with this route, or with none. The variants of the `picked` offer are added."""

    unit: str
    route: Route | None = None
    noe: bool = False
    picked: str = ""


class AskSight(Tagged, tag="sight"):
    point: Place
    eye: Literal["figure", "vehicle", "noe", "high"] = "figure"


class AskGap(Tagged, tag="gap"):
    """The distance between two units as the rules measure it."""

    units: tuple[str, str]


Query = AskReach | AskRoute | AskOffers | AskSight | AskGap


class Answer(Struct, omit_defaults=True):
    refusal: Refusal | None = None
    # By pace.
    reach: list[Guide] | None = None
    course: Course | None = None
    offers: list[Offer] | None = None
    guides: list[Guide] | None = None
    seen: Region | None = None
    # What is at the point.
    ground: str | None = None
    gap: int | None = None
    sees: bool | None = None


def answer(table: Table, side: str | None, decision: Decision[Pick] | None, query: Query) -> Answer:
    """A query may cross the end of its decision, so what cannot be answered is refused in the answer."""
    if isinstance(query, AskSight):
        return _sight(table, query)
    if isinstance(query, AskGap):
        return _gap(table, side, query)
    unit = table.units.get(query.unit)
    if decision is None or unit is None or unit.side != decision.side:
        return Answer(refusal=offers.NOT_NOW)
    if unit.id not in offers.actors(decision):
        return Answer(refusal=offers.why_not(table, decision, unit))
    trips = offers.trips(table, decision, unit, query.noe)
    if isinstance(query, AskReach):
        return Answer(reach=guides.reach(table, trips))
    if query.route and not all(
        table.world.is_on_table(each) for each in (*query.route.waypoints, *query.route.figures)
    ):
        return Answer(refusal=OFF_TABLE)
    if isinstance(query, AskRoute) and trips:
        leg = courses.follow(table, trips, query.route)
        return Answer(refusal=leg) if isinstance(leg, Refusal) else Answer(course=courses.quick_course(leg))
    picked = query.picked if isinstance(query, AskOffers) else ""
    found = offers.offered(table, decision, unit, query.route, query.noe, picked)
    course = found.offers[0].course if found.offers else None
    if isinstance(query, AskRoute):
        return Answer(refusal=found.refusal, course=course)
    return Answer(
        refusal=found.refusal,
        offers=found.offers,
        guides=guides.ranges(table, _at(unit, course), picked.startswith("spot")),
    )


def _at(unit: Unit, course: Course | None) -> Unit:
    return replace(unit, spots=course.spots, facing=course.facing) if course else unit


def _sight(table: Table, query: AskSight) -> Answer:
    ground, point = table.ground, query.point
    if not table.world.is_on_table(point):
        return Answer(refusal=OFF_TABLE)
    hovering = ground.surface(point) - ground.level(point) + NOE_HOVER + HULL_HEIGHT
    height = {"vehicle": HULL_HEIGHT, "noe": hovering}.get(query.eye, FIGURE_HEIGHT)
    here = [
        each.name
        + f", {about(each.top)} high" * (each.top > each.base)
        + f", {each.cover.title()} cover" * (each.cover != "none")
        for each in ground.features
        if each.shape.contains(point)
    ]
    return Answer(
        seen=sight.field_of_view(table, point, height, query.eye == "high"), ground="; ".join(here) or "Open ground"
    )


def _gap(table: Table, side: str | None, query: AskGap) -> Answer:
    units = [unit for name in query.units if (unit := table.units.get(name)) and table.knows(side, unit) and unit.spots]
    if len(units) < 2:
        return Answer(refusal=UNKNOWN)
    first, second = units
    return Answer(
        gap=round(measure.gap(table, first, second)),
        sees=first.is_able and second.is_able and sight.sees(table, first, second),
    )
