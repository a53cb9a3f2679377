"""The bodies of requests and replies. What is typed Any here has the type that the game supplies."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from holotable.engine.decisions import Plan, Prompt, Result
from holotable.engine.options import Option
from holotable.engine.record import Event
from holotable.engine.scenario import Chapter
from holotable.engine.tutorial import Coaching
from holotable.server.room.messages import SeatInfo, Terms

Key = Annotated[str, Meta(max_length=4000)]
MOST_BROUGHT = 20


class Upload(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=255)]
    text: str


class Chosen(Struct, forbid_unknown_fields=True, kw_only=True):
    """What is to be played."""

    # A shipped scenario's id, or else a scenario file.
    scenario: str = ""
    file: Upload | None = None
    options: dict[str, str | int] = field(default_factory=dict)
    # Such as designs, for a scenario that takes them.
    documents: Annotated[list[dict[str, Any]], Meta(max_length=MOST_BROUGHT)] = field(default_factory=list)


class NewMatch(Chosen, kw_only=True):
    # "human", "invite", "open" or a bot's name, for each side. Further seats on a side follow it, unless named.
    seats: dict[str, str]
    # Skip prompts that have one answer. The default is to do so only against the computer.
    quick: bool | None = None
    # Computer seats wait for `advance`.
    paced: bool = False
    # The standing orders that every human seat starts with.
    orders: dict[str, Any] = field(default_factory=dict)
    clock_seconds: Annotated[int, Meta(ge=5, le=3600)] | None = None
    deadline_days: Annotated[int, Meta(ge=1, le=60)] | None = None
    # The creator's agreement to the by-mail preset. Each guest gives their own.
    by_mail: bool = False


class Tickets(Struct):
    id: str
    tokens: dict[str, str]
    spectator: str
    # For each invited seat, a code that works once. Only a new match's tickets have them.
    invitations: dict[str, str] = field(default_factory=dict)


class Choose(Struct, forbid_unknown_fields=True):
    version: int
    choice: Key
    # Choices to follow it, for as long as they are offered and nothing interrupts.
    then: Annotated[list[Key], Meta(max_length=200)] = field(default_factory=list)


class Queue(Struct, forbid_unknown_fields=True):
    version: int
    choices: Annotated[list[Key], Meta(max_length=200)]


class AtVersion(Struct, forbid_unknown_fields=True):
    version: int


class Known(Struct, forbid_unknown_fields=True):
    tokens: Annotated[list[str], Meta(max_length=500)] = field(default_factory=list)
    # List those that have been put away, instead of the others.
    put_away: bool = False


class PutAway(Struct, forbid_unknown_fields=True):
    # False brings it back.
    put_away: bool
    # Those that the caller holds for this match. The seats of a personal key need none.
    tokens: Annotated[list[str], Meta(max_length=50)] = field(default_factory=list)


class Shelving(Struct):
    put_away: bool


class Question(Struct):
    kind: str
    open: bool
    prompt: Prompt
    # Each has a `key` and a `label`, and the game's own fields.
    choices: list[dict[str, Any]]
    aids: Any


class Document(Struct):
    """All that one seat may know of a match."""

    version: int
    seat: str | None
    view: Any
    decision: Question | None
    result: Result | None
    waiting_for: str | None
    # The events from number `events_from` on; any that the client holds beyond that were undone.
    events_from: int
    events: list[Event[Any]]
    can_undo: bool
    orders: Any
    quick: bool
    lesson: Coaching | None
    # The hash of each chance key, and the keys themselves once the game is over.
    commitments: list[str]
    keys: list[str]
    # The keys that this seat has queued, and what it might queue while another decides.
    plan: list[str] = field(default_factory=list)
    ahead: list[Plan] = field(default_factory=list)


class Summary(Struct):
    id: str
    game: str
    title: str
    sides: dict[str, str]
    players: dict[str, str]
    progress: str
    waiting_for: str | None
    result: Result | None
    updated: float
    campaign: Chapter | None = None
    previous: str | None = None
    seats: list[SeatInfo] = field(default_factory=list)
    terms: Terms | None = None
    deadline: float | None = None
    # The seats of whoever asked for the list.
    mine: list[str] = field(default_factory=list)
    # It was over when it came, from a file or the lab.
    played_elsewhere: bool = False


class Invitation(Struct):
    seat: str
    match: Summary


class ScenarioInfo(Struct):
    id: str
    game: str
    title: str
    briefing: str
    goals: list[str]
    sides: dict[str, str]
    options: list[Option]
    # The learner's side, in a tutorial.
    learner: str | None
    campaign: Chapter | None
    # The kinds of document that may be brought to it, each with its noun.
    takes: dict[str, str] = field(default_factory=dict)
    # How many of its components' values are stand-ins, and the titles of the packs in play.
    stand_ins: int = 0
    packs: list[str] = field(default_factory=list)


class Picture(Struct):
    """A position to draw, as a spectator sees it."""

    scenario: ScenarioInfo
    scenery: Any
    view: Any


class MatchInfo(Picture):
    players: dict[str, str]
    options: dict[str, str]
    paced: bool


class GameInfo(Struct):
    id: str
    title: str
    tagline: str
    blurb: str
    scenarios: list[ScenarioInfo]


class Catalog(Struct):
    games: list[GameInfo]
    bots: list[str]


class Problem(Struct):
    detail: str
    rule: str | None = None


class Listed(Struct):
    """A tool's document, as the library lists it."""

    id: str
    revision: int
    updated: float
    title: str
    summary: str


class Filed(Listed):
    document: Any
