"""A vehicle's record sheet: where templates, lasers and row damage fall, and what is widowed. Needs no map."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

from msgspec import Struct, field

from holotable.games.centurion.components import SECTIONS, Part, Section
from holotable.games.centurion.designs import Design, Shape

COLUMNS = range(1, 11)
WHOLE_ROW = (1 << len(COLUMNS)) - 1
# Internal damage crosses between neighbours here, and nowhere else.
STRIP: tuple[Section, ...] = ("stern", "left", "front", "right")
Role = Literal["commander", "gunner", "driver"]
ROLES: tuple[Role, ...] = ("commander", "gunner", "driver")


class Box(Struct, frozen=True, array_like=True):
    """Rows count from 0 at the section's top row of armor, and run on into its internals. Columns are 1 to 10."""

    section: Section
    row: int
    column: int


class Sheet(Struct, omit_defaults=True):
    # Each section's rows, armor and then internals. Bit n is set once the box in column n + 1 is gone.
    gone: dict[Section, list[int]]
    # Internal boxes that are marked but have yet to take effect.
    pending: list[Box] = field(default_factory=list)
    # How many boxes of each component are lost, of those in force.
    lost: dict[Part, int] = field(default_factory=dict)
    # The turn on which each unconscious crewman passed out.
    unconscious: dict[Role, int] = field(default_factory=dict)
    exploded: bool = False


def blank_sheet(design: Design) -> Sheet:
    return Sheet({section: [0] * (design.depth[section] + len(design.parts[section])) for section in SECTIONS})


def copy_of(sheet: Sheet) -> Sheet:
    gone = {section: [*rows] for section, rows in sheet.gone.items()}
    return Sheet(gone, [*sheet.pending], {**sheet.lost}, {**sheet.unconscious}, sheet.exploded)


def is_intact(sheet: Sheet, box: Box) -> bool:
    return not sheet.gone[box.section][box.row] >> box.column - 1 & 1


def part_at(design: Design, box: Box) -> Part | None:
    """None for armor."""
    below = box.row - design.depth[box.section]
    return None if below < 0 else design.parts[box.section][below][box.column - 1]


def top_of(sheet: Sheet, section: Section, column: int) -> int | None:
    """The row of a column's highest intact box."""
    bit = 1 << column - 1
    for row, gone in enumerate(sheet.gone[section]):
        if not gone & bit:
            return row
    return None


def under_template(design: Design, sheet: Sheet, section: Section, column: int, shape: Shape) -> list[Box]:
    """The boxes that a template covers, gone or not. Cells that cover no box are left out."""
    top = top_of(sheet, section, column)
    if top is None:
        return []
    covered, height = [], len(sheet.gone[section])
    for down, across in shape:
        row, at = top + down, column + across
        if row >= height:
            continue
        if 1 <= at <= len(COLUMNS):
            covered.append(Box(section, row, at))
        elif spilt := _spill(design, section, row, at):
            covered.append(spilt)
    return covered


def under_laser(sheet: Sheet, section: Section, column: int, damage: int, skips_gaps: bool = False) -> list[Box]:
    """The boxes that a laser's burn covers, gone or not."""
    top = top_of(sheet, section, column)
    if top is None:
        return []
    boxes = [Box(section, row, column) for row in range(top, len(sheet.gone[section]))]
    return ([box for box in boxes if is_intact(sheet, box)] if skips_gaps else boxes)[:damage]


def under_row_damage(sheet: Sheet, section: Section, damage: int) -> list[Box]:
    """The first intact boxes, left to right from the top, on into the section's own internals."""
    boxes: list[Box] = []
    for row, gone in enumerate(sheet.gone[section]):
        if len(boxes) >= damage:
            break
        boxes += _boxes(section, row, WHOLE_ROW & ~gone)
    return boxes[:damage]


def mark(design: Design, sheet: Sheet, boxes: Iterable[Box]) -> list[Box]:
    """Cross off those that are intact, and return them. Internal ones are pending until they take effect."""
    marked = []
    for box in boxes:
        rows, bit = sheet.gone[box.section], 1 << box.column - 1
        if not rows[box.row] & bit:
            rows[box.row] |= bit
            marked.append(box)
            if box.row >= design.depth[box.section]:
                sheet.pending.append(box)
    return marked


def widowed(design: Design, sheet: Sheet, section: Section) -> list[Box]:
    """The armor that has no path, edge to edge, to the section's bottom row of armor."""
    intact = [WHOLE_ROW & ~gone for gone in sheet.gone[section][: design.depth[section]]]
    if all(upper & ~lower == 0 for upper, lower in pairwise(intact)):
        return []
    # An empty row at either end saves minding the edges.
    held = [0] * len(intact) + [intact[-1], 0]
    is_growing = True
    while is_growing:
        is_growing = False
        for row in reversed(range(1, len(intact))):
            reached = intact[row - 1] & (held[row] << 1 | held[row] >> 1 | held[row - 1] | held[row + 1])
            if reached & ~held[row]:
                held[row] |= reached
                is_growing = True
    return [box for row, boxes in enumerate(intact) for box in _boxes(section, row, boxes & ~held[row + 1])]


def doomed(design: Design, sheet: Sheet) -> list[Box]:
    return [box for section in SECTIONS for box in widowed(design, sheet, section)]


def armor_left(design: Design, sheet: Sheet, section: Section) -> int:
    return sum(len(COLUMNS) - gone.bit_count() for gone in sheet.gone[section][: design.depth[section]])


def _boxes(section: Section, row: int, mask: int) -> list[Box]:
    return [Box(section, row, column) for column in COLUMNS if mask >> column - 1 & 1] if mask else []


def _spill(design: Design, section: Section, row: int, column: int) -> Box | None:
    """The neighbouring section's box under an overhanging cell, if the cell is at internal depth."""
    below = row - design.depth[section]
    if below < 0 or section not in STRIP:
        return None
    sections_over, column = divmod(column - 1, len(COLUMNS))
    place = STRIP.index(section) + sections_over
    if not 0 <= place < len(STRIP):
        return None
    return Box(STRIP[place], design.depth[STRIP[place]] + below, column + 1)
