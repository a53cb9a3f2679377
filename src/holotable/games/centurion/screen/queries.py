"""What a screen may ask between choices. No answer depends on a secret."""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from holotable.engine.decisions import Decision, Refusal
from holotable.engine.errors import IllegalChoice
from holotable.games.centurion import points, purchase
from holotable.games.centurion.chapters import aiming
from holotable.games.centurion.components import SIDE, Mode, Section
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen import courses, plans, refusals, ways
from holotable.games.centurion.screen.aids import DECLARING, MOVING, Offer
from holotable.games.centurion.screen.batteries import Declaration, declaration
from holotable.games.centurion.screen.courses import Course
from holotable.games.centurion.screen.drafts import Draft
from holotable.games.centurion.screen.falls import Fall, fall
from holotable.games.centurion.screen.previews import Preview, preview
from holotable.games.centurion.screen.reach import Reach, reach
from holotable.games.centurion.screen.sightlines import Sight, survey
from holotable.games.centurion.state import IN_PLAY, NOWHERE, RISE, Unit
from holotable.games.centurion.table import Table

Facing = Annotated[int, Meta(ge=0, le=5)]
Keys = Annotated[list[Annotated[str, Meta(max_length=100)]], Meta(max_length=2000)]


class Tagged(Struct, tag_field="ask", forbid_unknown_fields=True):
    pass


class AskReach(Tagged, tag="reach"):
    """Where a unit's move can end, at one velocity or at any."""

    unit: str
    velocity: int | None = None
    mode: Mode | None = None


class AskCourse(Tagged, tag="course"):
    """The safest way to a hex, with that facing if it can be had."""

    unit: str
    hex: int
    facing: Facing | None = None
    velocity: int | None = None
    exits: bool = False
    mode: Mode | None = None
    # The id of one of its drops.
    drop: str = ""


class AskSuggestion(Tagged, tag="suggestion"):
    """The move that some keys make; without keys, the one that the computer would make."""

    unit: str
    keys: Keys = field(default_factory=list)


class AskDeclaration(Tagged, tag="declaration"):
    """A draft of orders, as keys, with fresh ones for the units in `redo`."""

    draft: Keys
    redo: Keys = field(default_factory=list)
    target: str = ""
    repeat: bool = False
    unit: str = ""


class AskPreview(Tagged, tag="preview"):
    """A unit's round against a target, from where it stands or from the end of a route."""

    unit: str
    target: str
    round: str = ""
    section: Section | None = None
    hex: int = NOWHERE
    facing: Facing | None = None
    mode: Mode | None = None


class AskSight(Tagged, tag="sight"):
    hex: int
    facing: Facing | None = None
    storey: Annotated[int, Meta(ge=0, le=10)] = 0
    mode: Mode = "nf"


class AskWhy(Tagged, tag="why"):
    """Why a unit cannot act at all, or not on this hex or target."""

    unit: str = ""
    hex: int = NOWHERE
    target: str = ""


class AskAimable(Tagged, tag="aimable"):
    """Where one of the decision's ways may be aimed."""

    way: str


class AskFall(Tagged, tag="fall"):
    way: str
    hex: int
    direction: Facing | None = None


class AskPurchase(Tagged, tag="purchase"):
    """How a force stands. `text` is the key without its verb."""

    text: str


Query = (
    AskReach
    | AskCourse
    | AskSuggestion
    | AskDeclaration
    | AskPreview
    | AskSight
    | AskWhy
    | AskPurchase
    | AskAimable
    | AskFall
)


class Bill(Struct):
    # The key that would buy it, or else why it cannot be bought.
    key: str | None
    refusal: Refusal | None
    spent: int


class Answer(Struct, omit_defaults=True):
    reach: Reach | None = None
    course: Course | None = None
    offer: Offer | None = None
    declaration: Declaration | None = None
    preview: Preview | None = None
    sight: Sight | None = None
    refusal: Refusal | None = None
    bill: Bill | None = None
    # Empty if it may go anywhere.
    hexes: list[int] | None = None
    fall: Fall | None = None


def answer(table: Table, decision: Decision[Pick] | None, query: Query) -> Answer:
    """A question that play has overtaken gets an empty answer."""
    if isinstance(query, AskSight):
        return Answer(sight=survey(table, _hex(table, query.hex), query.facing, query.storey + RISE[query.mode]))
    if isinstance(query, AskPreview):
        return Answer(preview=_preview(table, query))
    if decision is None:
        return Answer(refusal=Refusal("table.choice", "It is not your decision."))
    if isinstance(query, AskWhy):
        return Answer(refusal=_why(table, decision, query))
    if isinstance(query, AskPurchase):
        return Answer(bill=_bill(table, decision, query.text) if decision.kind == "buy" else None)
    if isinstance(query, AskAimable | AskFall):
        return _of_aim(table, decision, query)
    if isinstance(query, AskDeclaration):
        return Answer(declaration=_declaration(table, decision, query) if decision.kind in DECLARING else None)
    unit = _unit(table, query.unit)
    if why := refusals.of_unit(table, decision, unit) if decision.kind in MOVING else refusals.not_now(table, decision):
        return Answer(refusal=why)
    return _of_move(table, decision, unit, query)


def _of_move(table: Table, decision: Decision[Pick], unit: Unit, query: AskReach | AskCourse | AskSuggestion) -> Answer:
    if isinstance(query, AskReach):
        return Answer(reach=reach(table, decision, unit, query.velocity, query.mode))
    if isinstance(query, AskCourse):
        found = courses.endings(table, decision, unit, query.velocity, query.mode)
        return Answer(course=courses.course_to(table, found, query.hex, query.facing, query.exits, query.drop))
    keys = query.keys or plans.suggested_move(table, decision, unit)
    course = courses.course_of(table, decision, unit, keys)
    return Answer(course=course, offer=None if course else plans.offer_of(table, decision, keys))


def _of_aim(table: Table, decision: Decision[Pick], query: AskAimable | AskFall) -> Answer:
    way = ways.aimables(table, decision).get(query.way)
    if way is None:
        return Answer()
    if isinstance(query, AskFall):
        return Answer(fall=fall(table, way, _hex(table, query.hex), query.direction))
    hexes = [] if way.aim.hex else aiming.hexes(table, way.aim)
    return Answer(hexes=hexes if len(hexes) < len(table.world.everywhere) else [])


def _unit(table: Table, unit: str) -> Unit:
    if unit not in table.units:
        raise IllegalChoice("table.choice", "There is no such unit.")
    return table.units[unit]


def _hex(table: Table, hex: int) -> int:
    if hex not in table.field.grid:
        raise IllegalChoice("table.choice", "There is no such hex.")
    return hex


def _preview(table: Table, query: AskPreview) -> Preview | None:
    unit = _unit(table, query.unit)
    if query.hex and _hex(table, query.hex) != unit.hex:
        unit = replace(unit, hex=query.hex, storey=0, arrival=table.state.arrivals + 1)
    if query.facing is not None:
        unit = replace(unit, facing=query.facing, heading=query.facing if query.hex else unit.heading)
    if query.mode and unit.kind == "grav":
        unit = replace(unit, mode=query.mode)
    if unit.status not in IN_PLAY or not unit.hex or not refusals.is_target(table, unit, query.target):
        return None
    return preview(table, unit, query.target, query.round, query.section)


def _why(table: Table, decision: Decision[Pick], query: AskWhy) -> Refusal:
    unit = _unit(table, query.unit) if query.unit else None
    if query.hex:
        return refusals.of_hex(table, decision, unit, _hex(table, query.hex))
    if unit and query.target and decision.kind in DECLARING:
        return refusals.of_target(table, decision, unit, query.target)
    return (unit and refusals.of_unit(table, decision, unit)) or refusals.not_now(table, decision)


def _declaration(table: Table, decision: Decision[Pick], query: AskDeclaration) -> Declaration:
    draft = Draft(table, decision, query.draft)
    units = [unit for unit in draft.units if unit.id in query.redo]
    if query.repeat:
        draft.repeat(units)
    elif units:
        draft.suggest(units, query.target)
    busy = [unit for unit in draft.units if draft.picks[unit.id]]
    return declaration(draft, next((unit for unit in draft.units if unit.id == query.unit), (busy or draft.units)[0]))


def _bill(table: Table, decision: Decision[Pick], text: str) -> Bill:
    side = SIDE[decision.side]
    meaning, listed = purchase.interpret(table, side, text), points.read(table.world, side, text)
    spent = 0 if isinstance(listed, Refusal) else points.price(table.world, listed)
    return Bill(None, meaning, spent) if isinstance(meaning, Refusal) else Bill(meaning.key, None, spent)
