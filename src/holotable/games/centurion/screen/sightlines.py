"""What can be seen from a hex."""

from msgspec import Struct

from holotable.engine.decisions import Refusal
from holotable.games.centurion import sight
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import bearing, distance, name_of


class Blocked(Struct):
    hex: int
    by: int
    is_dead_zone: bool
    reason: str


class Sight(Struct):
    ranges: dict[int, int]
    blocked: list[Blocked]
    # The forward arc, if a facing was given.
    arc: list[int]


def survey(table: Table, origin: int, facing: int | None, up: int) -> Sight:
    field = table.field
    others = [hex for hex in field.grid if hex != origin]
    blocked = []
    for hex in others:
        if by := sight.blocker(field, origin, hex, up):
            why = blocked_by(table, by, origin, hex, up)
            blocked.append(Blocked(hex, by, why.rule == "los.dead-zone", why.reason))
    arc = [] if facing is None else [hex for hex in others if sight.is_in_arc(facing, bearing(origin, hex))]
    return Sight({hex: distance(origin, hex) for hex in others}, blocked, arc)


def blocked_by(table: Table, by: int, origin: int, target: int, up: int = 0, target_up: int = 0) -> Refusal:
    field = table.field
    if by in field.buildings:
        what = "the building"
    elif by in field.smoke and not field.terrain[by].height:
        what = "the smoke"
    else:
        what = f"the {field.terrain[by].name.lower()}" if field.terrain[by].height else "the high ground"
    if sight.is_dead_zone(field, by, origin, target, up, target_up):
        return Refusal("los.dead-zone", f"Dead zone, cast by {what} in {name_of(by)}.")
    return Refusal("los.block", f"Sight is blocked by {what} in {name_of(by)}.")
