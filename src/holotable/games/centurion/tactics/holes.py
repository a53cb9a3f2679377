"""What a hit is worth, as a share of a kill. It values holes, not box counts."""

from functools import lru_cache

from holotable.games.centurion import rounds, sheet
from holotable.games.centurion.components import Part, Section
from holotable.games.centurion.designs import Design
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.sheet import COLUMNS, Sheet
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World

# For the first box lost of a component. Any not listed is worth OTHER_PART.
PARTS: dict[Part, float] = {
    "ballistic": 0.0,
    "turret": 0.4,
    "stern-ammo": 0.5,
    "bottom-ammo": 0.5,
    "drive": 0.3,
    "engine": 0.2,
    "driver": 0.15,
    "commander": 0.12,
    "hull-1": 0.12,
    "hull-2": 0.12,
    "targeting": 0.1,
}
OTHER_PART = 0.04
# Stripping a whole section is worth this many kills, and so is a hole that all but reaches the last rows.
STRIPPING, DEPTH = 1.3, 0.2
SHORT_OF_A_KILL = 0.9


def worth_of_hit(table: Table, target: Unit, round_: Round, section: Section) -> float:
    """On average over the ten columns."""
    return sum(worths_by_column(table, target, round_, section)) / len(COLUMNS)


def worths_by_column(table: Table, target: Unit, round_: Round, section: Section) -> list[float]:
    assert target.sheet is not None
    return _worths(table.world, target.type, section, tuple(target.sheet.gone[section]), round_)


def frailty(design: Design, record: Sheet, section: Section) -> float:
    """How much a box of damage there brings a kill nearer: 1 for a whole section of 60 armor."""
    rows = record.gone[section]
    left = len(COLUMNS) * (design.depth[section] + 5) - sum(gone.bit_count() for gone in rows)
    return 110 / max(left, 40)


@lru_cache(maxsize=20_000)
def _worths(world: World, kind: str, section: Section, gone: tuple[int, ...], round_: Round) -> list[float]:
    design, skips_gaps = world.designs[kind], world.options["laser_skips_gaps"] == "yes"
    before = Sheet({section: list(gone)})
    rows, lost_anyway = len(gone) - 2, len(sheet.widowed(design, before, section))

    def worth(column: int) -> float:
        under = rounds.covered(design, before, round_, section, column, skips_gaps)
        after = Sheet({section: list(gone)})
        marked = sheet.mark(design, after, [box for box in under if box.section == section])
        parts = dict.fromkeys(part for box in after.pending if (part := sheet.part_at(design, box)))
        if "destroyed" in parts or not marked:
            return float(bool(marked))
        boxes = len(marked) + len(sheet.widowed(design, after, section)) - lost_anyway
        reach = (max(box.row for box in marked) + 1) / rows
        harm = sum(PARTS.get(part, OTHER_PART) for part in parts)
        return min(SHORT_OF_A_KILL, harm + STRIPPING * boxes / (rows * len(COLUMNS)) + DEPTH * reach**2)

    return [worth(column) for column in COLUMNS]
