"""What may be seen of a unit, and what an event gives a screen to animate."""

from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Term
from holotable.games.tomorrows_war.state import Altitude, Figure, Marks, Sighting, Status
from holotable.geometry.plane import Point


class Piece(Struct, kw_only=True):
    """A unit as one side knows it. A hidden enemy has no spots and blank marks."""

    id: str
    name: str
    type: str
    side: str
    status: Status
    morale: int
    figures: tuple[Figure, ...]
    pinned: bool
    react_only: bool
    reeling: bool
    hidden: bool
    last_seen: Sighting | None
    carrier: str | None
    crew: int
    lost_weapons: tuple[str, ...]
    immobilised: bool
    marks: Marks
    spent: tuple[str, ...] = ()
    spots: tuple[Point, ...] = ()
    # Which of the spots a path starts from.
    handle: int = 0
    facing: int = 0
    altitude: Altitude = "ground"
    # The height of the handle's base above the table; 0 for a high flier.
    elevation: int = 0


class Throw(Struct, frozen=True):
    """Dice as they fell. The terms add up to the number of dice in a volley, and modify the score of a single die."""

    label: str
    side: str
    die: int
    faces: tuple[int, ...]
    terms: tuple[Term, ...] = ()


# "roll" has one throw, or two for an opposed check, the challenger's first. "volley" has attack and defence.
CueKind = Literal["move", "change", "harm", "reveal", "aim", "roll", "volley", "banner"]


class Cue(Struct, omit_defaults=True):
    kind: CueKind
    # The unit concerned, as it now stands.
    piece: Piece | None = None
    # The way that each of its spots has just come.
    tracks: tuple[tuple[Point, ...], ...] = ()
    # A shot's ends. One from hiding has no origin.
    origin: Point | None = None
    target: Point | None = None
    throws: tuple[Throw, ...] = ()
    # In a volley: the place of each cancelled attack die, and of the defence die that cancels it.
    pairs: tuple[tuple[int, int], ...] = ()
    # Hits in a volley; 1 for a check that passed.
    successes: int = 0
    # What is aimed: a weapon's id, or "squad".
    weapon: str = ""
    # A word to float over the unit, or a banner's words.
    note: str = ""
