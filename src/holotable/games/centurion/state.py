"""All that changes in a game."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.table import BaseState
from holotable.games.centurion.components import RENEGADE, Side
from holotable.games.centurion.scenario import STANDARD_GUNNERY, Platoon
from holotable.games.centurion.sheet import Sheet

# A hex is its printed number, so none is 0.
NOWHERE = 0

Kind = Literal["grav", "ground", "squad", "crew"]
Status = Literal[
    "unplaced",
    "waiting",
    "on-map",
    "riding",
    "exited",
    # A vehicle, by a Vehicle Destroyed box, by its ammunition, or by the death of its whole crew.
    "wrecked",
    "exploded",
    "lifeless",
    # A squad or crew, by its losses or by joining another.
    "eliminated",
    "merged",
]
IN_PLAY = ("unplaced", "waiting", "on-map", "riding")
Phase = Literal["set-up", "initiative", "movement", "combat", "end"]


class Shot(Struct, frozen=True, omit_defaults=True):
    """One declared weapon. A building as a target is its hex's name."""

    weapon: str
    target: str
    # The shell of a Gauss cannon, or the section that a close assault goes for.
    detail: str = ""


class Activity(Struct, omit_defaults=True):
    """What a unit has done this turn."""

    began_still: bool = False
    has_moved: bool = False
    changed_hex: bool = False
    # It did more than stay where it was, so it cannot recombine.
    busy: bool = False
    watching: bool = False
    # It has had its say in the declarations under way.
    has_declared: bool = False
    paints: str = ""
    # Declared, and kept after they are resolved.
    shots: list[Shot] = field(default_factory=list)
    has_fired: bool = False
    # How many missiles its Vulcan engages, once that is fixed, and how many it has.
    engages: int | None = None
    engaged: int = 0


class Unit(Struct, omit_defaults=True):
    id: str
    name: str
    type: str
    kind: Kind
    side: Side
    platoon: int
    price: int
    status: Status
    now: Activity
    # NOWHERE while it is off the map or riding. A wreck keeps its hex.
    hex: int = NOWHERE
    # The direction in which it entered its hex, and its place among all arrivals, for combat within a hex.
    heading: int = 0
    arrival: int = 0
    # The hex from which it left the map.
    left_by: int = NOWHERE
    # In a crater, be it a vehicle or infantry.
    hull_down: bool = False
    # Its fire of the turn before, for a player who wants the same again.
    last_shots: list[Shot] = field(default_factory=list)

    # Vehicles
    sheet: Sheet | None = None
    facing: int = 0
    velocity: int = 0
    grounded: bool = False
    submerged: bool = False
    # Hexes since its last turn, where they carry over.
    straight: int = 0
    # What is left in each launcher, by the mount's key. A squad's are under "tvlg".
    missiles: dict[str, int] = field(default_factory=dict)
    charges: int = 0
    gunnery: int = STANDARD_GUNNERY
    inside: str | None = None
    outside: str | None = None
    # A wreck's crew has yet to climb out.
    is_manned: bool = False

    # Infantry
    men: int = 0
    # Casualties that wait for the end of all fire, and those in force.
    dying: int = 0
    dead: int = 0
    mortars: int = 0
    carrier: str | None = None
    # Its level in the hex's building; 0 outside.
    storey: int = 0
    # The turn on which it concealed itself; 0 while it is active.
    concealed: int = 0
    # The turn whose move it used to get out of a destroyed vehicle.
    escapes: int = 0
    # It has scored for the enemy as a kill.
    broken: bool = False

    @property
    def is_vehicle(self) -> bool:
        return self.sheet is not None


class Purchase(Struct):
    """A side's buy in a points battle."""

    platoons: list[Platoon]
    on_objective: bool = False
    craters: int = 0


class Leader(Struct):
    rating: int
    # The Centurion's vehicle.
    seat: str | None = None
    # Advantage points used this turn.
    spent: int = 0


class State(BaseState, kw_only=True):
    # The name of a stage in the world's sequence of play.
    stage: str
    turn: int = 1
    units: dict[str, Unit] = field(default_factory=dict)
    # A unit's `platoon` is a place in this list.
    platoons: list[Platoon] = field(default_factory=list)
    leaders: dict[Side, Leader] = field(default_factory=dict)
    initiative: Side | None = None
    side_a: Side = RENEGADE
    # Who is still to move a platoon, or declare for a unit, before the sides are counted again.
    queue: list[Side] = field(default_factory=list)
    # The platoon that is moving, and those held back by leadership.
    moving: int | None = None
    delayed: list[int] = field(default_factory=list)
    # The unit that is in the middle of its move. Always None between steps.
    mover: str | None = None
    # A running count of hexes entered.
    arrivals: int = 0
    # The units whose painting or fire awaits resolution, as they declared.
    declared: list[str] = field(default_factory=list)
    # Who has painted each target this turn.
    painted: dict[str, list[str]] = field(default_factory=dict)
    craters: dict[int, int] = field(default_factory=dict)
    # Damaged buildings only: from level 1 up, how each level stands, with bit n set once box n + 1 is gone.
    buildings: dict[int, list[int]] = field(default_factory=dict)
    # The height of buildings that have lost levels, as of the last End Phase. 0 is rubble.
    storeys: dict[int, int] = field(default_factory=dict)
    banked: dict[Side, int] = field(default_factory=dict)
    # A points battle: purchases are secret, and gone from here once the units are mustered.
    purchases: dict[Side, Purchase] = field(default_factory=dict)
    unspent: dict[Side, int] = field(default_factory=dict)
    craters_to_place: int = 0
