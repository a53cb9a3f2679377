"""What an event gives a screen to animate."""

from typing import Literal

from msgspec import Struct

from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.state import NOWHERE, Marker, Status, Unit


class Stance(Struct):
    """The part of a unit that changes from moment to moment."""

    id: str
    status: Status
    square: int
    facing: Facing | None
    marker: Marker
    shaken: bool
    reduced: bool


CueKind = Literal["step", "change", "harm", "aim", "play", "draw", "end-turn", "hand", "banner"]


class Cue(Struct, omit_defaults=True):
    kind: CueKind
    unit: Stance | None = None
    # An attack runs from `origin` to `square`.
    origin: int = NOWHERE
    square: int = NOWHERE
    card: int = 0
    # How many cards go into a hand.
    count: int = 0
    # The block played, a drawn card's verdict, or a word to float over a unit.
    note: str = ""
    scores: bool = False


def stance(unit: Unit) -> Stance:
    return Stance(unit.id, unit.status, unit.square, unit.facing, unit.marker, unit.shaken, unit.reduced)
