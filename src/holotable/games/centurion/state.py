"""All that changes in a game."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.table import BaseState
from holotable.games.centurion.campaign.ledger import Refit
from holotable.games.centurion.components import RENEGADE, Grade, Mode, Side, TerrainId
from holotable.games.centurion.offboard import Craft, Expended, Lair, Missile, Mission
from holotable.games.centurion.scenario import STANDARD_GUNNERY, Edge, Platoon
from holotable.games.centurion.sheet import Sheet
from holotable.games.centurion.support import Support

# A hex is its printed number, so none is 0.
NOWHERE = 0

Kind = Literal["grav", "ground", "squad", "crew", "installation"]
Status = Literal[
    "unplaced",
    "waiting",
    "on-map",
    "riding",
    # Its place is among the state's lairs.
    "hidden",
    # In a landing craft.
    "aboard",
    # In a campaign's depot.
    "absent",
    "exited",
    # A vehicle, by a Vehicle Destroyed box, by its ammunition, or by the death of its whole crew.
    "wrecked",
    "exploded",
    "lifeless",
    # A squad or crew, by its losses or by joining another.
    "eliminated",
    "merged",
]
IN_PLAY = ("unplaced", "waiting", "on-map", "riding", "hidden", "aboard")
MOVABLE = ("on-map", "waiting", "hidden")
# Levels above the ground, for lines of sight. Nothing blocks one to low altitude.
RISE: dict[Mode, int] = {"nf": 0, "ttf": 1, "laf": 1000}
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
    # How each enemy vehicle in its hex faced when it came in.
    found: dict[str, int] = field(default_factory=dict)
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
    # It marks a hex for artillery, or paints an aircraft, in place of its usual painting.
    observes: bool = False
    paints_craft: str = ""
    # A squad while it falls, or a vehicle on the turn that it is dropped.
    dropping: bool = False
    # Its artillery piece has fired.
    shelled: bool = False
    # The hex that its direct fire went into.
    fired_into: int = NOWHERE
    # Air defence: its tries to lock on, the key of each weapon that has fired, and its lasers' latest target.
    tries: int = 0
    fired_aloft: list[str] = field(default_factory=list)
    fires_at_craft: str = ""
    # An engineer has switched its cutter off for this hex.
    spares_trees: bool = False
    # The mounts that have fired smoke.
    smoked: list[str] = field(default_factory=list)
    threw_grenade: bool = False

    @property
    def is_painting(self) -> bool:
        """Its painting laser is taken, by a target on the map, an aircraft or a hex for artillery."""
        return bool(self.paints or self.paints_craft or self.observes)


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
    grade: Grade = "regular"
    # It sets up unseen.
    hides: bool = False
    # The turn on which it failed its morale test.
    withdraws: int = 0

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
    mode: Mode = "nf"
    grenades: int = 0
    officer: bool = False
    # An engineer that has cleared its way into this hex's mines.
    clearing: bool = False
    # It is circling beyond this edge, and may come back from that turn on.
    edge: Edge | None = None
    returns: int = 0
    # An installation's, while they work.
    launchers: int = 0
    shielded: bool = False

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
        """An installation's turret is one too."""
        return self.sheet is not None

    @property
    def height(self) -> int:
        return self.storey + RISE[self.mode]


class Purchase(Struct):
    """A side's buy in a points battle."""

    platoons: list[Platoon]
    on_objective: bool = False
    craters: int = 0
    support: Support = Support()


class Leader(Struct):
    rating: int
    # The Centurion's vehicle.
    seat: str | None = None
    # Advantage points used this turn.
    spent: int = 0


class State(BaseState, kw_only=True, omit_defaults=True):
    # The name of a stage in the world's sequence of play.
    stage: str
    turn: int = 1
    units: dict[str, Unit] = field(default_factory=dict)
    # A unit's `platoon` is a place in this list.
    platoons: list[Platoon] = field(default_factory=list)
    leaders: dict[Side, Leader] = field(default_factory=dict)
    initiative: Side | None = None
    side_a: Side = RENEGADE
    # The sides that are still to have a go, in order. Moving and declaring count them again when it runs out.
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
    refits: dict[Side, Refit] = field(default_factory=dict)
    # The seats that have finished with this stage.
    passed: list[str] = field(default_factory=list)

    # The optional chapters
    support: dict[Side, Support] = field(default_factory=dict)
    missions: list[Mission] = field(default_factory=list)
    # Each round that has landed, of those that are limited.
    expended: list[Expended] = field(default_factory=list)
    # Terrain that fire has changed, and what will change in the End Phase.
    ground: dict[int, TerrainId] = field(default_factory=dict)
    blasted: dict[int, TerrainId] = field(default_factory=dict)
    # Smoke in force, and that which is being laid.
    smoke: list[int] = field(default_factory=list)
    new_smoke: list[int] = field(default_factory=list)
    # For a hex of woods or of mines, the neighbours from which a cleared way leads in.
    paths: dict[int, list[int]] = field(default_factory=dict)
    lanes: dict[int, list[int]] = field(default_factory=dict)
    # Whose known mines lie in each hex.
    mines: dict[int, list[Side]] = field(default_factory=dict)
    mines_to_lay: dict[Side, int] = field(default_factory=dict)
    # Secrets, and the hexes that the enemy knows to be free of each side's.
    secret_mines: dict[Side, list[int]] = field(default_factory=dict)
    swept: dict[Side, list[int]] = field(default_factory=dict)
    lairs: dict[str, Lair] = field(default_factory=dict)
    searched: dict[Side, list[int]] = field(default_factory=dict)
    # The levels of each installation as built, and the boxes in each level.
    forts: dict[int, tuple[int, int]] = field(default_factory=dict)
    craft: dict[str, Craft] = field(default_factory=dict)
    missiles: list[Missile] = field(default_factory=list)
    launches: int = 0
    # The units or craft that have had their go in this stage.
    finished: list[str] = field(default_factory=list)
    # Turns that have gone by uncounted, and whether the count has yet to begin.
    prelude: int = 0
    is_approaching: bool = False
