"""All that changes in a game. Lengths are in hundredths of an inch, facings in degrees clockwise from north."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.table import BaseState
from holotable.geometry.plane import Point

Phase = Literal["set-up", "start", "reinforcements", "action", "end"]
# "gone" has fled, been absorbed or been lost aloft. A wiped-out unit stays "on-table", with no able figure.
Status = Literal["waiting", "on-table", "riding", "wreck", "gone", "captured", "exited"]
Altitude = Literal["ground", "noe", "high"]
Pace = Literal["tactical", "rapid"]
Grid = Literal["none", "off", "up", "jammed"]
Order = Literal["", "fire", "spot", "spot-and-fire", "hide", "assault"]
ReactionKind = Literal["fire", "move", "retreat", "intercept", "overwatch", "opportunity"]

# What an infantry unit names as its weapon when it fires as a whole.
SQUAD = "squad"


class Figure(Struct, frozen=True, omit_defaults=True):
    weapon: str
    wound: Literal["", "light", "serious"] = ""
    down: bool = False
    leader: bool = False
    # 1 for a Positive leader, -1 for a Negative one.
    leadership: int = 0
    medic: bool = False

    @property
    def is_able(self) -> bool:
        return not self.down and self.wound != "serious"


class Sighting(Struct, frozen=True):
    """Where the enemy last knew a hidden unit to be."""

    at: Point
    turn: int


class Marks(Struct, omit_defaults=True):
    """What a unit has done this turn."""

    activated: bool = False
    reacted: bool = False
    # Either ends its reactions: it lost a test, or made a reaction move while hidden.
    lost_test: bool = False
    slipped_away: bool = False
    overwatch: bool = False
    moved: bool = False
    rapid: bool = False
    fires: int = 0
    # Moves made as a reaction or after failing morale.
    forced_moves: int = 0
    # A vehicle's tries with point defence.
    intercepts: int = 0
    # A vehicle that a unit has boarded or left.
    hatch_used: bool = False
    got_out: bool = False


class Unit(Struct, omit_defaults=True):
    id: str
    name: str
    type: str
    side: str
    # The size of its Morale die, which shrinks for irregulars.
    morale: int
    status: Status = "waiting"
    # A vehicle has no figures.
    figures: tuple[Figure, ...] = ()
    # The centre of each figure, or of the hull. Empty off the table.
    spots: tuple[Point, ...] = ()
    marks: Marks = field(default_factory=Marks)
    pinned: bool = False
    react_only: bool = False
    # It pulled back, and may only react next turn.
    reeling: bool = False
    hidden: bool = False
    # Still hidden, but exposed for the length of one reaction.
    glimpsed: bool = False
    last_seen: Sighting | None = None
    # Launchers that need rearming, by weapon.
    spent: tuple[str, ...] = ()
    carrier: str | None = None
    facing: int = 0
    altitude: Altitude = "ground"
    crew: int = 0
    lost_weapons: tuple[str, ...] = ()
    immobilised: bool = False

    @property
    def is_secret(self) -> bool:
        return self.hidden and not self.glimpsed

    @property
    def able(self) -> list[int]:
        """The places in the roster of its able figures."""
        return [number for number, figure in enumerate(self.figures) if not figure.down and figure.wound != "serious"]

    @property
    def is_able(self) -> bool:
        """It has crew, or an able figure."""
        for figure in self.figures:
            if not figure.down and figure.wound != "serious":
                return True
        return self.crew > 0

    @property
    def is_fighting(self) -> bool:
        return self.status == "on-table" and self.is_able


class Civilian(Struct, omit_defaults=True):
    # None while it is escorted, and once it is evacuated.
    at: Point | None
    escort: str | None = None
    evacuated_by: str | None = None


class Move(Struct, frozen=True):
    """A move that has passed the check. It is made in `steps` equal parts, none longer than a quarter inch."""

    pace: Pace
    altitude: Altitude
    # The handle's way, from where it stands.
    path: tuple[Point, ...]
    # The way of each figure, or of the hull.
    tracks: tuple[tuple[Point, ...], ...]
    facing: int
    # What the dearest track costs.
    cost: int
    steps: int


class Shot(Struct, frozen=True, omit_defaults=True):
    """One part of a Fire: a weapon by its id, or SQUAD."""

    weapon: str
    target: str
    # In split fire: the weapon whose figure is shooting apart from the squad.
    without: str = ""
    is_suppressive: bool = False


class Reaction(Struct, omit_defaults=True):
    unit: str
    kind: ReactionKind
    # The step of the activated unit's move at which it comes.
    step: int
    shots: tuple[Shot, ...] = ()
    move: Move | None = None


class Action(Struct, omit_defaults=True):
    """The activation in hand. It is state, not a local, because hidden units' parts in it are secret."""

    unit: str
    order: Order = ""
    shots: tuple[Shot, ...] = ()
    # The target of an assault.
    quarry: str | None = None
    # A move was ordered, even if only to stay put; and the Fire was ordered before it.
    has_move: bool = False
    fire_first: bool = False
    move: Move | None = None
    is_declared: bool = False
    # The step that the unit has reached, the last that it has been shown at, and the one at which it will stop.
    step: int = 0
    shown: int = 0
    end: int = 0
    # Declared and still to come.
    reactions: list[Reaction] = field(default_factory=list)
    # The units that have had their one reaction to it, and those that it has fired at.
    reactors: list[str] = field(default_factory=list)
    fired: list[str] = field(default_factory=list)
    # Units that revealed themselves by firing.
    ambushers: list[str] = field(default_factory=list)

    @property
    def firing_step(self) -> int:
        return 0 if self.fire_first else self.end


class State(BaseState, kw_only=True):
    phase: Phase = "set-up"
    turn: int = 1
    initiative: str
    units: dict[str, Unit]
    civilians: dict[str, Civilian]
    grids: dict[str, Grid]
    banked: dict[str, int]
    # Each side's score when the last turn ended, and how much of it that turn brought.
    scored: dict[str, int]
    gained: dict[str, int]
    # A unit has activated this turn, or the end phase has begun.
    overwatch_closed: bool = False
    action: Action | None = None
