"""What a campaign writes down between battles: in the next scenario, and in its state."""

from typing import Annotated

from msgspec import Meta, Struct, field

from holotable.engine.triggers import Data, Number
from holotable.games.centurion.components import Section, Side, Vehicle

Count = Annotated[int, Meta(ge=0, le=100_000)]
Rows = Annotated[tuple[Annotated[int, Meta(ge=0, le=1023)], ...], Meta(max_length=30)]


class Depot(Data, frozen=True):
    """What each Century may spend before this battle, if it comes from an earlier one."""

    minutes: Count = 600
    # Replacements: men for squads and crews, and scenario points for new vehicles.
    men: Count = 0
    points: Count = 0


class Veteran(Data, frozen=True):
    """A vehicle or squad as the last battle left it."""

    # A vehicle's damaged sections, as on its sheet.
    gone: dict[Section, Rows] = {}  # noqa: RUF012
    # A squad's losses, or those of a crew that left its wreck.
    missing: Annotated[int, Meta(ge=0, le=8)] = 0
    exploded: bool = False


class Line(Data, frozen=True):
    text: Annotated[str, Meta(max_length=300)]
    rule: Annotated[str, Meta(max_length=60)]


class Century(Data, frozen=True):
    # The Centurion's advancement points, and the kills that count toward the next grade.
    advancement: Number = 0
    tally: Count = 0
    # The advancement points that each battle so far gave or took.
    results: Annotated[tuple[Annotated[int, Meta(ge=-3, le=3)], ...], Meta(max_length=100)] = ()
    # One for each unit of its own platoons, in their order.
    veterans: Annotated[tuple[Veteran, ...], Meta(max_length=900)] = ()
    # What the last battle did to it.
    account: Annotated[tuple[Line, ...], Meta(max_length=20)] = ()


class Carried(Data, frozen=True):
    centuries: dict[Side, Century]
    # The players' own designs, which the next battle's components lack.
    designs: Annotated[tuple[Vehicle, ...], Meta(max_length=100)] = ()


class Refit(Struct):
    """A Century's time in the depot, and what it has left to spend."""

    minutes: int
    men: int
    points: int
    # By unit: men lost from a squad, or from a crew that left its wreck.
    missing: dict[str, int]
    exploded: list[str]
    is_done: bool = False
    # The vehicles that took the field short of crew, and by how many men.
    empty_seats: dict[str, int] = field(default_factory=dict)
