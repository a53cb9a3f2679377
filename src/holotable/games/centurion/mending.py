"""Writing on a record sheet other than by damage: copying an old one, and rubbing boxes out. Needs no map."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from holotable.games.centurion.components import SECTIONS, Part, Section
from holotable.games.centurion.designs import Design
from holotable.games.centurion.sheet import COLUMNS, Box, Sheet, blank_sheet


def worn_sheet(design: Design, gone: Mapping[Section, Sequence[int]]) -> Sheet:
    """With all of that damage in force, and everyone awake."""
    record = blank_sheet(design)
    record.gone.update({section: [*rows] for section, rows in gone.items()})
    recount(design, record)
    return record


def mend(design: Design, record: Sheet, boxes: Iterable[Box]) -> None:
    for box in boxes:
        record.gone[box.section][box.row] &= ~(1 << box.column - 1)
        if box in record.pending:
            record.pending.remove(box)
    recount(design, record)


def recount(design: Design, record: Sheet) -> None:
    """Make the losses in force agree with the boxes."""
    lost = Counter[Part](
        part
        for section in SECTIONS
        for row, parts in enumerate(design.parts[section], design.depth[section])
        if (gone := record.gone[section][row])
        for column, part in zip(COLUMNS, parts, strict=True)
        if gone >> column - 1 & 1 and part != "ballistic" and Box(section, row, column) not in record.pending
    )
    record.lost = dict(lost)
    record.unconscious = {role: turn for role, turn in record.unconscious.items() if role in lost}
