"""What an event gives a screen to animate."""

from typing import Literal

from msgspec import Struct, field

from holotable.games.centurion.components import Mode, Section
from holotable.games.centurion.sheet import Box
from holotable.games.centurion.state import NOWHERE, Phase, Status, Unit


class Stance(Struct):
    """The part of a unit that changes from moment to moment."""

    id: str
    status: Status
    hex: int
    facing: int
    velocity: int
    grounded: bool
    hull_down: bool
    submerged: bool
    men: int
    storey: int
    mode: Mode


CueKind = Literal[
    # `unit` enters a hex, changes how it stands, or suffers.
    "step",
    "change",
    "harm",
    # `unit` declares a target; then its painting laser or a weapon is rolled for, from `origin` to `hex`.
    "aim",
    "paint",
    "shot",
    # Any other test by `unit`: piloting, a Vulcan, ammunition, consciousness.
    "test",
    # Boxes of `unit` are marked: by a template or laser, by row damage, or as widowed.
    "hit",
    "rows",
    "widow",
    # In `hex`: a crater is dug, or the building is hit or falls.
    "crater",
    "building",
    "banner",
    # A mission is plotted, or a minefield laid, in `hex`. Only its owner is told.
    "plot",
    # A round aimed at `origin` comes down in `hex`, with its test; then it takes effect over `hexes`.
    "fall",
    "blast",
    # In `hexes`: smoke is laid or lifts, mines appear or go, or the terrain or a way through it changes.
    "smoke",
    "mines",
    "terrain",
    # Something happens to the craft or missile `target`, which is over `hex`, facing `number`, if it has one.
    "craft",
]


class Cue(Struct, omit_defaults=True):
    kind: CueKind
    unit: Stance | None = None
    origin: int = NOWHERE
    hex: int = NOWHERE
    hexes: list[int] = field(default_factory=list)
    target: str = ""
    # A weapon's kind, a template's name, a banner, or a word to float over a unit.
    note: str = ""
    # A test: the number, the die, and whether it was passed.
    number: int = 0
    die: int = 0
    scores: bool = False
    section: Section | None = None
    column: int = 0
    # All the boxes under the template, and those of them that it marked.
    covered: list[Box] = field(default_factory=list)
    marked: list[Box] = field(default_factory=list)
    # All of the vehicle's widowed armor and pending boxes, once those are marked.
    doomed: list[Box] = field(default_factory=list)
    pending: list[Box] = field(default_factory=list)
    # What a banner announces.
    phase: Phase | None = None
    turn: int = 0


def stance(unit: Unit) -> Stance:
    return Stance(
        unit.id,
        unit.status,
        unit.hex,
        unit.facing,
        unit.velocity,
        unit.grounded,
        unit.hull_down,
        unit.submerged,
        unit.men,
        unit.storey,
        unit.mode,
    )
