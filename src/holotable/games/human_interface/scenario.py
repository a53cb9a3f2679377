"""The scenario file. Squares are named by column letter and row number, such as "C4"."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from holotable.engine.scenario import BaseScenario
from holotable.engine.triggers import MOST_CONDITIONS, Condition, Data
from holotable.games.human_interface.components import DeckName, Name, Names, Price, Role
from holotable.games.human_interface.effects import Amount, Figure, Stat, Title

MAX_COLUMNS = 26
MAX_ROWS = 30
MAX_MEMBERS = 8
MAX_PLAYERS = 5
Square = Annotated[str, Meta(max_length=8)]
Squares = Annotated[tuple[Square, ...], Meta(max_length=40)]
# A square and one of its sides, such as "C4 east".
Edge = Annotated[str, Meta(max_length=16)]
Turn = Annotated[int, Meta(ge=1, le=30)]
Sentence = Annotated[str, Meta(max_length=500)]
Colour = Literal["white", "green", "orange", "blue", "red"]
Decor = Literal[
    "plain",
    "hallway",
    "office",
    "lobby",
    "storage",
    "servers",
    "ward",
    "lab",
    "canteen",
    "security",
    "archive",
    "plant",
    "vault",
    "lift",
]


class Measure(Data, frozen=True):
    """Something that goals and lessons count for a side.

    `of` narrows it: to profiles for exited, standing and removed; to terminals or objectives for the next three.
    """

    count: Literal[
        "exited", "standing", "removed", "secured", "held", "manned", "fallen", "infections", "score", "turn"
    ]
    side: Name | None = None
    of: Names = ()


Conditions = Annotated[tuple[Condition[Measure], ...], Meta(max_length=MOST_CONDITIONS)]


class Area(Data, frozen=True):
    """One tile, with its north-west square at `at`."""

    name: Title
    tile: Name
    at: Square
    face: Literal["a", "b"] = "a"
    turned: bool = False
    decor: Decor = "plain"


class Gap(Data, frozen=True):
    """A gap in a wall. It runs south or east from its edge."""

    edge: Edge
    width: Annotated[int, Meta(ge=1, le=12)] = 1


class Door(Data, frozen=True):
    """Doors are numbered from 1, in the order of the file."""

    edge: Edge
    width: Literal[1, 2] = 1
    colour: Colour = "white"
    # Left out, it is locked if the terminal of its colour is on the map.
    locked: bool | None = None
    # A lift's entrance is always open.
    lift: bool = False


class Terminal(Data, frozen=True):
    """A white one is Basic: it is used by hand unless it has a Strength."""

    id: Name
    at: Square
    colour: Colour = "white"
    name: Title = ""
    strength: Annotated[int, Meta(ge=1, le=5)] | None = None
    # By name, in place of its own area and those that touch it.
    zone: Annotated[tuple[Title, ...], Meta(max_length=20)] = ()
    # Its first guards.
    guards: Names = ()


class Objective(Data, frozen=True):
    id: Name
    name: Title
    at: Square


class Recruit(Data, frozen=True):
    profile: Name
    # For a profile that takes one of two classes.
    role: Role | None = None
    # Equipment and chips; left out, the default kit.
    kit: Names | None = None
    # Given by the mission, on top of whatever it brings.
    issued: Names = ()
    # Left out, the team's next start square.
    at: Square | None = None
    # Whether no reserve may take its place.
    required: bool = False
    # A captive: it lies on the map, and is no part of the campaign's squad.
    unconscious: bool = False


class Reserve(Data, frozen=True):
    """Someone who may be hired in a member's place before the mission."""

    profile: Name
    price: Price = 0
    # A reward that the campaign must have earned.
    needs: Name | None = None


class ReadyTeam(Data, frozen=True):
    name: Title
    # As the team builder writes them: "morgan", or "agent:hacker=nakamura-hotoke,field-deck".
    members: Annotated[tuple[Annotated[str, Meta(max_length=300)], ...], Meta(min_length=1, max_length=MAX_MEMBERS)]


class Force(Data, frozen=True):
    """A side's team: either a `roster`, or a `budget` with `ready` teams."""

    side: Name
    name: Title
    faction: Name
    start: Squares
    roster: Annotated[tuple[Recruit, ...], Meta(max_length=MAX_MEMBERS)] = ()
    reserves: Annotated[tuple[Reserve, ...], Meta(max_length=10)] = ()
    budget: Price | None = None
    ready: Annotated[tuple[ReadyTeam, ...], Meta(max_length=10)] = ()
    # For the shop, when nothing is carried from an earlier mission.
    credits: Price = 0
    # Added to each member's Cybershock.
    shock: Annotated[int, Meta(ge=0, le=9)] = 0
    # Dealt first into the opening hand.
    hand: Names = ()
    # Terminals' programs that start in its Network.
    infected: Names = ()


class Post(Data, frozen=True):
    """OPFOR of one profile. Those without a square in `at` come in by the entry points."""

    profile: Name
    count: Annotated[int, Meta(ge=1, le=8)] = 1
    at: Squares = ()
    kit: Names | None = None


class Arrival(Data, frozen=True):
    """One model outside the Security Protocol: on `at` from the start, or entering as step 6 of `turn` ends."""

    profile: Name
    at: Square | None = None
    turn: Turn = 1
    kit: Names | None = None


class Opfor(Data, frozen=True):
    protocol: Annotated[tuple[Post, ...], Meta(max_length=6)] = ()
    others: Annotated[tuple[Arrival, ...], Meta(max_length=12)] = ()
    entries: Annotated[tuple[Square, ...], Meta(max_length=6)] = ()
    # The first turn on which they open locked doors; 0 for never.
    master_key: Annotated[int, Meta(ge=0, le=30)] = 1
    responses: bool = False


class Neutral(Data, frozen=True):
    profile: Name
    at: Square


class Special(Data, frozen=True):
    """A mission rule: `n` (for each `per`) on a profile's stat, or on the number of `guards` at Security Terminals."""

    text: Sentence
    stat: Literal[Stat, "guards"]
    n: Figure
    profile: Name | None = None
    per: Measure | None = None
    # A reward that the campaign must have earned.
    needs: Name | None = None


class Reward(Data, frozen=True, kw_only=True):
    """Something that later missions remember, if its conditions hold as this one ends."""

    id: Name
    text: Sentence
    if_: Conditions = field(name="if", default=())


class Kept(Data, frozen=True):
    item: Name
    charges: Amount = 0


class Veteran(Data, frozen=True):
    """A Character between missions."""

    profile: Name
    # The roster entry whose place it holds; None on the bench.
    place: Name | None = None
    role: Role | None = None
    kit: Annotated[tuple[Kept, ...], Meta(max_length=6)] = ()
    shock: Amount = 0


class Carried(Data, frozen=True):
    """What a campaign brings to a mission. The game fills this in."""

    credits: Price = 0
    members: Annotated[tuple[Veteran, ...], Meta(max_length=20)] = ()
    # Those lost to psychosis, who now serve OPFOR.
    lost: Annotated[tuple[Veteran, ...], Meta(max_length=30)] = ()
    # The profiles of all who were ever lost.
    gone: Names = ()
    rewards: Names = ()
    # Whether the last mission was lost, which adds 1 to the Security Protocol.
    setback: bool = False


class Scenario(BaseScenario[Measure], frozen=True, kw_only=True):
    turns: Turn
    # Defaults of its own for the game's options.
    options: dict[str, str] = {}  # noqa: RUF012
    areas: Annotated[tuple[Area, ...], Meta(min_length=1, max_length=19)]
    doors: Annotated[tuple[Door, ...], Meta(max_length=18)] = ()
    gaps: Annotated[tuple[Gap, ...], Meta(max_length=40)] = ()
    terminals: Annotated[tuple[Terminal, ...], Meta(max_length=9)] = ()
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=18)] = ()
    exits: Annotated[tuple[Square, ...], Meta(max_length=4)] = ()
    # One for a co-operative mission, two for a skirmish.
    forces: Annotated[tuple[Force, ...], Meta(min_length=1, max_length=2)]
    opfor: Opfor = Opfor()
    neutrals: Annotated[tuple[Neutral, ...], Meta(max_length=10)] = ()
    # The first turn with a step 4.
    cyber_from: Turn = 1
    # What draws a Collateral Damage card, when that option is on.
    collateral: tuple[Literal["capture", "explosion", "objective"], ...] = ("capture", "explosion")
    # The first cards drawn from a deck.
    stacked: dict[DeckName, Names] = {}  # noqa: RUF012
    specials: Annotated[tuple[Special, ...], Meta(max_length=20)] = ()
    rewards: Annotated[tuple[Reward, ...], Meta(max_length=10)] = ()
    carried: Carried | None = None

    @property
    def is_skirmish(self) -> bool:
        return len(self.forces) > 1

    def measures(self) -> Iterator[tuple[str, Measure]]:
        yield from super().measures()
        for number, special in enumerate(self.specials):
            if special.per is not None:
                yield f"specials[{number}].per", special.per
        for number, reward in enumerate(self.rewards):
            yield from ((f"rewards[{number}].if[{n}].of", each.of) for n, each in enumerate(reward.if_))
