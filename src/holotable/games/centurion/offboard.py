"""The part of the state that is off the map, or unseen on it: missions, aircraft, missiles and hiding places."""

from typing import Literal

from msgspec import Struct, field

from holotable.games.centurion.components import Breakdown, Load, Ordnance, Section, Side
from holotable.games.centurion.support import STANDARD_GUNNERY

# What falls on a hex.
Payload = Ordnance | Literal["bay", "barrage", "thor"]
Source = Literal["battery", "gun", "bay", "barrage", "thor", "bomb"]
Task = Literal["strafe", "bomb", "duel", "land"]


class Mission(Struct, omit_defaults=True):
    """A chance to call fire. It is listed until it is due, used or not, so that the count tells nothing."""

    side: Side
    source: Source
    # The turn on which it lands, and the number that it needs without an observer.
    due: int
    number: int
    # The place of the battery or ship in the side's support, or the id of the gun on the map.
    place: int = 0
    gun: str = ""
    # A laser bay's damage.
    strength: int = 0
    is_plotted: bool = False
    # The secret: None if it was not used. `direction` is that of a line of smoke.
    payload: Payload | None = None
    hex: int = 0
    direction: int = 0
    # An observer's laser shows the hex to everyone. An open mission has no secret at all.
    observer: str = ""
    is_open: bool = False
    # It was due, and nothing fell: it is smoke, or was not used.
    is_held: bool = False


class Expended(Struct, frozen=True):
    """A round out of a limited stock, by the battery or ship that fired it."""

    side: Side
    source: Source
    place: int
    payload: Payload


class Lair(Struct, omit_defaults=True):
    """Where a hidden unit is. The unit itself holds nothing of this."""

    hex: int
    facing: int = 0
    storey: int = 0


class Craft(Struct, omit_defaults=True):
    """A fighter, a landing craft or the satellite."""

    id: str
    name: str
    type: str
    kind: Literal["fighter", "carrier", "satellite"]
    side: Side
    # "due" until it first comes on the altitude track; "gone" once it has left for good.
    status: Literal["due", "aloft", "gone", "destroyed"] = "due"
    # Its row of the track, and the row that a fighter goes back to after an attack.
    row: int = 0
    station: int = 0
    # How far along its row the satellite is.
    along: int = 0
    turns: tuple[int, ...] = ()
    load: list[Load] = field(default_factory=list)
    gunnery: int = STANDARD_GUNNERY
    clusters: int = 0
    # The platoon that a landing craft brings.
    platoon: int | None = None
    # Over the battlefield, or on it. A duel has no hex, but a target.
    task: Task | None = None
    hex: int = 0
    facing: int = 0
    target: str = ""
    # Damage to each side, the hits through its armor that have yet to take effect, and the results in force.
    damage: dict[Section, int] = field(default_factory=dict)
    pierced: int = 0
    breakdowns: list[Breakdown] = field(default_factory=list)
    # The turn on which the satellite may not launch.
    silenced: int = 0


class Missile(Struct, omit_defaults=True):
    """On the altitude track. A cluster of javelins and a stand-off missile are on their way down."""

    id: str
    name: str
    kind: Literal["hell", "sss", "stand-off", "cluster"]
    side: Side
    row: int
    # Rows a turn, as of its last move.
    speed: int = 0
    target: str = ""
    # What each javelin of a cluster needs.
    number: int = 0
